import type { Flag, PlacedFlag } from '../../../contract/published/draft.schema.ts';
import { SCREENING_RULES, type ScreeningRuleId } from '../../../contract/terms.ts';
import { readPassage } from './passage.ts';
import type { Rule } from './rule.ts';
import { agentInstruction } from './rules/agent-instruction.ts';
import { credential } from './rules/credential.ts';
import { hiddenText } from './rules/hidden-text.ts';
import { pipeToShell } from './rules/pipe-to-shell.ts';
import { residentNumber } from './rules/resident-number.ts';
import { secretExfiltration } from './rules/secret-exfiltration.ts';

/** Enough to show an author what to mend; a post cannot fill the store with flags. */
export const MAX_FLAGS_A_RULE = 20;

export const RULES: Record<ScreeningRuleId, Rule> = {
  credential,
  'resident-number': residentNumber,
  'agent-instruction': agentInstruction,
  'pipe-to-shell': pipeToShell,
  'secret-exfiltration': secretExfiltration,
  'hidden-text': hiddenText,
};

/** The flags on a title, body or comment that `redact` has been through, in the order of its lines. */
export function screen(redactedText: string): Flag[] {
  const passage = readPassage(redactedText);
  return SCREENING_RULES.flatMap((rule) =>
    [...new Set(RULES[rule].find(passage))]
      .sort((a, b) => a - b)
      .slice(0, MAX_FLAGS_A_RULE)
      .map((line) => ({ rule, line })),
  ).sort((a, b) => a.line - b.line);
}

export const placed = (place: PlacedFlag['place'], flags: readonly Flag[]): PlacedFlag[] =>
  flags.map((flag) => ({ ...flag, place }));

export const inFile = (path: string, flags: readonly Flag[]): PlacedFlag[] =>
  flags.map((flag) => ({ ...flag, place: 'file', path }));
