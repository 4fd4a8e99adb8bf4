import type { PlanStep } from '../../contract/published/draft.schema.ts';
import type { Access } from '../../contract/published/skill.schema.ts';
import type { CatalogEntry } from '../../contract/settings/catalog.ts';
import { EFFECTS, type Language, type Power } from '../../contract/terms.ts';
import { compareText, foldName } from '../../contract/text.ts';
import { AGENT_WORDS } from '../words/tables/agents.ts';

/** What a plan can touch: the union over its callers. A plan that names none could do anything, and so could a script. */
export function accessOf(
  plan: readonly Pick<PlanStep, 'engine'>[],
  catalog: ReadonlyMap<string, CatalogEntry>,
  powers: readonly Power[] = [],
): Access {
  const callers = [...new Set(plan.flatMap(({ engine }) => engine ?? []))];
  const entries = callers.flatMap((id) => catalog.get(id) ?? []);
  const unknownCallers = callers.filter((id) => !catalog.get(id)?.doors);
  return {
    effects: EFFECTS.filter((effect) => entries.some((entry) => entry.effect === effect)),
    doors: [...new Set(entries.flatMap((entry) => entry.doors ?? []))].sort(compareText),
    unknownCallers,
    known:
      callers.length > 0 && unknownCallers.length === 0 && powers.every((power) => power === 'unshown-text'),
  };
}

export function missingDoors(access: Access, held: readonly string[]): string[] {
  const names = new Set(held.map(foldName));
  return access.doors.filter((door) => !names.has(foldName(door)));
}

/** Plain text, not escaped: what is unknown, what the plan does, and what it needs. */
export function accessPhrases(access: Access, language: Language): string[] {
  const words = AGENT_WORDS[language].access;
  return [
    !access.known && words.unknown(access.unknownCallers.join(', ')),
    access.effects.map((effect) => words.effects[effect]).join(', '),
    access.doors.length > 0 ? words.needs(access.doors.join(', ')) : access.known && words.needsNothing,
  ].flatMap((phrase) => phrase || []);
}

/** The same in one line: "reads data; needs files", or "unknown". */
export const describeAccess = (access: Access, language: Language): string =>
  accessPhrases(access, language).join('; ');
