// What one `init` leaves for the next: its flags, and how to tell its own workflows from edited ones.
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { LANGUAGES, type Language } from '../../contract/terms.ts';
import { cleanText, parseOrNull, sha256 } from '../../contract/text.ts';
import { readIfFile } from '../store/directory-files.ts';

export const MEMORY_PATH = '.github/skill-market-init.json';

/** Paths are relative to the repository's root. */
export interface Flags {
  action?: string;
  repo?: string;
  config?: string;
  catalog?: string;
  language?: Language;
  embed?: string;
  app?: boolean;
  publishPrivate?: boolean;
}

export interface Memory {
  flags: Flags;
  /** By file name, the checksum of each workflow as it was written. */
  workflows: Record<string, string>;
}

const ABOUT = 'Written by `skill-market init`, which reads it when it runs again. Commit it.';
const SWITCHES = ['app', 'publishPrivate'];

export const textAt = (root: string, path: string): string | undefined => {
  const bytes = readIfFile(join(root, path));
  return bytes && cleanText(bytes.toString());
};

export function readMemory(root: string): Memory | undefined {
  const text = textAt(root, MEMORY_PATH);
  if (text === undefined) return undefined;
  const { flags, workflows } = (parseOrNull(text) ?? {}) as Partial<Memory>;
  if (flags && workflows && Object.entries(flags).every(isFlag)) return { flags, workflows };
  throw new ForgeError(
    `${MEMORY_PATH} is damaged. Restore it, or delete it and run init with all of its flags.`,
  );
}

const isFlag = ([name, value]: [string, unknown]): boolean =>
  name === 'language'
    ? LANGUAGES.includes(value as Language)
    : typeof value === (SWITCHES.includes(name) ? 'boolean' : 'string');

export const memoryText = (memory: Memory): string =>
  `${JSON.stringify({ about: ABOUT, ...memory }, null, 2)}\n`;

const USES = /uses: ['"]?([^\s'"]+).*/g;
const withoutRef = (action: string): string => action.replace(/@.*/, '');

export const usedIn = (workflow: string): string[] =>
  [...workflow.matchAll(USES)].map(([, used = '']) => used);

/** Moving `action` or one of GitHub's to another release is no edit, so their refs and versions do not count. */
export const checksumOf = (workflow: string, action: string | undefined): string =>
  sha256(
    cleanText(workflow)
      .replace(USES, (line, used) => {
        const name = withoutRef(used);
        if (action && name === withoutRef(action)) return 'uses: ACTION';
        return name.startsWith('actions/') ? `uses: ${name}` : line;
      })
      .trim(),
  );
