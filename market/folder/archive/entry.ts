// One entry of a zip's directory, as the tools that people use write it.
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Entry } from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Listed } from '../listing.ts';

export interface ZipListed extends Listed {
  executable: boolean;
  encrypted: boolean;
  /** Its place in the directory. The library's own entry takes kilobytes, too much to keep for each. */
  index: number;
}

const UNIX_HOSTS = [3, 19];
const OWNER_RUNS = 0o100;
const SLASH = 0x2f;

export function listedOf(entry: Entry, index: number): ZipListed {
  const path = nameOf(entry).replaceAll('\\', '/');
  const { uncompressedSize: size, unixMode = 0 } = entry;
  const isFolder = size === 0 && (entry.directory || entry.msdosAttributes?.directory || path.endsWith('/'));
  return {
    path,
    kind: entry.symlink ? 'link' : isFolder ? 'folder' : 'file',
    size,
    executable: UNIX_HOSTS.includes(entry.versionMadeBy >> 8) && (unixMode & OWNER_RUNS) !== 0,
    encrypted: entry.encrypted,
    index,
  };
}

/** The listing refuses a name that was not UTF-8, but takes off a top folder whatever its name. */
function nameOf({ filename, rawFilename: raw }: Entry): string {
  const slash = filename.indexOf('/');
  if (slash < 0 || !filename.slice(0, slash).includes('\uFFFD')) return filename;
  // Two unreadable folders must not pass for one.
  return `\uFFFD${bytesToHex(raw.subarray(0, raw.indexOf(SLASH)))}${filename.slice(slash)}`;
}
