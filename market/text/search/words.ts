// How a search reads text: `C++` is not `C#`, and `café`, `e-mail` and `Node.js` are `cafe`, `email` and `nodejs`.
import { CAMEL_HUMP, foldWord, indexTermsOfWord, isUnspaced, UNSPACED } from './terms.ts';

const LETTER = `(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])`;
const JOINERS = "[-._'’‐–]";
/** Between two digits it parts them: 1.5 is not 15. */
const JOINT = `(?:(?<!\\d)${JOINERS}|${JOINERS}(?!\\d))`;
const LEADING_DOT = `(?<!${LETTER}|\\.)\\.(?=[A-Za-z])`;
/** After a longer word, `#` and `+` are punctuation, as in issue#12 and Ctrl+C. */
const SIGN = `(?<=[A-Za-z])\\+\\+|(?<=(?<!${LETTER})[A-Za-z])(?:#(?![A-Za-z])|\\+(?!${LETTER}))`;
const WORD = new RegExp(
  `[${UNSPACED}]+|(?:${LEADING_DOT})?${LETTER}+(?:${JOINT}${LETTER}+)*(?:${SIGN})?`,
  'gu',
);
const JOINER = new RegExp(JOINERS);
/** Most words are these, and need none of the above. */
const PLAIN_WORD = /^(?:[A-Za-z\d]+|[가-힣]+)$/;

const UNSEEN = /[\u00ad\u200b\u2060\ufeff]/g;
/** Those of Latin, Greek and Cyrillic, and the vowels of Hebrew and Arabic. Elsewhere a mark is part of a letter. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670]/g;
/** Letters whose accent does not come off. */
const BARE_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ħ: 'h',
  ς: 'σ',
};

/** The one name that its dot tells from a common word. Other leading dots are those of file names. */
export const DOT_NET = '.net';
const EXACT_MARK = '=';

export const normalized = (text: string): string =>
  text.normalize('NFKC').replace(UNSEEN, '').replaceAll('♯', '#');

/** Runs without a space. Splitting at a string is quicker than at a pattern. */
export const chunksOf = (text: string): string[] => text.replaceAll('\n', ' ').split(' ');

/** The words of a `normalized` text, as they are written. */
export const writtenWords = (text: string): string[] =>
  PLAIN_WORD.test(text) ? [text] : (text.match(WORD) ?? []);

export const placedWords = (text: string): { written: string; at: number }[] =>
  Array.from(text.matchAll(WORD), ({ 0: written, index: at }) => ({ written, at }));

function fold(word: string): string {
  if (!/[^ -~]/.test(word)) return foldWord(word);
  const bare = word.toLowerCase().normalize('NFD').replace(ACCENTS, '').normalize('NFC');
  return foldWord(bare.replace(/[^ -~]/g, (letter) => BARE_LETTERS[letter] ?? letter));
}

/** A word of a script that has spaces, in lower case and without accents. */
export interface Shape {
  /** Without its hyphens and dots. */
  whole: string;
  /** What stands between them. */
  parts: string[];
  /** The pieces of those parts that are in camelCase. */
  humps: string[];
  /** Its first part with the dot before it, if it has one. */
  dotted: string | null;
}

export function shapeOf(word: string): Shape {
  const written = word.split(JOINER);
  const parts = written.map(fold).filter(Boolean);
  const humps = written.flatMap((part) => {
    const pieces = /^.+\p{Lu}/u.test(part) ? part.split(CAMEL_HUMP) : [];
    return pieces.length > 1 ? pieces.map(fold) : [];
  });
  const dotted = word.startsWith('.') ? `.${parts[0]}` : null;
  return { whole: foldWord(parts.join('')), parts, humps, dotted };
}

/** All that a written word is found by. */
export function searchTermsOf(word: string): string[] {
  if (isUnspaced(word)) return indexTermsOfWord(word);
  if (/^[A-Z]?[a-z\d]+$/.test(word) && !/^dotnet\d*$/i.test(word)) return [foldWord(word)];
  const { whole, parts, humps, dotted } = shapeOf(word);
  // So that `nodejs` finds "my-node.js-app".
  const couples = parts.slice(1).map((part, at) => foldWord(parts[at] + part));
  const isDotNet = /(?:\.|\bdot)net\d*\b/i.test(word);
  return [...new Set([whole, ...parts, ...couples, ...humps, dotted ?? '', isDotNet ? DOT_NET : ''])].filter(
    Boolean,
  );
}

const ONE_SYLLABLE = '[가-힣][을를은는의에]?(?![가-힣])';
const SHORT_WORD = new RegExp(`^${ONE_SYLLABLE}`);
const BRIDGE = new RegExp(`[가-힣][ .·-](?=${ONE_SYLLABLE})|(?<![가-힣])[가-힣][ .·-](?=[가-힣])`, 'g');

/** The pairs of syllables across the spaces round a Korean word of one syllable, which has no pair of its own. */
export const bridgesIn = (text: string): string[] =>
  Array.from(text.matchAll(BRIDGE), ({ index }) => text.charAt(index) + text.charAt(index + 2));

/** A text's words once each, which find just what the text does. */
export function distinctWords(text: string): string {
  const whole = normalized(text);
  const words = new Set(bridgesIn(whole));
  for (const chunk of chunksOf(whole)) {
    if (PLAIN_WORD.test(chunk)) words.add(chunk);
    else for (const word of chunk.match(WORD) ?? []) words.add(word);
  }
  // These are no longer among their own neighbours, so nothing may bridge to them.
  return Array.from(words, (word) => (word.length < 3 && SHORT_WORD.test(word) ? `(${word})` : word)).join(
    ' ',
  );
}

/** The one term that stands for a whole title or id, whatever its case, accents, spacing and punctuation. */
export function exactTerm(text: string): string {
  const letters = writtenWords(normalized(text)).map((word) => {
    if (isUnspaced(word)) return word;
    const { parts, dotted } = shapeOf(word);
    return (dotted === DOT_NET ? '.' : '') + parts.join('');
  });
  return EXACT_MARK + letters.join('');
}

export const isExactTerm = (term: string): boolean => term.startsWith(EXACT_MARK);
