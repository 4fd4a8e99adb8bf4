import type { PackCode } from '../../words/en/pack-format.ts';
import { composeHangul } from './document.ts';
import type { Reporter } from './reporter.ts';

const PATTERNS = {
  SECRET: [
    /-----BEGIN [A-Z ]*PRIVATE KEY-----/,
    /\b(AKIA[0-9A-Z]{16}|AIza[\w-]{35}|gh[pousr]_\w{36}|xox[abprs]-[\w-]{10})/,
    /(?<![\w-])sk-[\w-]{20}/,
    /(api[_-]?key|secret|token|password|비밀번호)\\?["']?\s*[:=]\s*\\?["'](?=[^\s"']*\d)[^\s"']{8,}["']/i,
  ],
  RESIDENT_ID: [/\b\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])-[1-8]\d{6}\b/],
  LOCAL_PATH: [/\b[A-Za-z]:[\\/]+Users[\\/]/, /\b[C-H]:\\+[^\s\\"]+\\/, /(?<![\w.~-])\/(Users|home)\/[^\s/]/],
  UNANSWERED: [/\[확인\s*필요/],
  EMAIL: [/[\w.+-]@(?:[\w-]+\.)+?[A-Za-z]{2}/],
  PHONE: [/\b0\d{1,2}-\d{3,4}-\d{4}\b/],
  EXTERNAL_URL: [/(src=|href=|fetch\()["']?https?:\/\//],
} satisfies Partial<Record<PackCode, RegExp[]>>;

export type PatternCode = keyof typeof PATTERNS;

export const RECORD_PATTERNS: PatternCode[] = ['SECRET', 'RESIDENT_ID', 'EMAIL', 'PHONE'];
export const PACK_PATTERNS: PatternCode[] = [...RECORD_PATTERNS, 'LOCAL_PATH', 'UNANSWERED'];

/** `lineOf` gives the line to report for a match in `lines[index]`. */
export function checkPatterns(
  lines: readonly string[],
  codes: readonly PatternCode[],
  reporter: Reporter,
  lineOf = (index: number): number => index + 1,
): void {
  for (const [index, written] of lines.entries()) {
    if (written === '') continue;
    const line = composeHangul(written);
    for (const code of codes) {
      if (PATTERNS[code].some((pattern) => pattern.test(line))) reporter.add(code, lineOf(index));
    }
  }
}
