import type { Finding } from '../../contract/located/finding.ts';
import type { Catalog } from '../../contract/settings/catalog.ts';
import { ACCEPTED_TIERS, type Language } from '../../contract/terms.ts';
import { createCallers } from '../../market/draft/callers/catalogue.ts';
import { PACK_MESSAGES } from '../../market/words/tables/packs.ts';

/** As much of an index entry as is needed. */
export interface AcceptedSkill {
  id: string;
  trustTier: string;
  executionPlan?: readonly { engine?: string | null }[];
  brokenCallers?: readonly string[];
}

/** Warnings for callers that accepted skills lose: `dropped` from the catalogue, or `excluded` by `callers`. */
export function brokenSkills(
  skills: readonly AcceptedSkill[],
  catalog: Catalog,
  patterns: string[],
  language: Language,
): Record<'dropped' | 'excluded', Finding[]> {
  const callers = createCallers(catalog, patterns);
  const listed = new Set(catalog.skills.map(({ id }) => id));
  const found: ReturnType<typeof brokenSkills> = { dropped: [], excluded: [] };
  for (const { id, trustTier, executionPlan = [], brokenCallers = [] } of skills) {
    if (!ACCEPTED_TIERS.some((tier) => tier === trustTier)) continue;
    for (const caller of new Set(executionPlan.map(({ engine }) => engine))) {
      // What is broken already is not this change's doing.
      if (!caller || callers.has(caller) || brokenCallers.includes(caller)) continue;
      const cause = listed.has(caller) ? 'excluded' : 'dropped';
      const message = PACK_MESSAGES[language].brokenSkill[cause](id, caller);
      found[cause].push({ code: 'broken-caller', severity: 'warning', message, line: 1 });
    }
  }
  return found;
}
