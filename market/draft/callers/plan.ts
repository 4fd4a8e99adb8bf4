import type { PlanStep } from '../../../contract/published/draft.schema.ts';
import type { AuditedCaller, Extraction, WrittenStep } from '../types.ts';
import type { Callers } from './catalogue.ts';
import { callersIn } from './mentions.ts';

type Step = Omit<PlanStep, 'step'>;

const AFTER_CALLER = /^`?(?:$| ?[:：] ?| (?:[-–—]|->|→) )/;

/** "engines.prices: daily closes" is for daily closes. A sentence that the caller is part of stays whole. */
function purposeOf(text: string, engine: string | null): string {
  const bare = text.replace(/^`/, '');
  if (!engine || !bare.toLowerCase().startsWith(engine.toLowerCase())) return text;
  const rest = bare.slice(engine.length);
  return AFTER_CALLER.test(rest) ? rest.replace(AFTER_CALLER, '') || text : text;
}

/** A step that names two callers becomes two, so that each is audited and none is hidden. */
function resolve({ text, inputs = [], outputs = [], failureMode }: WrittenStep, callers: Callers): Step[] {
  const named = callersIn(text, callers);
  return (named.length > 0 ? named : [null]).map((engine) => ({
    engine,
    purpose: purposeOf(text, named.length === 1 ? engine : null),
    inputs,
    outputs,
    failureMode: failureMode ?? null,
  }));
}

const namesCaller = (steps: Step[]): boolean => steps.some(({ engine }) => engine !== null);

/** The plan that stands after all the posts, and the index of the post that gave it. */
export function standingPlan(
  extractions: Extraction[],
  callers: Callers,
): { steps: PlanStep[]; post: number } {
  let standing = { steps: [] as Step[], post: 0, labelled: false };
  for (const [post, { plan, steps, tools }] of extractions.entries()) {
    const [labelled = [], ...others] = [plan, steps, tools].map((written = []) =>
      written.flatMap((step) => resolve(step, callers)),
    );
    const calling = [labelled, ...others].find(namesCaller);
    // A procedure stands in for a plan, but does not push out one that was labelled as such.
    if (labelled.length > 0) standing = { steps: calling ?? labelled, post, labelled: calling === labelled };
    else if (calling && !standing.labelled) standing = { steps: calling, post, labelled: false };
  }
  return { steps: standing.steps.map((step, at) => ({ step: at + 1, ...step })), post: standing.post };
}

export function auditCallers(plan: PlanStep[], callers: Callers): AuditedCaller[] {
  return [...new Set(plan.flatMap(({ engine }) => engine ?? []))].map((caller) => {
    if (!callers.verifies) return { caller, status: 'unverified', nearest: null };
    if (callers.has(caller)) return { caller, status: 'known', nearest: null };
    return { caller, status: 'unknown', nearest: callers.nearest(caller) };
  });
}
