import type { Entry } from '../../../contract/published/skill.schema.ts';
import type { Tier } from '../../../contract/terms.ts';
import { compareText } from '../../../contract/text.ts';
import { groupBy } from './group.ts';
import { graph, index } from './published.ts';

/** What a visitor can rely on most comes first. */
export const TIER_ORDER: readonly Tier[] = [
  'marketCurated',
  'builtinCandidate',
  'marketRunnable',
  'marketDraft',
  'blocked',
];

export const LISTED_TIERS: readonly Tier[] = TIER_ORDER.filter((tier) => tier !== 'blocked');

/** The skills that may be listed or linked, in the order of the lists. A blocked one's id holds its title. */
export const skills: Entry[] = index.skills
  .filter(({ trustTier, status }) => LISTED_TIERS.includes(trustTier) && status !== 'declined')
  .sort(
    (a, b) =>
      Number(a.status === 'deprecated') - Number(b.status === 'deprecated') ||
      TIER_ORDER.indexOf(a.trustTier) - TIER_ORDER.indexOf(b.trustTier) ||
      compareText(b.updatedAt, a.updatedAt) ||
      b.discussionNumber - a.discussionNumber,
  );

export const skillById = new Map(skills.map((skill) => [skill.id, skill]));

const likenesses = groupBy(
  graph.edges.filter(({ kind }) => kind === 'similarTo').sort((a, b) => (b.score ?? 0) - (a.score ?? 0)),
  ({ src, dst }) => [src, dst],
);

/** The closest first. */
export const similarTo = ({ id }: Entry): Entry[] =>
  (likenesses.get(id) ?? []).flatMap(({ src, dst }) => skillById.get(src === id ? dst : src) ?? []);
