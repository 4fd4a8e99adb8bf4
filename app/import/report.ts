import type { FlagRule, GapField, Tier } from '../../contract/terms.ts';
import type { Adopted } from '../../market/decide/import/adopt.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { rulesBrokenBy } from '../../market/thread/import-screening.ts';

const MAX_LISTED = 20;

export interface ImportedSkill {
  id: string;
  discussionNumber: number;
  trustTier: Tier;
  version: number | null;
  /** Where its snapshot fails today's gates. It is published all the same. */
  gaps: GapField[];
  /** The screening rules that its snapshot breaks. With any, it is stored but not published. */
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

function listOf(heading: string, skills: readonly ImportedSkill[]): string[] {
  if (skills.length === 0) return [];
  return [
    heading,
    ...skills.slice(0, MAX_LISTED).map(({ id, gaps, flags }) => `  ${id}: ${[...gaps, ...flags].join(', ')}`),
    ...(skills.length > MAX_LISTED ? [`  … and ${skills.length - MAX_LISTED} more`] : []),
  ];
}

/** Lines for people. */
export function describeImport({ repository, dryRun, skills }: ImportReport): string[] {
  const held = skills.filter(({ flags }) => flags.length > 0);
  const short = skills.filter(({ gaps, flags }) => gaps.length > 0 && flags.length === 0);
  return [
    `${dryRun ? 'Would import' : 'Imported'} the market of ${repository}. ${countsOf(skills)}`,
    ...listOf("Kept as accepted, but short of today's gates (`skill-market triage` lists them):", short),
    ...listOf(
      'Stored but not published, as they fail screening. After the sync, a maintainer reads each thread and accepts it again (`skill-market triage` gives the command):',
      held,
    ),
    dryRun
      ? 'This was a dry run: nothing was written.'
      : 'Next, run `skill-market sync` on this store. Drafts show only their titles until it has read the threads.',
  ];
}
