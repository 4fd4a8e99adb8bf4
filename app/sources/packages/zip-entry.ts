// One entry of a zip's directory, as the tools that people use write it.
import { isUtf8 } from 'node:buffer';
import yauzl from 'yauzl';
import type { Listed } from '../../../market/folder/listing.ts';

export interface ZipListed extends Listed {
  executable: boolean;
  entry: yauzl.Entry;
}

const UTF8_FLAG = 0x800;
const UNIX_HOSTS = [3, 19];
const DOS_FOLDER = 0x10;
const UNIX_TYPE = 0o170000;
const UNIX_FOLDER = 0o040000;
const UNIX_LINK = 0o120000;

export function listedOf(entry: yauzl.Entry): ZipListed {
  const path = nameOf(entry);
  const { externalFileAttributes: attributes, uncompressedSize: size } = entry;
  const mode = attributes >>> 16;
  const type = mode & UNIX_TYPE;
  const isFolder =
    size === 0 && (/[/\\]$/.test(path) || type === UNIX_FOLDER || (attributes & DOS_FOLDER) !== 0);
  // An entry may have thousands, and each costs far more memory than its four bytes.
  entry.extraFields = [];
  return {
    path,
    kind: type === UNIX_LINK ? 'link' : isFolder ? 'folder' : 'file',
    size,
    executable: UNIX_HOSTS.includes(entry.versionMadeBy >> 8) && (mode & 0o100) !== 0,
    entry,
  };
}

/**
 * Info-ZIP's Unicode field, or else UTF-8 with or without its flag, which macOS leaves out. No code page is guessed:
 * other bytes become U+FFFD, and the listing refuses the name.
 */
function nameOf({ fileNameRaw: raw, extraFields }: yauzl.Entry): string {
  const name = yauzl.getFileNameLowLevel(UTF8_FLAG, raw, extraFields, false);
  const top = raw.subarray(0, Math.max(0, raw.indexOf('/')));
  if (isUtf8(top) || !name.includes('\uFFFD')) return name;
  // A top folder is taken off whatever its name, so two unreadable ones must not pass for one.
  return `\uFFFD${top.toString('hex')}${raw.subarray(top.length).toString()}`;
}
