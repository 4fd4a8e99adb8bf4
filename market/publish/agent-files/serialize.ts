import { zipSync } from 'fflate';
import { stringify } from 'yaml';
import type { Files } from '../../../contract/published/publication.ts';
import { toBytes } from '../../../contract/text.ts';

/**
 * What a client acts on wherever it stands in a SKILL.md, even in a code block: !`command` is run,
 * @path is attached, $1 and ${NAME} are replaced, --- ends the front matter. And what a reader cannot see.
 */
const ACTIVE = /!(?=`)|`(?=``)|(?<!\w)@|\$(?=[\w{])|-(?=--)|[^\P{Cc}\n]|[\p{Cf}\u2028\u2029]/gu;

function escapeYaml(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16);
  return hex.length > 4 ? `\\U${hex.padStart(8, '0')}` : `\\u${hex.padStart(4, '0')}`;
}

/** Each string is quoted on one line, so escapes keep its value exact and it can start no line of its own. */
export const toYaml = (value: object): string =>
  stringify(value, {
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
    lineWidth: 0,
  }).replace(ACTIVE, escapeYaml);

export const toJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** A zip holds local time, and a time with no zone is read as local, so it is the same everywhere. */
const ZIP_TIME = '2000-01-01T12:00:00';

/** Made on Unix, with the mode of a file that anyone may run. */
const EXECUTABLE = { os: 3, attrs: 0o100755 * 2 ** 16 };

/** Stored, not compressed: a new compressor must not change a published digest. */
export const toZip = (files: Files, executable: readonly string[]): Uint8Array =>
  zipSync(
    Object.fromEntries(
      [...files].map(([path, content]) => [
        path,
        [toBytes(content), executable.includes(path) ? EXECUTABLE : {}],
      ]),
    ),
    { level: 0, mtime: ZIP_TIME },
  );

export const under = (folder: string, files: Files): Files =>
  new Map([...files].map(([path, content]) => [`${folder}/${path}`, content]));
