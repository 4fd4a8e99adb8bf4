// One entry of a zip's directory, as the tools that people use write it.
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Listed } from '../listing.ts';
import { crc32 } from './content.ts';
import { numberAt, type ZipEntry } from './directory.ts';

export interface ZipListed extends Listed {
  executable: boolean;
  entry: ZipEntry;
}

const UNIX_HOSTS = [3, 19];
const DOS_FOLDER = 0x10;
const UNIX_TYPE = 0o170000;
const UNIX_FOLDER = 0o040000;
const UNIX_LINK = 0o120000;
const SLASH = 0x2f;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export function listedOf(entry: ZipEntry): ZipListed {
  const path = nameOf(entry).replaceAll('\\', '/');
  const { attributes, size } = entry;
  const mode = attributes >>> 16;
  const type = mode & UNIX_TYPE;
  const isFolder =
    size === 0 && (path.endsWith('/') || type === UNIX_FOLDER || (attributes & DOS_FOLDER) !== 0);
  return {
    path,
    kind: type === UNIX_LINK ? 'link' : isFolder ? 'folder' : 'file',
    size,
    executable: UNIX_HOSTS.includes(entry.host) && (mode & 0o100) !== 0,
    entry,
  };
}

/**
 * Info-ZIP's Unicode field, or else UTF-8 with or without its flag, which macOS leaves out. No code page is guessed:
 * other bytes become U+FFFD, and the listing refuses the name.
 */
function nameOf({ name: raw, unicodeName: field }: ZipEntry): string {
  // The field has its version, the checksum of the name that it was made for, and then its own.
  const isCurrent = field && field.length > 5 && field[0] === 1 && numberAt(field, 1, 4) === crc32(raw);
  const name = utf8.decode(isCurrent ? field.subarray(5) : raw);
  const top = raw.subarray(0, Math.max(0, raw.indexOf(SLASH)));
  if (!name.includes('\uFFFD') || !utf8.decode(top).includes('\uFFFD')) return name;
  // A top folder is taken off whatever its name, so two unreadable ones must not pass for one.
  return `\uFFFD${bytesToHex(top)}${utf8.decode(raw.subarray(top.length))}`;
}
