import type { SkillStatus } from '../../contract/published/status.schema.ts';
import type { Config } from '../../contract/settings/config.ts';
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { Manifest } from '../../contract/store/manifest.schema.ts';
import type { VersionStatus } from '../../contract/terms.ts';
import { erasedIdentity } from '../ledger/identity.ts';
import type { Objects } from '../ledger/objects.ts';
import { isTakenDown } from '../ledger/standing.ts';
import { statusReasonOf, type View } from '../thread/view.ts';
import { recalledVersionsOf, type SnapshotOf } from './evidence.ts';
import { fingerprintsOf } from './fingerprint.ts';

interface Surroundings {
  repository: string;
  successor: string | null;
  objects: Objects;
}

/** Null for a skill that was never accepted. */
export function statusOf(view: View, { repository, successor, objects }: Surroundings): SkillStatus | null {
  const { record, standing, tier, snapshot } = view;
  // Installed copies are told to look for `withdrawn`, and declining the draft changes nothing for them.
  const status = view.status === 'declined' ? 'withdrawn' : view.status;
  if (standing.issued.size === 0) return null;
  const snapshotOf: SnapshotOf = (hash) => objects.snapshot(hash);
  const recalls = new Map(recalledVersionsOf(view, snapshotOf).map((each) => [each.version, each.status]));
  const fingerprints = fingerprintsOf(record, standing, objects);
  const statusOfVersion = (version: number): VersionStatus =>
    recalls.get(version) ?? (version === snapshot?.version ? 'current' : 'superseded');
  // The configuration and screening take a skill down with no command, and so with no date.
  const isUndated =
    isTakenDown(status) &&
    (standing.status === 'active' || record.ledger.some((entry) => entry.kind === 'decree' && !entry.since));
  return {
    repository,
    id: record.id,
    status,
    trustTier: tier,
    reason: statusReasonOf({ ...view, status }),
    successor,
    since: isUndated
      ? null
      : ((status === 'deprecated' ? standing.deprecation : (standing.closure?.after ?? standing.tierSetAt))
          ?.at ?? null),
    version: snapshot?.version ?? null,
    versions: [...standing.issued]
      .sort((a, b) => a - b)
      .map((version) => ({
        version,
        status: statusOfVersion(version),
        hashes: [],
        ...fingerprints[version],
      })),
  };
}

/** Of the skills whose records are held or damaged. The market cannot vouch for any copy of them. */
export function statusesWithoutRecord(
  { held, repository }: Manifest,
  damaged: readonly number[],
  { erased }: Config,
): Map<number, SkillStatus> {
  const known = [
    ...held.filter(({ checkpoint }) => checkpoint.version > 0),
    ...damaged.map((number) => ({
      number,
      checkpoint: { id: null, status: 'withdrawn', version: 0 } as const,
    })),
  ];
  return new Map(
    known.map(({ number, checkpoint }) => [
      number,
      recalled(
        number,
        erased.includes(number) ? { ...checkpoint, status: 'erased' } : checkpoint,
        repository.name,
      ),
    ]),
  );
}

function recalled(
  number: number,
  known: Pick<Checkpoint, 'id' | 'status' | 'version'>,
  repository: string,
): SkillStatus {
  const status = isTakenDown(known.status) ? known.status : 'withdrawn';
  return {
    repository,
    id: (status !== 'erased' && known.id) || erasedIdentity(number).id,
    status,
    trustTier: status === 'withdrawn' ? 'marketDraft' : 'blocked',
    reason: null,
    successor: null,
    since: null,
    version: null,
    versions: Array.from({ length: known.version }, (_, index) => ({
      version: index + 1,
      status: 'recalled',
      hashes: [],
    })),
  };
}
