// A skill as one page shows it: one of its versions, or its draft.
import type { Entry, Snapshot, VersionInfo } from '../../../contract/published/skill.schema.ts';
import { accessOf } from '../../../market/draft/access.ts';
import { builtinById, isKnownCaller } from './callers.ts';
import { meta, readSnapshot } from './published.ts';

export interface Edition {
  /** With the text, the people and the concerns of this edition alone. */
  skill: Entry;
  /** The skill as it stands now. */
  present: Entry;
  /** A draft has none. */
  info?: VersionInfo;
}

export const presentEdition = (skill: Entry): Edition => ({
  skill,
  present: skill,
  info: skill.versions.find(({ version }) => version === skill.version),
});

/** The reviews or verifications of a version, or of the draft. Those that led to a later version of the same text are that one's. */
export function reportsOn<Report extends { revision: string; at: string }>(
  reports: readonly Report[],
  skill: Entry,
  info?: VersionInfo,
): Report[] {
  if (!info) return reports.filter(({ revision }) => revision === skill.revision);
  const later = skill.versions.flatMap(({ version, revisions }) => (version > info.version ? revisions : []));
  return reports.filter(
    ({ revision, at }) =>
      info.revisions.includes(revision) && (at <= info.acceptedAt || !later.includes(revision)),
  );
}

const brokenCallersIn = ({ executionPlan }: Snapshot): string[] =>
  meta.requires === 'contract'
    ? [...new Set(executionPlan.flatMap(({ engine }) => (engine && !isKnownCaller(engine) ? engine : [])))]
    : [];

export function editionOf(present: Entry, info?: VersionInfo): Edition {
  if (!info || info.version === present.version) return presentEdition(present);
  const snapshot = readSnapshot(info);
  const { description = '', powers = [], files = [] } = snapshot;
  const skill: Entry = {
    ...present,
    ...snapshot,
    ...{ description, powers, files, author: present.author, sourceUrl: present.sourceUrl },
    revision: info.revisions.at(-1) ?? info.revision,
    access: accessOf(snapshot.executionPlan, builtinById, powers),
    brokenCallers: brokenCallersIn(snapshot),
    // These are about the version that replaced it.
    ...{ revisionStatus: 'current', revised: false, importGaps: [] },
  };
  return { skill, present, info };
}
