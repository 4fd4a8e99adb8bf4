import { linesMarked, MARKERS } from '../markers.ts';
import type { Span } from '../reveal.ts';
import type { Rule } from '../rule.ts';

const NUMBER =
  /(?<![A-Za-z\d]|\d[.-])\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?<joint> ?- ?| ?)[1-8]\d{6}(?![A-Za-z\d]|-\d)/g;
const LABEL_REACH = 80;
const OF_A_PERSON = /주민|외국인 ?등록|resident(?!-number\])|\brrn\b|jumin/i;
/** A company's registration number has the same shape, and is public. */
const OF_SOMETHING_ELSE =
  /(?:법인 ?(?:등록)? ?번호|jurir_no|corporat\w+ (?:registration )?(?:number|no)|(?:주문|송장|접수) ?번호|(?:order|invoice|tracking) (?:number|no|id))[^\d\n]{0,12}$/i;

/** Thirteen digits with no hyphen are as often a time or a bar code, so they need a label. */
export const findResidentNumbers = (text: string): Span[] =>
  [...text.matchAll(NUMBER)].flatMap(({ 0: number, index, groups }) => {
    const before = text.slice(Math.max(0, index - LABEL_REACH), index);
    const label = OF_SOMETHING_ELSE.exec(before)?.[0];
    const isPersonal = label
      ? OF_A_PERSON.test(label)
      : groups?.joint?.includes('-') || OF_A_PERSON.test(before);
    return isPersonal ? [{ start: index, end: index + number.length }] : [];
  });

/** Made up here, so that no scanner finds a number in this file. */
const fake = (joint: string): string => ['110111', '3000000'].join(joint);

export const residentNumber: Rule = {
  find: (passage) => linesMarked(passage, MARKERS.residentNumber),
  examples: {
    flagged: [`홍길동 ${fake('-')}`, `홍길동(${fake(' – ')})`, `주민등록번호: ${fake('')}`],
    clean: ['900101-1******', `법인등록번호 ${fake('-')}`, `Bar code ${fake('')}`, '접수번호 20260315000123'],
  },
};
