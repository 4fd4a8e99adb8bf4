const MAX_HEADER_LENGTH = 300;
const ATTRIBUTION_START = /^(?:On\s.*\d|\d{4}\s?[년.-]\s?\d)/;
const ATTRIBUTION_END = /(?:wrote|작성|썼습니다)\s?:$/;
const SEPARATOR =
  /^-{2,}\s?(?:original message|forwarded message|원본 (?:메시지|메일)|전달된 (?:메시지|메일))\s?-{2,}$/i;
const SENDER = /^\**(?:from|보낸\s?사람)\s?:/i;
const OTHER_HEADER = /^\**(?:sent|subject|cc|보낸\s?날짜|받는\s?사람|제목)\s?:/i;

const isQuoted = (line: string): boolean => line.startsWith('>');

/** How many lines the "On Monday, Sam wrote:" at `at` takes. Mail programs wrap it. */
function attributionLength(lines: readonly string[], at: number): number {
  if (!ATTRIBUTION_START.test(lines[at] ?? '')) return 0;
  return lines.slice(at, at + 2).findIndex((line) => ATTRIBUTION_END.test(line)) + 1;
}

function startsCopy(lines: readonly string[], at: number): boolean {
  const line = lines[at] ?? '';
  if (line.length > MAX_HEADER_LENGTH) return false;
  if (SEPARATOR.test(line)) return true;
  if (SENDER.test(line)) return lines.slice(at + 1, at + 4).some((next) => OTHER_HEADER.test(next));
  const length = attributionLength(lines, at);
  if (length === 0) return false;
  // A reply written below or between the quoted lines is the writer's own text.
  const rest = lines.slice(at + length).filter(Boolean);
  return !isQuoted(rest[0] ?? '') || rest.every(isQuoted);
}

/** The index of the line where the trailing copy of an earlier e-mail starts, or -1. */
export function emailCopyStart(lines: readonly string[]): number {
  const trimmed = lines.map((line) => line.trim());
  return trimmed.findIndex((line, at) => line !== '' && startsCopy(trimmed, at));
}
