// Likely duplicates. Each skill is compared with a few older ones that share its rarest terms, never with all.
import type { Entry } from '../../contract/published/skill.schema.ts';
import { createReader, termsOfWord } from './terms.ts';

export const MAX_SIMILAR = 3;
const THRESHOLD = 0.55;
const TITLE_SHARE = 0.35;
/** Of each field. Its start says what the skill is about, and keeps the cost flat. */
const FIELD_LENGTH = 160;
/** For each part of a skill: how many terms lead to it, and how many skills one term leads to. */
const KEY_TERMS = 10;
const SKILLS_PER_TERM = 8;
const COMPARISONS = 6;

const BODY_FIELDS = ['intent', 'inputs', 'outputs', 'outputSchema', 'criteria', 'procedure'] as const;
type Comparable = Pick<Entry, 'id' | 'discussionNumber' | 'title' | (typeof BODY_FIELDS)[number]>;

export interface SimilarPair {
  /** The newer skill. */
  src: string;
  dst: string;
  score: number;
}

/** One part of every skill (the titles, or the bodies) as sets of weighted terms. */
interface Space {
  /** The older skills that share a key term with this one, once for each term. Call it oldest first. */
  neighbours(skill: number): number[];
  cosine(a: number, b: number): number;
}

function numberTerms(texts: string[]): { sets: Int32Array[]; counts: number[] } {
  const ids = new Map<string, number>();
  const idOf = (term: string): number => ids.get(term) ?? ids.set(term, ids.size).size - 1;
  // Numbers tell copies apart without making them different skills.
  const read = createReader((word) => (/^\d/.test(word) ? [] : termsOfWord(word).map(idOf)));
  const sets = texts.map((text) =>
    new Int32Array(read(text)).sort().filter((id, at, all) => id !== all[at - 1]),
  );
  const counts = new Array<number>(ids.size).fill(0);
  for (const set of sets) for (const id of set) counts[id] = (counts[id] ?? 0) + 1;
  return { sets, counts };
}

function sharedWeight(a: Int32Array, b: Int32Array, weights: number[]): number {
  let sum = 0;
  let at = 0;
  for (const id of a) {
    while (at < b.length && (b[at] as number) < id) at++;
    if (b[at] === id) sum += weights[id] ?? 0;
  }
  return sum;
}

function createSpace(texts: string[]): Space {
  const { sets, counts } = numberTerms(texts);
  const weights = counts.map((count) => Math.log(1 + texts.length / count));
  const norms = sets.map((set) => Math.sqrt(sharedWeight(set, set, weights)));
  const setOf = (skill: number): Int32Array => sets[skill] as Int32Array;
  const holders = counts.map((): number[] => []);
  return {
    neighbours(skill) {
      // Count and id in one number, for the typed array's native sort.
      const byRarity = new Float64Array(setOf(skill).filter((id) => counts[id] !== 1))
        .map((id) => (counts[id] ?? 0) * counts.length + id)
        .sort();
      const lists = [...byRarity.subarray(0, KEY_TERMS)].map((key) => holders[key % counts.length] ?? []);
      const found = ([] as number[]).concat(...lists);
      for (const list of lists) {
        // The first holder stays, as the likely original; the others make way for newer ones.
        if (list.push(skill) > SKILLS_PER_TERM) list.splice(1, 1);
      }
      return found;
    },
    cosine: (a, b) => sharedWeight(setOf(a), setOf(b), weights) / ((norms[a] ?? 0) * (norms[b] ?? 0) || 1),
  };
}

function mostNamed(skills: number[]): number[] {
  const votes = new Map<number, number>();
  for (const skill of skills) votes.set(skill, (votes.get(skill) ?? 0) + 1);
  return [...votes]
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .slice(0, COMPARISONS)
    .map(([skill]) => skill);
}

const bodyOf = (entry: Comparable): string =>
  BODY_FIELDS.map((field) => [entry[field]].flat().join(' ').slice(0, FIELD_LENGTH)).join(' ');

/** At most `MAX_SIMILAR` pairs lead from a skill. The order of `entries` does not matter. */
export function similarPairs(entries: readonly Comparable[]): SimilarPair[] {
  const skills = entries.toSorted((a, b) => a.discussionNumber - b.discussionNumber);
  const titles = createSpace(skills.map(({ title }) => title));
  const bodies = createSpace(skills.map(bodyOf));
  const likeness = (a: number, b: number): number =>
    Math.round(100 * (TITLE_SHARE * titles.cosine(a, b) + (1 - TITLE_SHARE) * bodies.cosine(a, b))) / 100;

  return skills.flatMap(({ id }, newer) =>
    mostNamed([...titles.neighbours(newer), ...bodies.neighbours(newer)])
      .map((older) => ({ src: id, dst: (skills[older] as Comparable).id, score: likeness(newer, older) }))
      .filter(({ score }) => score >= THRESHOLD)
      .sort((a, b) => b.score - a.score)
      .slice(0, MAX_SIMILAR),
  );
}
