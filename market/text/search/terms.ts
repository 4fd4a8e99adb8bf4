// The plain way to cut text into terms. Korean glues words together, so it is cut into overlapping pairs.
// Stored sketches and drafts depend on it. What only a search needs is in words.ts.

export const UNSPACED = '\\p{sc=Hangul}\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー';
const WORD = new RegExp(`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
/** In Japanese, a borrowed word. */
export const KATAKANA_RUN = /[\p{sc=Katakana}ー]+/gu;
export const CAMEL_HUMP = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
/** Longer runs are hashes or noise; their start finds them. */
const TERM_LENGTH = 40;

export const isUnspaced = (word: string): boolean => STARTS_UNSPACED.test(word);

/** Runs of letters and digits in one kind of script, in their own letter case. */
export const wordsOf = (text: string): string[] => text.normalize('NFKC').match(WORD) ?? [];

export const foldWord = (word: string): string => word.toLowerCase().slice(0, TERM_LENGTH);

export function bigrams(word: string): string[] {
  const letters = [...word];
  return letters.length < 2 ? letters : letters.slice(1).map((letter, at) => letters[at] + letter);
}

/** A word's pairs of syllables, or the word with its camelCase parts. */
export function termsOfWord(word: string): string[] {
  if (isUnspaced(word)) return bigrams(word);
  const parts = word.split(CAMEL_HUMP);
  return (parts.length > 1 ? [word, ...parts] : parts).map(foldWord);
}

/** With its last syllable too, every syllable of a word starts a term, so a prefix search finds it. */
export function indexTermsOfWord(word: string): string[] {
  const terms = termsOfWord(word);
  return isUnspaced(word) && word.length > 1 ? [...terms, ...[...word].slice(-1)] : terms;
}

/** Whether a query term also matches the longer terms that start with it. */
export const matchesAsPrefix = (term: string): boolean =>
  isUnspaced(term) ? term.length === 1 : term.length >= 3 && /^\p{L}/u.test(term);

/** Reads texts that share most of their words, working each word out once. */
export function createReader<T>(read: (word: string) => T[]): (text: string) => T[] {
  const known = new Map<string, T[]>();
  return (text) => {
    const all: T[] = [];
    for (const chunk of text.split(/\s/)) {
      let items = known.get(chunk);
      if (!items) {
        items = wordsOf(chunk).flatMap(read);
        known.set(chunk, items);
      }
      for (const item of items) all.push(item);
    }
    return all;
  };
}
