// What a form or our template put in a post, and its author did not write.

import { holdsPlaceholder, withoutPlaceholders } from '../draft/placeholders.ts';
import { outsideFences } from '../text/markdown/fences.ts';
import { headingOf } from '../text/markdown/lines.ts';

/** Null is a line that is left out. */
export type Lines = (string | null)[];

const NO_RESPONSE = /^([_*])No response\1$/;
const TICKED = /^[-*] \[[xX]\] /;
const AGREES =
  /^I(?:['’]ve| have)? (?:agree|accept|consent|confirm|understand|acknowledge|read|searched|allow)|(?:동의합|확인했습)니다\.?$/i;
const TERMS =
  /publish|licen[cs]e|terms|conduct|guidelines|existing|duplicate|market|\bCC[- ]?(?:BY|0)|공개|게시|라이선스|약관|강령|중복/i;
/** A bullet, a number or a label, perhaps with the caller that the template proposed. */
const NO_ANSWER = /^\s*(?:[-*+]|\d+[.)])?\s*(?:[^\s:：]+ ?[:：]|\*\*[^*]+\*\*:?)?\s*$/;

const isConsent = (line: string): boolean =>
  TICKED.test(line) && AGREES.test(line.replace(TICKED, '')) && TERMS.test(line);

function withoutPlaceholder(line: string): string | null {
  if (!holdsPlaceholder(line)) return line;
  const rest = withoutPlaceholders(line.trim()).trim();
  return NO_ANSWER.test(rest) ? null : line.slice(0, line.length - line.trimStart().length) + rest;
}

const isBlank = (line: string | null): boolean => line?.trim() === '';

/**
 * `lines` may already lack other things of ours, such as a Pack's link.
 * A form's heading goes too when all that stood under it has gone.
 */
export function withoutFillers(lines: Lines): Lines {
  const prose = outsideFences(lines.map((line) => line ?? '')).map((line) => line.trim());
  const isForm = prose.find(Boolean)?.startsWith('### ') ?? false;
  const hasBlankField = prose.some((line) => NO_RESPONSE.test(line));
  const kept = lines.map((line) => line && withoutPlaceholder(line));
  const starts = prose.flatMap((line, at) => (headingOf(line) ? at : []));
  for (const [index, start] of starts.entries()) {
    if (headingOf(prose[start] ?? '')?.level !== 3) continue;
    const end = starts[index + 1] ?? lines.length;
    const answer = prose.slice(start + 1, end).filter((_, at) => kept[start + 1 + at]?.trim());
    const [only = ''] = answer.length === 1 ? answer : [];
    const isFiller = NO_RESPONSE.test(only);
    // Elsewhere such a box is more likely part of a checklist.
    const mayConsent = isForm && (hasBlankField || index === 0 || end === lines.length);
    const isEmptied = answer.length === 0 && !kept.slice(start + 1, end).every(isBlank);
    if (isFiller || isEmptied || (mayConsent && answer.length > 0 && answer.every(isConsent))) {
      kept.fill(null, start, end);
    }
  }
  return kept;
}
