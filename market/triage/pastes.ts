// What to paste. Each command names its revision, so that it is refused if the thread has changed since.
import type { Entry } from '../../contract/published/skill.schema.ts';
import type { Paste } from '../../contract/published/triage.ts';
import { type AcceptedTier, type GapField, TIER_COMMANDS } from '../../contract/terms.ts';
import { commandText } from '../comment/page.ts';
import { templateFor } from '../draft/template.ts';
import { atHand } from './entry-facts.ts';
import { importNotes } from './items.ts';

export const command = (...words: Parameters<typeof commandText>): Paste => ({
  text: commandText(...words),
  as: 'comment',
});

export const delisting = ({ discussionNumber }: Entry): Paste => ({
  text: `withdrawn: [${discussionNumber}]`,
  as: 'config',
});

/** Null if the gates would refuse it. */
export function acceptance(entry: Entry, tier: AcceptedTier): Paste | null {
  const { revision, missingDetails, flags } = atHand(entry);
  const snapshotFaults = entry.revisionDraft ? [] : [...entry.brokenCallers, ...importNotes(entry)];
  const lacking = tier === 'marketRunnable' ? [] : entry.missingGrounds;
  const isRefused = [missingDetails, flags, snapshotFaults, lacking].some(({ length }) => length > 0);
  return isRefused ? null : command(TIER_COMMANDS[tier], revision);
}

/** Accepts the thread as it reads now, at the tier that the skill has. */
export function reacceptance(entry: Entry): Paste | null {
  const tier = entry.versions.at(-1)?.trustTier;
  return tier ? acceptance(entry, tier) : null;
}

/** A maintainer's sections are only a suggestion, so the same comment adopts them. */
export function amendment(entry: Entry, fields: GapField[], callers: string[]): Paste | null {
  const draft = {
    fields: entry,
    gaps: fields.map((field) => ({ field, detail: '' })),
    audit: [],
    suggestedCallers: callers,
  };
  const template = templateFor(draft, entry.language);
  const adoption = commandText('adopt', atHand(entry).revision);
  return template ? { text: `${adoption}\n\n${template}`, as: 'template' } : null;
}
