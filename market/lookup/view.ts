import type { PlanStep } from '../../contract/published/draft.schema.ts';
import type { ReadableIndex } from '../../contract/published/readable.schema.ts';
import type { Access } from '../../contract/published/skill.schema.ts';
import type { CatalogEntry } from '../../contract/settings/catalog.ts';
import { type Language, languageOrEnglish } from '../../contract/terms.ts';
import { accessOf } from '../draft/access.ts';
import { type Skill, toSkill } from './skill.ts';

export interface MarketPlace {
  /** What answers call the market. */
  name: string;
  /** Null for a folder. */
  url: string | null;
  /** `url`, or the folder as a file URL. */
  root: string;
}

/** A market and its builtin catalogue, as read at one moment, without its skills. */
export interface MarketHead {
  name: string;
  siteUrl: string | null;
  /** Where its files can be fetched, with or without a site. */
  root: string;
  /** Whether it publishes status/{number}.json. */
  hasStatuses: boolean;
  meta: ReadableIndex['meta'];
  builtins: ReadonlyMap<string, CatalogEntry>;
  /** Of the Forge's own words in an answer. */
  language: Language;
}

export type MarketView = MarketHead & { skills: Skill[] };

export const viewOf = (
  index: ReadableIndex,
  catalog: readonly CatalogEntry[],
  { name, url, root }: MarketPlace,
  language?: Language,
): MarketView => ({
  name,
  siteUrl: url ?? index.meta.siteUrl ?? null,
  root: url ?? index.meta.siteUrl ?? root,
  // The field and the files came with the same release.
  hasStatuses: index.skills.every(({ successor }) => successor !== undefined),
  meta: index.meta,
  skills: index.skills.map(toSkill),
  builtins: new Map(catalog.map((entry) => [entry.id, entry])),
  language: language ?? languageOrEnglish(index.meta.language),
});

/** By the catalogue at hand, which may be the user's own. With none, by what the market published. */
export const accessIn = (
  { builtins }: MarketHead,
  skill: Pick<Skill, 'access' | 'powers'> & { executionPlan: Pick<PlanStep, 'engine'>[] },
): Access => (builtins.size === 0 && skill.access) || accessOf(skill.executionPlan, builtins, skill.powers);
