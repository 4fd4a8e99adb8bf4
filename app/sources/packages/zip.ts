import { promisify } from 'node:util';
import { crc32, inflateRaw } from 'node:zlib';
import yauzl from 'yauzl';
import { messageOf } from '../../../contract/error.ts';
import {
  MAX_ARCHIVE_BYTES,
  MAX_LISTED_ENTRIES,
  type PackageFile,
  refused,
  type Unpacked,
} from '../../../contract/package.ts';
import { chooseFiles, isSkillFile } from '../../../market/folder/listing.ts';
import { unlessPointers } from './lfs.ts';
import { listedOf, type ZipListed } from './zip-entry.ts';

const FIRST_BYTES = 'PK\x03\x04';
const DIRECTORY_ENTRY = 'PK\x01\x02';
const STORED = 0;
const DEFLATED = 8;

const inflate = promisify(inflateRaw);

/** Never throws. The stated sizes are held to the limits first, and no file may then outgrow its own. */
export async function unpackZip(bytes: Uint8Array): Promise<Unpacked> {
  if (bytes.length > MAX_ARCHIVE_BYTES) return refused('too-large');
  const archive = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const zip = await yauzl
    .fromBufferPromise(archive, { decodeStrings: false, validateEntrySizes: false })
    .catch(() => null);
  if (!zip) return refused(archive.toString('latin1', 0, 4) === FIRST_BYTES ? 'damaged' : 'not-an-archive');

  let entries: ZipListed[];
  try {
    entries = await list(zip);
  } catch (error) {
    return refused(/encryption/.test(messageOf(error)) ? 'encrypted' : 'damaged');
  }
  const listing = chooseFiles(entries);
  if ('problem' in listing) return listing;
  // A count of entries that is too low would drop the rest with no word.
  const next = Number(zip.readEntryCursor);
  if (archive.toString('latin1', next, next + 4) === DIRECTORY_ENTRY) return refused('damaged');
  return extract(zip, archive, listing.chosen);
}

/** Past the limit only a SKILL.md is sought, which tells a package that is too large from a mere sample. */
async function list(zip: yauzl.ZipFile): Promise<ZipListed[]> {
  const entries: ZipListed[] = [];
  let hasSkillFile = false;
  for await (const entry of zip.eachEntry()) {
    const listed = listedOf(entry);
    hasSkillFile ||= isSkillFile(listed);
    if (hasSkillFile || entries.length < MAX_LISTED_ENTRIES) entries.push(listed);
    if (entries.length > MAX_LISTED_ENTRIES) break;
  }
  return entries;
}

async function extract(zip: yauzl.ZipFile, archive: Buffer, chosen: ZipListed[]): Promise<Unpacked> {
  const locked = chosen.find(({ entry }) => entry.isEncrypted());
  if (locked) return refused('encrypted', locked.path);

  const files: PackageFile[] = [];
  const taken: { start: number; end: number }[] = [];
  for (const { path, executable, entry } of chosen) {
    const header = await zip.readLocalFileHeaderPromise(entry).catch(() => null);
    if (!header || lettersOf(header.fileName) !== lettersOf(entry.fileNameRaw))
      return refused('damaged', path);
    const start = entry.relativeOffsetOfLocalHeader;
    const end = header.fileDataStart + entry.compressedSize;
    // No tool lets entries share bytes, and the same bytes could otherwise be inflated once for each.
    if (taken.some((other) => start < other.end && other.start < end)) return refused('damaged', path);
    taken.push({ start, end });
    const bytes = await decode(entry, archive.subarray(header.fileDataStart, end));
    if (bytes?.length !== entry.uncompressedSize || crc32(bytes) !== entry.crc32)
      return refused('damaged', path);
    files.push({ path, bytes: new Uint8Array(bytes), executable });
  }
  return unlessPointers(files);
}

/** No checksum covers a name, but it is written twice. Tools differ only in slashes and code pages. */
const lettersOf = (name: Buffer): string => name.toString('latin1').replace(/[/\\\x80-\xff]/g, '');

async function decode(entry: yauzl.Entry, data: Buffer): Promise<Buffer | null> {
  if (entry.compressionMethod === STORED || data.length === 0) return data;
  if (entry.compressionMethod !== DEFLATED) return null;
  return inflate(data, { maxOutputLength: Math.max(1, entry.uncompressedSize) }).catch(() => null);
}
