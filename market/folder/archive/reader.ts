// How zip.js reads a package, and what it would let pass that we do not. This entry point has no WebAssembly.
import {
  configure,
  type Entry,
  type FileEntry,
  isZipFile,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  WARNING_PREPENDED_DATA,
  ZipReader,
  type ZipReaderConstructorOptions,
} from '@zip.js/zip.js/lib/zip-core-native.js';

// Its plain-JS inflater judges alike everywhere, while the built-in ones differ on bytes after a stream's end.
// A chunk inflates to 16 MiB at most, which is all that a bomb can cost.
configure({ useWebWorkers: false, useCompressionStream: false, chunkSize: 2 ** 14 });

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

const OPTIONS: ZipReaderConstructorOptions = {
  checkCrc32: true,
  checkOverlappingEntry: true,
  // These two give the name in an entry's own header, without asking that it is the same in every byte.
  checkLocalFilename: true,
  checkLocalDirectory: false,
};

const FILE_MARK = 'PK\x03\x04';
const ENTRY_MARK = 'PK\x01\x02';
const ENTRY_BYTES = 46;

const holds = (zip: Uint8Array, at: number, mark: string): boolean =>
  utf8.decode(zip.subarray(at, at + mark.length)) === mark;

/** Whether it begins or ends as a zip does. */
export const looksLikeZip = async (zip: Uint8Array): Promise<boolean> =>
  holds(zip, 0, FILE_MARK) || isZipFile(new Uint8ArrayReader(zip)).catch(() => false);

/** Throws if the list is damaged, or leaves out a part of the archive. */
export async function* entriesOf(zip: Uint8Array): AsyncGenerator<Entry> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), OPTIONS);
  const entries = reader.getEntriesGenerator({
    // No code page is guessed: other bytes become U+FFFD.
    decodeText: (bytes) => utf8.decode(bytes),
    // The listing judges names, and says why it refuses one.
    filenameValidation: 'tolerant',
    maxAppendedDataSize: 0,
  });
  let listedBytes = 0;
  for await (const entry of entries) {
    // An archive can hold millions of extra fields, each parsed into an object.
    entry.extraField?.clear();
    listedBytes +=
      ENTRY_BYTES + entry.rawFilename.length + entry.rawExtraField.length + entry.rawComment.length;
    yield entry;
  }
  // The library's own warning of a low count is also given for a sound Zip64 archive.
  const isMiscounted = holds(zip, (reader.directoryOffset ?? 0) + listedBytes, ENTRY_MARK);
  if (isMiscounted || reader.warnings?.some(({ reason }) => reason === WARNING_PREPENDED_DATA)) {
    throw new Error('A part of the archive is not listed');
  }
}

/** The entries at these places of a list that `entriesOf` has read whole. */
export async function entriesAt(zip: Uint8Array, places: ReadonlySet<number>): Promise<Map<number, Entry>> {
  const found = new Map<number, Entry>();
  let index = 0;
  for await (const entry of entriesOf(zip)) {
    if (places.has(index)) found.set(index, entry);
    if (found.size === places.size) break;
    index++;
  }
  return found;
}

/** Throws unless the bytes have the stated size and checksum, and are shared with no entry read before. */
export async function contentOf(entry: Entry): Promise<Uint8Array> {
  // Some tools call an empty file deflated, and write no stream for it.
  const isEmpty = entry.compressedSize === 0 && entry.uncompressedSize === 0 && entry.crc32 === 0;
  // One that is marked as a folder and yet has bytes is read too.
  const bytes = await (entry as FileEntry).getData(new Uint8ArrayWriter(), { passThrough: isEmpty });
  const { rawFilename = new Uint8Array(), extraField } = entry.localDirectory ?? {};
  extraField?.clear();
  if (lettersOf(rawFilename) !== lettersOf(entry.rawFilename)) throw new Error('The name is damaged');
  return bytes;
}

/** No checksum covers a name, but it is written twice. Tools differ only in slashes and code pages. */
const lettersOf = (name: Uint8Array): string =>
  utf8.decode(name.filter((byte) => byte < 0x80)).replace(/[/\\]/g, '');
