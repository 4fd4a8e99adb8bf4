import { LANGUAGES, type Language } from '../../contract/terms.ts';
import { DETECTION } from '../words/tables/detection.ts';

const NOT_PROSE = /`[^`\n]*`|https?:\/\/\S+/g;
const SAMPLE_LENGTH = 8000;

/** Of the languages that reach their share, the one with most words; otherwise English. */
export function detectLanguage(text: string): Language {
  const prose = text.slice(0, SAMPLE_LENGTH).normalize('NFC').replace(NOT_PROSE, ' ');
  const count = (language: Language): number => prose.match(DETECTION[language].words)?.length ?? 0;
  const english = count('en');
  const reached = LANGUAGES.filter((language) => {
    const own = count(language);
    return own > 0 && own / (own + english) >= DETECTION[language].share;
  });
  return reached.sort((a, b) => count(b) - count(a))[0] ?? 'en';
}
