// Words that are typed as one and written as two, such as `timezone` and "time zone", and the other way round.
import type { Corpus } from './corpus.ts';
import { isInTitle, type TermIndex } from './postings.ts';
import type { Query } from './query.ts';
import { englishStem, isFiller } from './stem.ts';
import { isUnspaced } from './terms.ts';
import { shapeOf } from './words.ts';

/** These bound what is downloaded. The starts of a word mostly share its own file. */
const MOST_SPLITS = 3;
const MOST_JOINED_WORDS = 4;

const SPLITTABLE = /^\p{L}{4,30}$/u;
const VERSIONED = /^(\.?\p{L}{3,30})(\d+)$/u;
const SHORTEST_PART = 2;

type Split = [start: string, rest: string];

/** The longest start first. A word with a version, such as `gpt4`, parts only there. */
function waysToSplit(written: string): Split[] {
  if (isUnspaced(written)) return [];
  const word = (written.startsWith('.') ? '.' : '') + shapeOf(written).whole;
  const [, name, version] = VERSIONED.exec(word) ?? [];
  if (name && version) return [[name, version]];
  if (!SPLITTABLE.test(word)) return [];
  return Array.from({ length: word.length - 2 * SHORTEST_PART + 1 }, (_, more) => {
    const at = word.length - SHORTEST_PART - more;
    return [word.slice(0, at), word.slice(at)];
  });
}

/** Whole terms, since a file does not list all that a common prefix starts. */
const termsOfRest = (rest: string): string[] => [rest, englishStem(rest), `${rest}s`];

/** "form at" and "ma trix" are in many a text by chance, so such parts count only in a title. */
const isSlight = (part: string): boolean => /^\p{L}{2}$/u.test(part) || isFiller(part, false);

function areTogether(
  { terms }: TermIndex,
  [start, rest]: Split,
  isCounted: (counts: number) => boolean,
): boolean {
  function holdersOf(term: string): number[] {
    const { positions = [], counts = [] } = terms.get(term) ?? {};
    return positions.filter((_, at) => isCounted(counts[at] ?? 0));
  }
  const holders = new Set(holdersOf(start));
  return termsOfRest(rest).some((term) => holdersOf(term).some((position) => holders.has(position)));
}

/** The word as two that one document has. Those that a title has are likelier than a slip, and the others less. */
export async function splitsOf(
  written: string,
  corpora: readonly Corpus[],
): Promise<{ likely: string[]; others: string[] }> {
  const indexesFor = (terms: string[]): Promise<TermIndex[]> =>
    Promise.all(corpora.map((corpus) => corpus.indexFor(terms)));
  const ways = waysToSplit(written);
  const starts = await indexesFor(ways.map(([start]) => start));
  const splits = ways.filter(([start]) => starts.some(({ terms }) => terms.has(start))).slice(0, MOST_SPLITS);
  const indexes = await indexesFor(splits.flatMap(([start, rest]) => [start, ...termsOfRest(rest)]));
  const textsOf = (among: Split[], isCounted: (counts: number) => boolean): string[] =>
    among
      .filter((split) => indexes.some((index) => areTogether(index, split, isCounted)))
      // Standing alone, the "in" of "log in" would not be searched.
      .map((split) => split.join(split.some((part) => isFiller(part, false)) ? '-' : ' '));
  const others = textsOf(
    splits.filter((split) => !split.some(isSlight)),
    () => true,
  );
  return { likely: /\d$/.test(written) ? others : textsOf(splits, isInTitle), others };
}

/** The query with one of its spaces taken out. Korean needs none of this, as its spacing never counts. */
export function joinedTexts({ text, words }: Query): string[] {
  if (words.length > MOST_JOINED_WORDS) return [];
  return words.slice(1).flatMap(({ written, at }, before) => {
    const first = words[before];
    const isNext = first && text.slice(first.at, at) === `${first.written} `;
    const canJoin = isNext && /\p{L}$/u.test(first.written) && ![first.written, written].some(isUnspaced);
    return canJoin ? text.slice(0, at - 1) + text.slice(at) : [];
  });
}
