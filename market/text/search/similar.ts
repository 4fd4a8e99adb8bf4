// Likely duplicates. Each skill is compared with a few older ones that share its rarest terms, never with all.
import type { Entry } from '../../../contract/published/skill.schema.ts';
import { createSpace } from './likeness.ts';
import { best } from './scores.ts';

export const MAX_SIMILAR = 3;
const THRESHOLD = 0.55;
const TITLE_SHARE = 0.35;
/** Of each field. Its start says what the skill is about, and keeps the cost flat. */
const FIELD_LENGTH = 120;
const COMPARISONS = 6;

const BODY_FIELDS = ['intent', 'inputs', 'outputs', 'outputSchema', 'criteria', 'procedure'] as const;
type Comparable = Pick<Entry, 'id' | 'discussionNumber' | 'title' | (typeof BODY_FIELDS)[number]>;

export interface SimilarPair {
  /** The newer skill. */
  src: string;
  dst: string;
  score: number;
}

function mostNamed(skills: number[]): number[] {
  const votes = new Map<number, number>();
  for (const skill of skills) votes.set(skill, (votes.get(skill) ?? 0) + 1);
  return best([...votes.keys()], (skill) => votes.get(skill) ?? 0, COMPARISONS).map(
    ({ position }) => position,
  );
}

const bodyOf = (entry: Comparable): string =>
  BODY_FIELDS.map((field) => [entry[field]].flat().join(' ').slice(0, FIELD_LENGTH)).join(' ');

/** At most `MAX_SIMILAR` pairs lead from a skill. The order of `entries` does not matter. */
export function similarPairs(entries: readonly Comparable[]): SimilarPair[] {
  const skills = entries.toSorted((a, b) => a.discussionNumber - b.discussionNumber);
  const placeTitle = createSpace(skills.map(({ title }) => title));
  const placeBody = createSpace(skills.map(bodyOf));
  return skills.flatMap(({ id }, newer) => {
    const [title, body] = [placeTitle(newer), placeBody(newer)];
    const likeness = (older: number): number =>
      Math.round(100 * (TITLE_SHARE * title.cosine(older) + (1 - TITLE_SHARE) * body.cosine(older))) / 100;
    return mostNamed([...title.neighbours, ...body.neighbours])
      .map((older) => ({ src: id, dst: (skills[older] as Comparable).id, score: likeness(older) }))
      .filter(({ score }) => score >= THRESHOLD)
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_SIMILAR);
  });
}
