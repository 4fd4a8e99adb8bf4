import type { ReadableIndex } from '../../contract/published/readable.schema.ts';
import type { Access } from '../../contract/published/skill.schema.ts';
import type { CatalogEntry } from '../../contract/settings/catalog.ts';
import { type Language, languageOrEnglish } from '../../contract/terms.ts';
import { accessOf } from '../draft/access.ts';
import { type Skill, toSkill } from './skill.ts';

/** A market and its builtin catalogue, as read at one moment. */
export interface MarketView {
  meta: ReadableIndex['meta'];
  skills: Skill[];
  builtins: ReadonlyMap<string, CatalogEntry>;
  /** Of the Forge's own words in an answer. */
  language: Language;
}

export const viewOf = (
  index: ReadableIndex,
  catalog: readonly CatalogEntry[],
  language?: Language,
): MarketView => ({
  meta: index.meta,
  skills: index.skills.map(toSkill),
  builtins: new Map(catalog.map((entry) => [entry.id, entry])),
  language: language ?? languageOrEnglish(index.meta.language),
});

/** By the catalogue at hand, which may be the user's own. With none, by what the market published. */
export const accessIn = ({ builtins }: MarketView, skill: Skill): Access =>
  (builtins.size === 0 && skill.access) || accessOf(skill.executionPlan, builtins, skill.powers);
