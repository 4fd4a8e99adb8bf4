import { UNPRINTABLE } from '../../market/text/unprintable.ts';

/** Text that neither a terminal nor an Actions runner takes for a command. */
export const inert = (text: string): string =>
  text
    .replace(UNPRINTABLE, '\uFFFD')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [');

/** A result, on stdout. */
export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

/** Progress or an error, on stderr. */
export function warn(text: string): void {
  process.stderr.write(`${inert(text)}\n`);
}

const escapeJson = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Escapes keep the value exact, and the printed text inert. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, null, 2)
    .replace(UNPRINTABLE, escapeJson)
    .replace(/#(?=#\[)/g, escapeJson);
  process.stdout.write(`${json}\n`);
}
