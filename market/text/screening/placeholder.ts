import { anyOf } from './pattern.ts';

const STAND_IN = anyOf(
  /[xX]{6}|\*{3}|\.{3}|REDACTED|EXAMPLE(?:KEY)?$/,
  /(?:^|[_-])(?:your|YOUR|[Pp]laceholder|PLACEHOLDER|redacted|change[_-]?me|CHANGE[_-]?ME|replace[_-]?(?:me|with)|REPLACE|INSERT)|[_-](?:here|HERE)$/,
  /\{[A-Za-z][A-Za-z_-]{2,30}\}|<[A-Za-z][A-Za-z_-]{2,30}>/,
  /^[<[{(%]|^\$(?:[{(]|[A-Z_][A-Z\d_]*$|[a-z_]+$|env:)/,
);

/** Whether a value shaped like a credential only shows where one would go. */
export const isPlaceholder = (value: string): boolean => STAND_IN.test(value);
