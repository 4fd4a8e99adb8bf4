import { ALL_LIST_FIELDS, TEXT_FIELDS } from '../../../contract/fields.ts';
import type { DartLabItem } from '../../../contract/imports/dartlab.schema.ts';
import type { DraftFields, PlanStep } from '../../../contract/published/draft.schema.ts';
import type { Keep } from './types.ts';

type Accepted = Omit<DraftFields, 'unverifiedCallers' | 'origins'>;

const keepAll = (texts: string[] | undefined, keep: Keep): Promise<string[]> =>
  Promise.all((texts ?? []).map(keep));

async function stepOf(written: Partial<PlanStep>, index: number, keep: Keep): Promise<PlanStep> {
  const { step = index + 1, engine, purpose = '', inputs, outputs, failureMode } = written;
  return {
    step,
    engine: engine ? await keep(engine) : null,
    purpose: await keep(purpose),
    inputs: await keepAll(inputs, keep),
    outputs: await keepAll(outputs, keep),
    failureMode: failureMode ? await keep(failureMode) : null,
  };
}

/** An item's text as it was accepted. A field that its Forge did not have yet is empty. */
export async function acceptedFields(item: DartLabItem, keep: Keep): Promise<Accepted> {
  const steps = item.executionPlan ?? [];
  const fields = {
    executionPlan: await Promise.all(steps.map((step, index) => stepOf(step, index, keep))),
  } as Accepted;
  for (const field of TEXT_FIELDS) fields[field] = await keep(item[field] ?? '');
  for (const field of ALL_LIST_FIELDS) fields[field] = await keepAll(item[field], keep);
  return fields;
}
