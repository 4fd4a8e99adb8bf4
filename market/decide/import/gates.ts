import type { DraftFields } from '../../../contract/published/draft.schema.ts';
import type { GapField } from '../../../contract/terms.ts';
import { auditCallers } from '../../draft/callers/plan.ts';
import { contractGaps } from '../../draft/gates.ts';
import { extract } from '../../draft/index.ts';
import type { ExampleSide } from '../../draft/types.ts';
import { bullets } from '../../text/markdown/builder.ts';
import { parseMarkdown } from '../../text/markdown/parse.ts';
import type { Rules } from '../../thread/rules.ts';
import { fieldLabel } from '../../words/draft.ts';

/** A snapshot does not say which halves its examples have, so they are read as a post's would be. */
function exampleSidesOf({ examples }: DraftFields, { withinTime }: Rules): ExampleSide[] {
  const parsed = parseMarkdown(`## ${fieldLabel('examples', 'en')}\n${bullets(examples)}`, withinTime);
  return 'document' in parsed
    ? (extract(parsed.document, { kind: 'comment', labels: {} }).exampleSides ?? [])
    : [];
}

/** The fields in which a snapshot fails today's gates. */
export function gapFieldsOf(fields: DraftFields, rules: Rules): GapField[] {
  if (rules.requires === 'document') return [];
  const gated = {
    lists: { ...fields, openQuestions: [] },
    planLength: fields.executionPlan.length,
    audit: auditCallers(fields.executionPlan, rules.callers),
    verifies: rules.callers.verifies,
    offeredCallers: [],
    exampleSides: new Set(exampleSidesOf(fields, rules)),
  };
  return [...new Set(contractGaps(gated, 'en').map(({ field }) => field))];
}
