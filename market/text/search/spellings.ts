// The words that a slip can be corrected to.
import type { Spellings } from '../../../contract/published/search.schema.ts';
import type { Inverted } from './build-index.ts';
import type { SearchDoc } from './postings.ts';
import { isFiller, koreanStem } from './stem.ts';
import { isUnspaced, KATAKANA_RUN } from './terms.ts';
import { normalized, shapeOf, writtenWords } from './words.ts';

/** Of one use in a title, in a leading property, and elsewhere. */
const USE_WEIGHTS = { title: 100, lead: 20, rest: 2 };
/** Of a piece of a Korean compound, which may be no word at all. */
const PIECE_WEIGHT = 1;
const MOST_SYLLABLES = 10;
const MOST_PIECE_SYLLABLES = 6;
const HANGUL = /^\p{sc=Hangul}+$/u;
/** Not numbers, hashes or names with a sign: `C#` is no slip for `F#`. */
const SPACED_SPELLING = /^[\p{L}\p{M}]{3,30}\d?$/u;

function isSpelling(word: string): boolean {
  if (!isUnspaced(word)) return SPACED_SPELLING.test(word);
  return word.length >= (HANGUL.test(word) ? 2 : 3) && word.length <= MOST_SYLLABLES;
}

function formsOf(word: string): string[] {
  if (isUnspaced(word)) return [word, koreanStem(word), ...(word.match(KATAKANA_RUN) ?? [])];
  const { whole, parts, humps } = shapeOf(word);
  const forms = [...(parts.length === 2 ? [whole] : []), ...parts, ...humps];
  return [...forms, ...forms.flatMap((form) => /^(.{3,}[^siu])(?<!ie)s$/.exec(form)?.[1] ?? [])];
}

/** Its runs of syllables, since 회전율 is typed for 재고자산회전율. */
function piecesOf(compound: string): string[] {
  const pieces: string[] = [];
  for (let from = 0; from < compound.length; from++) {
    const last = Math.min(compound.length, from + MOST_PIECE_SYLLABLES);
    for (let to = from + 2; to <= last; to++) pieces.push(compound.slice(from, to));
  }
  return pieces;
}

/** A title's neighbouring Korean words as one, since 재고회전율 is typed for 재고 회전율. */
function compoundsOf(title: string): string[] {
  return (normalized(title).match(/[가-힣]+(?: [가-힣]+)+/g) ?? []).flatMap((phrase) =>
    phrase.split(' ').flatMap((first, at, words) => {
      const rest = words.slice(at + 1).join('');
      const most = Math.min(rest.length, MOST_SYLLABLES - first.length);
      return Array.from({ length: Math.max(0, most) }, (_, more) => first + rest.slice(0, more + 1));
    }),
  );
}

/** Each with a weight that grows with its use. Those of several indexes add up to those of one. */
export function spellingsOf(
  docs: readonly SearchDoc[],
  { chunks, uses }: Omit<Inverted, 'postings'>,
): Spellings {
  const weights = new Map<string, number>();
  function add(forms: string[], weight: number): void {
    for (const form of new Set(forms)) weights.set(form, (weights.get(form) ?? 0) + weight);
  }
  for (const [at, chunk] of chunks.entries()) {
    const [title = 0, lead = 0, rest = 0] = uses.map((field) => field[at]);
    const weight = title * USE_WEIGHTS.title + lead * USE_WEIGHTS.lead + rest * USE_WEIGHTS.rest;
    const leading = title + lead;
    for (const word of writtenWords(chunk)) {
      add(formsOf(word), weight);
      if (leading > 0 && HANGUL.test(word)) add(piecesOf(koreanStem(word)), leading * PIECE_WEIGHT);
    }
  }
  for (const { title } of docs) add(compoundsOf(title), PIECE_WEIGHT);
  return [...weights].filter(([word]) => isSpelling(word) && !isFiller(word, false));
}
