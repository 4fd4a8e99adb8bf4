import { ALL_LIST_FIELDS, TEXT_FIELDS } from '../../contract/fields.ts';
import type { Snapshot } from '../../contract/published/skill.schema.ts';
import type { FlagRule } from '../../contract/terms.ts';
import { screen } from '../text/screening/index.ts';

/** The rules that would flag a snapshot's text. One that another Forge accepted never met them. */
export function rulesBrokenBy(fields: Snapshot): FlagRule[] {
  const steps = fields.executionPlan.flatMap(({ engine, purpose, inputs, outputs, failureMode }) => [
    engine ?? '',
    purpose,
    ...inputs,
    ...outputs,
    failureMode ?? '',
  ]);
  const text = [
    ...[...TEXT_FIELDS, ...ALL_LIST_FIELDS].flatMap((field) => fields[field]),
    ...steps,
    fields.license ?? '',
  ].join('\n\n');
  return [...new Set(screen(text).map(({ rule }) => rule))];
}
