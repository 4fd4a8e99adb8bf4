import type { DartLabItem } from '../../contract/dartlab.schema.ts';
import type { DraftFields, PlanStep } from '../../contract/draft.schema.ts';
import type { Keep } from './types.ts';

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
export const acceptedFields = async (
  item: DartLabItem,
  keep: Keep,
): Promise<Omit<DraftFields, 'unverifiedCallers' | 'origins'>> => ({
  title: await keep(item.title),
  summary: await keep(item.summary ?? ''),
  intent: await keep(item.intent ?? ''),
  inputs: await keepAll(item.inputs, keep),
  dataSources: await keepAll(item.dataSources, keep),
  procedure: await keepAll(item.procedure, keep),
  executionPlan: await Promise.all(
    (item.executionPlan ?? []).map((step, index) => stepOf(step, index, keep)),
  ),
  outputs: await keepAll(item.outputs, keep),
  outputSchema: await keepAll(item.outputSchema, keep),
  criteria: await keepAll(item.criteria, keep),
  forbidden: await keepAll(item.forbidden, keep),
  completionCriteria: await keepAll(item.completionCriteria, keep),
  examples: await keepAll(item.examples, keep),
  tags: await keepAll(item.tags, keep),
  mappedBuiltinSkills: await keepAll(item.mappedBuiltinSkills, keep),
  missingDetails: await keepAll(item.missingDetails, keep),
  warnings: await keepAll(item.warnings, keep),
});
