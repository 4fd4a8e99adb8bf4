import { cleanText } from '../../../../contract/text.ts';

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n){1,200}?)---[ \t]*$/m;
const PLAIN_NAME = /^name:[ \t]+(["']?)([\p{L}\p{N}][\p{L}\p{N} ._-]{0,199}?)\1[ \t]*$/mu;
/** A pasted skill starts early. */
const READ_LENGTH = 20_000;

/** A pasted skill's name, where that can be read without the worker's YAML parser. */
export function pastedName(text: string): string | undefined {
  const yaml = FRONT_MATTER.exec(cleanText(text.slice(0, READ_LENGTH)))?.[1] ?? '';
  return /^description:/m.test(yaml) ? PLAIN_NAME.exec(yaml)?.[2] : undefined;
}
