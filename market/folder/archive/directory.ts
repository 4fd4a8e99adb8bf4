// The records of a zip, as PKWARE's APPNOTE lays them out. The libraries that give modes and checksums need Node.

export interface ZipEntry {
  name: Uint8Array;
  /** The system that made it. */
  host: number;
  flags: number;
  method: number;
  crc: number;
  packedSize: number;
  size: number;
  attributes: number;
  /** Of its local header. */
  offset: number;
  /** Info-ZIP's field that gives the name in UTF-8. */
  unicodeName: Uint8Array | undefined;
}

const SIGNATURES = {
  local: 0x04034b50,
  entry: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator64: 0x07064b50,
};

const END_BYTES = 22;
const LOCATOR_BYTES = 20;
const ENTRY_BYTES = 46;
const LOCAL_BYTES = 30;
const MAX_COMMENT_BYTES = 0xffff;
const ZIP64_FIELD = 0x0001;
const UNICODE_FIELD = 0x7075;
/** Stands for a number that is in the Zip64 field. */
const ELSEWHERE = 0xffffffff;

/** Like every reader here, it throws past the end. */
function slice(bytes: Uint8Array, at: number, length: number): Uint8Array {
  if (at < 0 || at + length > bytes.length) throw new RangeError('The archive is cut short');
  return bytes.subarray(at, at + length);
}

export function numberAt(bytes: Uint8Array, at: number, width: 2 | 4 | 8): number {
  if (at < 0 || at + width > bytes.length) throw new RangeError('The archive is cut short');
  let value = 0;
  for (let place = width - 1; place >= 0; place--) value = value * 256 + (bytes[at + place] ?? 0);
  return value;
}

export const holds = (zip: Uint8Array, at: number, record: keyof typeof SIGNATURES): boolean =>
  at >= 0 && at + 4 <= zip.length && numberAt(zip, at, 4) === SIGNATURES[record];

export interface Directory {
  start: number;
  count: number;
}

/** Throws unless the bytes end as a zip of one part does. */
export function directoryOf(zip: Uint8Array): Directory {
  let end = zip.length - END_BYTES;
  const earliest = Math.max(0, end - MAX_COMMENT_BYTES);
  while (end >= earliest && !holds(zip, end, 'end')) end--;
  if (end < earliest || end + END_BYTES + numberAt(zip, end + 20, 2) !== zip.length) {
    throw new Error('The archive has no end record');
  }
  if (!holds(zip, end - LOCATOR_BYTES, 'locator64')) {
    if (numberAt(zip, end + 4, 2) !== 0) throw new Error('The archive has several parts');
    return { count: numberAt(zip, end + 10, 2), start: numberAt(zip, end + 16, 4) };
  }
  const end64 = numberAt(zip, end - LOCATOR_BYTES + 8, 8);
  if (!holds(zip, end64, 'end64') || numberAt(zip, end64 + 16, 4) !== 0) {
    throw new Error('The archive has no Zip64 end record');
  }
  return { count: numberAt(zip, end64 + 32, 8), start: numberAt(zip, end64 + 48, 8) };
}

/** The first of an entry's extra fields that has this id. */
function fieldOf(extra: Uint8Array, id: number): Uint8Array | undefined {
  for (let at = 0; at + 4 <= extra.length; ) {
    const end = at + 4 + numberAt(extra, at + 2, 2);
    if (end > extra.length) throw new RangeError('An extra field is cut short');
    if (numberAt(extra, at, 2) === id) return extra.subarray(at + 4, end);
    at = end;
  }
}

function entryAt(zip: Uint8Array, at: number): { entry: ZipEntry; next: number } {
  if (!holds(zip, at, 'entry')) throw new Error('An entry is missing');
  const read = (place: number, width: 2 | 4): number => numberAt(zip, at + place, width);
  const name = slice(zip, at + ENTRY_BYTES, read(28, 2));
  const extra = slice(zip, at + ENTRY_BYTES + name.length, read(30, 2));
  const zip64 = fieldOf(extra, ZIP64_FIELD);
  let taken = 0;
  const wide = (place: number): number =>
    zip64 && read(place, 4) === ELSEWHERE ? numberAt(zip64, 8 * taken++, 8) : read(place, 4);
  const entry = {
    name,
    host: read(4, 2) >> 8,
    flags: read(8, 2),
    method: read(10, 2),
    crc: read(16, 4),
    attributes: read(38, 4),
    // In the order of the Zip64 field.
    size: wide(24),
    packedSize: wide(20),
    offset: wide(42),
    unicodeName: fieldOf(extra, UNICODE_FIELD),
  };
  return { entry, next: at + ENTRY_BYTES + name.length + extra.length + read(32, 2) };
}

export function* entriesOf(zip: Uint8Array, { start, count }: Directory): Generator<ZipEntry> {
  let at = start;
  for (let read = 0; read < count; read++) {
    const { entry, next } = entryAt(zip, at);
    yield entry;
    at = next;
  }
  // A count that is too low would drop the rest with no word.
  if (at > zip.length || holds(zip, at, 'entry')) throw new Error('The entries are miscounted');
}

/** The name and the packed bytes that stand where an entry points, and where those end. */
export function localOf(
  zip: Uint8Array,
  { offset, packedSize }: ZipEntry,
): { name: Uint8Array; data: Uint8Array; end: number } {
  if (!holds(zip, offset, 'local')) throw new Error('A header is missing');
  const name = slice(zip, offset + LOCAL_BYTES, numberAt(zip, offset + 26, 2));
  const start = offset + LOCAL_BYTES + name.length + numberAt(zip, offset + 28, 2);
  return { name, data: slice(zip, start, packedSize), end: start + packedSize };
}
