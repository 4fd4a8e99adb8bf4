// Reads an installed folder, which may hold anything.
import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  MAX_DOCUMENT_BYTES,
  MAX_LISTED_ENTRIES,
  MAX_PACKAGE_BYTES,
  SKILL_FILE,
} from '../../../contract/package.ts';
import { toText } from '../../../contract/text.ts';
import { fileHashes } from '../../../market/lookup/audit/copy.ts';
import type { Contents } from '../../../market/lookup/audit/judge.ts';

/** Room for amendments, and for CRLF. */
const MAX_SKILL_FILE_BYTES = 16 * MAX_DOCUMENT_BYTES;
const MAX_FOLDER_BYTES = 2 * MAX_PACKAGE_BYTES;
/** A file manager leaves these in any folder that it shows. */
const LITTER = /^(?:\.DS_Store|Thumbs\.db|desktop\.ini)$/;

/** Only the start of a huge one. Null if the folder has none. */
export function readSkillText(folder: string): string | null {
  const file = join(folder, SKILL_FILE);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return null;
  const bytes = Buffer.alloc(Math.min(stats.size, MAX_SKILL_FILE_BYTES));
  const descriptor = openSync(file, 'r');
  try {
    return toText(bytes.subarray(0, readSync(descriptor, bytes)));
  } finally {
    closeSync(descriptor);
  }
}

export function readContents(folder: string): Contents {
  const contents: Contents = { files: [], isOdd: false };
  const left = { bytes: MAX_FOLDER_BYTES, entries: MAX_LISTED_ENTRIES };
  const paths = [folder];
  for (const path of paths) {
    try {
      const stats = lstatSync(path);
      if (stats.isDirectory()) {
        const entries = readdirSync(path, { withFileTypes: true });
        left.entries -= entries.length;
        if (left.entries < 0) return { ...contents, isOdd: true };
        for (const entry of entries) {
          if (!(entry.isFile() && LITTER.test(entry.name))) paths.push(join(path, entry.name));
        }
      } else if (!stats.isFile() || stats.size > left.bytes) contents.isOdd = true;
      else if (path === join(folder, SKILL_FILE)) contents.isOdd ||= stats.size > MAX_SKILL_FILE_BYTES;
      else {
        left.bytes -= stats.size;
        contents.files.push(fileHashes(readFileSync(path)));
      }
    } catch {
      // What cannot be read cannot be shown to be the market's.
      contents.isOdd = true;
    }
  }
  return contents;
}
