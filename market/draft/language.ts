import type { Language } from '../../contract/terms.ts';

const NOT_PROSE = /`[^`\n]*`|https?:\/\/\S+/g;
const SAMPLE_LENGTH = 8000;
/** Korean writers use many English terms, and English writers few Korean ones. */
const KOREAN_SHARE = 0.2;

export function detectLanguage(text: string): Language {
  const prose = text.slice(0, SAMPLE_LENGTH).normalize('NFC').replace(NOT_PROSE, ' ');
  const korean = prose.match(/[가-힣]+/g)?.length ?? 0;
  if (korean === 0) return 'en';
  const english = prose.match(/[A-Za-z][\w.-]+/g)?.length ?? 0;
  return korean / (korean + english) >= KOREAN_SHARE ? 'ko' : 'en';
}
