// Forgives a slip of one letter, or of a space, in the words that nothing holds.
import { compareText } from '../../../contract/text.ts';
import type { Corpus } from './corpus.ts';
import type { TermIndex } from './postings.ts';
import { parseQuery, type Query, type QueryWord, termsOfQuery } from './query.ts';
import { type Ranked, type Ranking, type RankOptions, rank } from './rank.ts';
import { postingsOf } from './scores.ts';
import { halvesNear, isOneSlip, lettersOf } from './slips.ts';
import { joinedTexts, splitsOf } from './spacing.ts';
import { englishStem, koreanStem } from './stem.ts';
import { isUnspaced } from './terms.ts';
import { matchWord } from './word-match.ts';
import { shapeOf } from './words.ts';

/** These bound what a correction downloads. */
const MOST_WORDS = 3;
const GUESSES_A_WORD = 4;

const CORRECTABLE = /^(?=.*\p{L})[\p{L}\p{M}\d]{3,40}$/u;
/** In a word this short, another letter makes another word. */
const SHORT_WORD = 3;
const LEVELS = ['none', 'some', 'all'];

const levelIn = (indexes: readonly TermIndex[], query: Query): number =>
  Math.max(0, ...indexes.map((index) => LEVELS.indexOf(rank(index, query, { limit: 1 }).matched)));

const sorted = (letters: string): string => [...letters].sort().join('');

function isLikely(typed: string, meant: string): boolean {
  if (!isOneSlip(typed, meant)) return false;
  // gpt5 is not a slip for gpt4.
  if (/\d$/.test(typed) && typed.at(-1) !== meant.at(-1) && /\d$/.test(meant)) return false;
  return typed.length > SHORT_WORD || meant.length > SHORT_WORD || sorted(typed) === sorted(meant);
}

/** The word whole, and without an ending that the documents may not have. */
function readingsOf({ written }: QueryWord): { letters: string; ending: string }[] {
  if (written.startsWith('.')) return [];
  const word = isUnspaced(written) ? written : shapeOf(written).whole;
  const stem = isUnspaced(word) ? koreanStem(word) : englishStem(word);
  return [...new Set([word, stem])]
    .filter(({ length }) => length > 1)
    .map((form) => ({ letters: lettersOf(form), ending: word.slice(form.length) }))
    .filter(({ letters }) => CORRECTABLE.test(letters));
}

/** The likeliest first. */
async function guessesFor(word: QueryWord, corpora: readonly Corpus[], maySplit: boolean): Promise<string[]> {
  const byReading = readingsOf(word).map(async ({ letters, ending }) => {
    const lists = await Promise.all(corpora.map((corpus) => corpus.spellingsUnder(halvesNear(letters))));
    const weights = new Map<string, number>();
    for (const [spelling, weight] of lists.flat()) {
      if (isLikely(letters, lettersOf(spelling)))
        weights.set(spelling, (weights.get(spelling) ?? 0) + weight);
    }
    // A word as heavy as itself with an s is only written so: there is no "kubernete".
    const isWritten = (spelling: string): boolean => weights.get(`${spelling}s`) !== weights.get(spelling);
    return [...weights]
      .filter(([spelling]) => isWritten(spelling))
      .sort(([a, first], [b, second]) => second - first || compareText(a, b))
      .map(([spelling]) => spelling + ending);
  });
  const [splits, ...slips] = await Promise.all([
    maySplit ? splitsOf(word.written, corpora) : null,
    ...byReading,
  ]);
  const guesses = [...(splits?.likely ?? []), ...slips.flat(), ...(splits?.others ?? [])];
  return [...new Set(guesses)].slice(0, GUESSES_A_WORD);
}

const isShort = ({ written }: QueryWord): boolean => written.length <= (isUnspaced(written) ? 2 : 4);

/** The words that nothing holds. A short one is a slip away from many, so several are rather another subject. */
function suspectsIn({ words }: Query, indexes: readonly TermIndex[]): QueryWord[] {
  const isHeld = (word: QueryWord): boolean =>
    indexes.some((index) => matchWord(index, word).holders.length > 0);
  const isKnown = (term: string): boolean => indexes.some((index) => postingsOf(index, term).length > 0);
  const isOfKnownParts = ({ loose }: QueryWord): boolean => loose.length > 0 && loose.every(isKnown);
  const unknown = words.filter((word) => !isHeld(word) && !isOfKnownParts(word));
  const suspects = unknown.filter(isShort).length > 1 ? unknown.filter((word) => !isShort(word)) : unknown;
  return suspects.slice(0, MOST_WORDS);
}

const indexesFor = (corpora: readonly Corpus[], queries: readonly Query[]): Promise<TermIndex[]> =>
  Promise.all(corpora.map((corpus) => corpus.indexFor([...new Set(queries.flatMap(termsOfQuery))])));

/** The query that was probably meant. Null if something holds every word, or no correction finds more. */
export async function correct(query: Query, corpora: readonly Corpus[]): Promise<Query | null> {
  const indexes = await indexesFor(corpora, [query]);
  const level = levelIn(indexes, query);
  if (LEVELS[level] === 'all') return null;
  const unknown = suspectsIn(query, indexes);
  // Parting several words would download too much.
  const guesses = await Promise.all(unknown.map((word) => guessesFor(word, corpora, unknown.length === 1)));
  // From the last word back, so that the places of the others stand.
  const texts = unknown.reduceRight(
    (made, { written, at }, which) =>
      (guesses[which]?.length ? guesses[which] : [written]).flatMap((guess) =>
        made.map((text) => text.slice(0, at) + guess + text.slice(at + written.length)),
      ),
    [query.text],
  );
  const candidates = [...joinedTexts(query), ...texts].filter((text) => text !== query.text).map(parseQuery);
  if (candidates.length === 0) return null;
  // Each candidate's exact title would be one more download, and its words find that title too.
  const trials = candidates.map((candidate) => ({ ...candidate, exact: query.exact }));
  const wider = await indexesFor(corpora, trials);
  const levels = trials.map((trial) => levelIn(wider, trial));
  const best = Math.max(...levels);
  return best > level ? (candidates[levels.indexOf(best)] as Query) : null;
}

export interface Answer extends Ranking<Ranked> {
  /** What was searched instead, if a slip was corrected. */
  corrected?: string;
}

/** A whole search of one corpus. A filter has no say in what counts as a slip. */
export async function searchCorpus(corpus: Corpus, text: string, options: RankOptions = {}): Promise<Answer> {
  const ranking = async (query: Query): Promise<Ranking<Ranked>> =>
    rank(await corpus.indexFor(termsOfQuery(query)), query, options);
  const typed = parseQuery(text);
  const found = await ranking(typed);
  const meant = found.matched === 'all' ? null : await correct(typed, [corpus]);
  return meant ? { ...(await ranking(meant)), corrected: meant.text } : found;
}
