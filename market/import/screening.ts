import type { DraftFields } from '../../contract/draft.schema.ts';
import { LIST_FIELDS, type ScreeningRuleId } from '../../contract/terms.ts';
import { screen } from '../screening/index.ts';

/** The rules that would flag a snapshot's text. One that another Forge accepted never met them. */
export function rulesBrokenBy(fields: DraftFields): ScreeningRuleId[] {
  const steps = fields.executionPlan.flatMap(({ purpose, inputs, outputs, failureMode }) => [
    purpose,
    ...inputs,
    ...outputs,
    failureMode ?? '',
  ]);
  const lists = [...LIST_FIELDS, 'tags' as const, 'warnings' as const].flatMap((field) => fields[field]);
  const text = [fields.title, fields.summary, fields.intent, ...lists, ...steps].join('\n\n');
  return [...new Set(screen(text).map(({ rule }) => rule))];
}
