// Made-up words that are as unevenly common as real ones.
import type { Language } from '../contract/terms.ts';

const VOCABULARY = 8000;
const SYLLABLES = [
  ...'가간감강개거검결경계고공과관교구국권규금기내노단대도동등라량력로료류리마매명모무문물미발방배법변보부분비사산상생서석선성세소수시식신실안약양업여역연영예요용원위유율이익인일입자장재적전점정제조종주중증지진차채체초총추출치통투판평표품학한합해행현형화환회효',
];
const LATIN = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va wel xon yar zen str com pro ing'.split(' ');
const PARTICLES = ['', '', '', '을', '의', '에서', '이'];

export interface Vocabulary {
  word: (language: Language) => string;
  /** Korean words take particles here. */
  text: (language: Language, words: number) => string;
}

export function madeUpVocabulary(random: () => number): Vocabulary {
  const pick = (items: string[]): string => items[Math.floor(random() * items.length)] ?? '';
  const wordsOf = (parts: string[]): string[] =>
    Array.from({ length: VOCABULARY }, () =>
      Array.from({ length: 2 + Math.floor(random() * 3) }, () => pick(parts)).join(''),
    );
  const known = { ko: wordsOf(SYLLABLES), en: wordsOf(LATIN) };
  // Zipf's law, without the twenty commonest words, which a query leaves out.
  const word = (language: Language): string =>
    known[language === 'ko' ? 'ko' : 'en'][Math.floor(20 * (VOCABULARY / 20) ** random())] ?? '';
  const inflected = (language: Language): string =>
    word(language) + (language === 'ko' ? pick(PARTICLES) : '');
  return {
    word,
    text: (language, words) => Array.from({ length: words }, () => inflected(language)).join(' '),
  };
}
