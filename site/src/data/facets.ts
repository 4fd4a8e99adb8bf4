import type { Entry } from '../../../contract/published/skill.schema.ts';
import { foldName } from '../../../contract/text.ts';
import { FACETS, type Facet, type FacetFile } from './browse-files.ts';
import { callersOf } from './callers.ts';
import { groupBy, largestFirst } from './group.ts';
import { skills } from './skills.ts';

const VALUES: Record<Facet, (skill: Entry) => string[]> = {
  tier: (skill) => [skill.trustTier],
  tag: (skill) => skill.tags.map(foldName),
  caller: callersOf,
  contributor: (skill) => Object.values(skill.credits).flat(),
};

const positionsBy = (facet: Facet): FacetFile =>
  largestFirst(groupBy(skills.keys(), (position) => VALUES[facet](skills[position] as Entry)));

export const facets = Object.fromEntries(FACETS.map((facet) => [facet, positionsBy(facet)])) as Record<
  Facet,
  FacetFile
>;
