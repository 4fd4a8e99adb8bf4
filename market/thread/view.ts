import type { Entry, Snapshot } from '../../contract/published/skill.schema.ts';
import type { RebuildEntry } from '../../contract/store/ledger.schema.ts';
import type { PackVerdict } from '../../contract/store/packs.schema.ts';
import type { StoredComment, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Ground, Status, Tier } from '../../contract/terms.ts';
import { toText } from '../../contract/text.ts';
import type { Objects } from '../ledger/objects.ts';
import { isAfter, positionOf, visibleComment } from '../ledger/position.ts';
import type { Closure, Standing } from '../ledger/standing.ts';
import { verdictAt, wordsAt } from '../ledger/words.ts';
import type { Drafted } from './drafted.ts';
import { missingGrounds, standingVerifications, supportFor, type Verified } from './grounds.ts';
import { rulesBrokenBy } from './import-screening.ts';
import { PostCache } from './post-cache.ts';
import { draftOf } from './revision/draft.ts';
import { type Material, materialOf } from './revision/sources.ts';
import type { Rules } from './rules.ts';

export type Rebuilt = RebuildEntry & { verdict: PackVerdict };

/** A record as the settings now show it. The Forge comment and the published files both tell this. */
export interface View {
  record: ThreadRecord;
  standing: Standing;
  reader: PostCache;
  material: Material;
  /** The thread as it reads now. */
  draft: Drafted;
  tier: Tier;
  status: Status;
  /** The published snapshot. */
  snapshot: Snapshot | null;
  /** Its author's SKILL.md. Null for a version without `files`. */
  acceptedText(): string | null;
  /** Listed under `withdrawn` in the configuration. */
  delisted: boolean;
  /** The accepted version, if it was imported and screening keeps it from being published. */
  heldImport: Entry['heldImport'];
  /** The thread is another revision than the accepted one. */
  revised: boolean;
  pendingComments: StoredComment[];
  verifications: Verified[];
  rebuilds: Rebuilt[];
  missingGrounds: Ground[];
  /** The earlier discussion whose text this one repeats. Only a sync looks it up, for the Forge comment. */
  copyOf: { number: number; isSame: boolean } | null;
}

/** `standing` is what the record's ledger adds up to. */
export function viewOf(record: ThreadRecord, objects: Objects, rules: Rules, standing: Standing): View {
  const reader = new PostCache(record, rules);
  const material = materialOf(record, standing, objects);
  const draft = draftOf(material, standing, reader);
  const delisted = rules.config.withdrawn.includes(record.number);
  const heldImport = heldImportOf(standing, objects);
  const acceptance = delisted || heldImport ? null : standing.acceptance;
  const snapshot = acceptance && objects.snapshot(acceptance.version.snapshot);
  const watched = record.source === 'present' ? acceptance : null;
  const revised = watched !== null && watched.revision !== record.revision;
  const fields = snapshot && !revised && !acceptance?.version.imported ? snapshot : draft.fields;
  const verifications = standingVerifications(standing, record.comments, reader);
  const tier =
    snapshot?.trustTier ??
    (standing.tier === 'blocked' || draft.flags.length > 0 ? 'blocked' : 'marketDraft');
  return {
    record,
    standing,
    reader,
    material,
    draft,
    tier,
    status: statusOf(tier, standing),
    snapshot,
    acceptedText() {
      const source = acceptance?.version.source;
      return source && objects.has(source) ? toText(objects.bytes(source)) : null;
    },
    delisted,
    heldImport,
    revised,
    verifications,
    rebuilds: standing.rebuilds
      .filter(({ post }) => visibleComment(record.comments, post))
      .map((entry) => ({ ...entry, verdict: verdictAt(record, entry) })),
    pendingComments: record.comments.filter(
      (comment) =>
        watched &&
        !comment.hidden &&
        comment.role !== 'bareCommand' &&
        isAfter(positionOf(comment), watched.position),
    ),
    missingGrounds: missingGrounds(
      supportFor({ revision: record.revision, fields }, { standing, verifications }, rules.config),
      rules.config.assurance,
    ),
    copyOf: null,
  };
}

function heldImportOf({ acceptance }: Standing, objects: Objects): View['heldImport'] {
  if (!acceptance?.version.imported) return undefined;
  const { version, tier, snapshot } = acceptance.version;
  const rules = rulesBrokenBy(objects.snapshot(snapshot));
  return rules.length > 0 ? { version, trustTier: tier, rules } : undefined;
}

function statusOf(tier: Tier, { status, lastVersion, deprecation }: Standing): Status {
  if (tier === 'blocked') return status === 'erased' ? status : 'blocked';
  if (status === 'declined') return status;
  if (tier === 'marketDraft') return lastVersion > 0 ? 'withdrawn' : 'active';
  return deprecation ? 'deprecated' : 'active';
}

function adviceOf({ status, standing }: View): Omit<Closure, 'after'> | null {
  if (status === 'declined') return standing.closure;
  return (status === 'deprecated' && standing.deprecation?.effect) || null;
}

/** In the words of whoever gave the skill its status. */
export const statusReasonOf = (view: View): string | null =>
  view.status === 'active'
    ? null
    : wordsAt(view.record, (adviceOf(view) ?? { reason: view.standing.takedownReason }).reason);

/** A discussion's number. One that a deprecation named outlasts a takedown, when people need it most. */
export function successorOf(view: View): number | null {
  const { takedownSuccessor, deprecation } = view.standing;
  // The configuration takes a skill down with no command, and so leaves its deprecation standing.
  return adviceOf(view)?.successor ?? takedownSuccessor ?? deprecation?.effect.successor ?? null;
}

/** It was accepted and no version stands, whether or not the draft was declined since. */
export const isWithdrawn = ({ tier, standing }: View): boolean =>
  tier === 'marketDraft' && standing.lastVersion > 0;

export const isPending = ({ revised, pendingComments }: View): boolean =>
  revised || pendingComments.length > 0;

/** Without its discussion, a skill has nothing to show but a snapshot, or the takedown that followed. */
export const isPublished = ({ record, snapshot, standing: { status } }: View): boolean =>
  record.source !== 'missing' ||
  snapshot !== null ||
  status === 'erased' ||
  (status === 'blocked' && record.moved === true);

/** Whether people may be sent to it. */
export const isStanding = (view: View): boolean =>
  isPublished(view) && (view.status === 'active' || view.status === 'deprecated');
