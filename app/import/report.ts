import type { FlagRule, GapField, Tier } from '../../contract/terms.ts';
import type { Adopted } from '../../market/decide/import/adopt.ts';
import { rulesBrokenBy } from '../../market/decide/import/screening.ts';
import { standingOf } from '../../market/ledger/standing.ts';

const MAX_LISTED = 20;

export interface ImportedSkill {
  id: string;
  discussionNumber: number;
  trustTier: Tier;
  version: number | null;
  /** Where its snapshot fails today's gates, and the screening rules that it breaks. It is kept all the same. */
  gaps: GapField[];
  flags: FlagRule[];
}

export interface ImportReport {
  repository: string;
  dryRun: boolean;
  skills: ImportedSkill[];
  warnings: string[];
}

export const importedSkill = ({ record, snapshot, gaps }: Adopted): ImportedSkill => ({
  id: record.id,
  discussionNumber: record.number,
  trustTier: standingOf(record.ledger).tier,
  version: snapshot?.version ?? null,
  gaps,
  flags: snapshot ? rulesBrokenBy(snapshot) : [],
});

export function countsOf(skills: readonly ImportedSkill[]): string {
  const count = (tier: Tier): number => skills.filter(({ trustTier }) => trustTier === tier).length;
  const accepted = skills.filter(({ version }) => version !== null).length;
  return `Accepted: ${accepted}. Drafts: ${count('marketDraft')}. Blocked: ${count('blocked')}.`;
}

/** Lines for people. */
export function describeImport({ repository, dryRun, skills }: ImportReport): string[] {
  const short = skills.filter(({ gaps, flags }) => gaps.length + flags.length > 0);
  const listed = short
    .slice(0, MAX_LISTED)
    .map(({ id, gaps, flags }) => `  ${id}: ${[...gaps, ...flags].join(', ')}`);
  return [
    `${dryRun ? 'Would import' : 'Imported'} the market of ${repository}. ${countsOf(skills)}`,
    ...(short.length > 0
      ? ["Kept as accepted, but short of today's gates (`skill-market triage` lists them):"]
      : []),
    ...listed,
    ...(short.length > listed.length ? [`  … and ${short.length - listed.length} more`] : []),
    dryRun
      ? 'This was a dry run: nothing was written.'
      : 'Next, run `skill-market sync` on this store. Drafts show only their titles until it has read the threads.',
  ];
}
