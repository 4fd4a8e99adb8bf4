// What a person types, as the terms to look up.
import { englishStem, isFiller, koreanStem } from './stem.ts';
import { foldWord, isUnspaced } from './terms.ts';
import { DOT_NET, exactTerm, normalized, placedWords, shapeOf } from './words.ts';

interface Placed {
  written: string;
  /** Where it starts in the query's `text`. */
  at: number;
}

interface Word extends Placed {
  /** Terms that find a part of it, for when nothing holds every word. */
  loose: string[];
}

export interface SpacedWord extends Word {
  term: string;
  /** A text that has all of these holds it too: "code review" for `code-review`. */
  parts: string[];
}

/** A term that accounts for the syllables `from` one `to` another, with any particle after it. */
interface Piece {
  term: string;
  from: number;
  to: number;
  /** False if it reaches into an ending or the next word. */
  isOwn: boolean;
}

/** A text holds it if its pieces there leave no syllable out, so the spacing of neither counts. */
export interface UnspacedWord extends Word {
  length: number;
  pieces: Piece[];
}

export type QueryWord = SpacedWord | UnspacedWord;

export interface Query {
  /** As typed, but normalized. */
  text: string;
  words: QueryWord[];
  /** Matches a title or id that is the whole query. */
  exact: string;
}

const LONGEST_ENDING = 4;
/** In Japanese, a word of one character. */
const LONE_KANJI = /(?<=^|\p{sc=Hiragana})\p{sc=Han}(?=\p{sc=Hiragana})/gu;

function spacedWord(placed: Placed): SpacedWord {
  const { whole, parts, humps, dotted } = shapeOf(placed.written);
  const telling = parts.filter((part) => part.length > 1 && !isFiller(part, false));
  const loose = [...(parts.length > 1 ? telling.map(englishStem) : []), ...humps];
  if (whole === 'dotnet' || (dotted === DOT_NET && parts.length === 1))
    return { ...placed, term: DOT_NET, parts: [], loose: [] };
  if (dotted && parts.length === 1) return { ...placed, term: dotted, parts: [englishStem(whole)], loose };
  // The parts of Node.js, e-mail and to-do are not the word when they stand apart.
  const isOneName = (parts.length === 2 && placed.written.includes('.')) || /^\p{L}$/u.test(parts[0] ?? '');
  const isPhrase = parts.length > 1 && telling.length > 0 && !isOneName;
  return { ...placed, term: englishStem(whole), parts: isPhrase ? parts.map(englishStem) : [], loose };
}

/** Whether a word's pairs may run on into the next: a particle shows that it has ended. */
const runsOn = (word: string, next: string): boolean =>
  isUnspaced(word) && isUnspaced(next) && koreanStem(word) === word;

function unspacedWord(placed: Placed, before: string, after: string): UnspacedWord {
  const { written } = placed;
  const letters = [...written];
  const { length } = letters;
  const stem = [...koreanStem(written)];
  if (stem.length === 1) {
    return {
      ...placed,
      length,
      loose: [],
      pieces: [{ term: stem.join(''), from: 0, to: length, isOwn: true }],
    };
  }
  function withEnding(end: number): number {
    let to = Math.min(length, end + LONGEST_ENDING);
    while (to > end && !isFiller(letters.slice(end, to).join(''), true)) to--;
    return to;
  }
  // One pair past a compound's stem, since the 도 of 회전속도 only looks like a particle.
  const pieces = letters.slice(1, stem.length > 2 ? stem.length + 1 : stem.length).map((letter, from) => ({
    term: letters[from] + letter,
    from,
    to: from + 2 === stem.length ? length : withEnding(from + 2),
    isOwn: from + 2 <= stem.length,
  }));
  const bridge = (left: string, right: string, from: number): Piece[] =>
    runsOn(left, right)
      ? [{ term: `${[...left].at(-1)}${[...right][0]}`, from, to: from + 1, isOwn: false }]
      : [];
  return {
    ...placed,
    length,
    pieces: [...bridge(before, written, 0), ...pieces, ...bridge(written, after, length - 1)],
    loose: written.match(LONE_KANJI) ?? [],
  };
}

export function parseQuery(typed: string): Query {
  const text = normalized(typed);
  const all = placedWords(text);
  const telling = all.filter(
    ({ written }, at) => !isFiller(foldWord(written), !isUnspaced(all[at - 1]?.written ?? written)),
  );
  const words = (telling.length > 0 ? telling : all).map((word, at, kept) =>
    isUnspaced(word.written)
      ? unspacedWord(word, kept[at - 1]?.written ?? '', kept[at + 1]?.written ?? '')
      : spacedWord(word),
  );
  return { text, words, exact: exactTerm(text) };
}

const termsOfWord = (word: QueryWord): string[] => [
  ...('pieces' in word ? word.pieces.map(({ term }) => term) : [word.term, ...word.parts]),
  ...word.loose,
];

export const termsOfQuery = ({ words, exact }: Query): string[] => [
  ...new Set([...words.flatMap(termsOfWord), exact]),
];
