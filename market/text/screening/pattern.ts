// Screening's patterns are put together from named parts. Every gap is bounded, so matching stays linear.

type Part = RegExp | string;

const sourceOf = (part: Part): string => (typeof part === 'string' ? part : `(?:${part.source})`);

/** A regular expression with others placed in it. */
export const pattern = (template: TemplateStringsArray, ...parts: Part[]): RegExp =>
  new RegExp(String.raw(template, ...parts.map(sourceOf)), 'g');

export const anyOf = (...parts: RegExp[]): RegExp => new RegExp(parts.map(sourceOf).join('|'));

/** Up to `length` characters of the same sentence. */
export const gap = (length: number): string => `(?:[^\\n.!?]|[.!?](?=\\S)){0,${length}}?`;

/** Up to `count` words, each with its space. */
export const words = (count: number): string => `(?:[\\w'-]{1,24} ){0,${count}}?`;

/** Unlike `test`, keeps no state in a global expression. */
export const has = (text: string, expression: RegExp): boolean => text.search(expression) >= 0;

/** `matchAll` copies its expression, which costs more than searching a short post that has no match. */
export const matchesOf = (text: string, expression: RegExp): RegExpExecArray[] =>
  has(text, expression) ? [...text.matchAll(expression)] : [];
