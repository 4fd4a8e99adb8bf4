// Zips written field by field, so that a test can make any of them wrong.
import { constants, crc32, deflateRawSync } from 'node:zlib';

export interface RawEntry {
  name: string | Uint8Array;
  content?: string | Uint8Array;
  /** Unix's, with the type. Without it the entry is one from Windows. */
  mode?: number;
  flags?: number;
  /** 0 stores, and 8 deflates. */
  method?: number;
  extra?: Uint8Array;
  /** In place of the true values. `data` is what stands in the archive for the content. */
  size?: number;
  crc?: number;
  data?: Uint8Array;
  offset?: number;
}

const UTF8_FLAG = 0x800;

/** Little-endian numbers, each with its width in bytes. */
function fields(...values: [number, number][]): Buffer {
  const bytes = Buffer.alloc(values.reduce((sum, [, width]) => sum + width, 0));
  let at = 0;
  for (const [value, width] of values) at = bytes.writeUIntLE(value, at, width);
  return bytes;
}

export function rawZip(entries: RawEntry[]): Uint8Array {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let length = 0;
  for (const entry of entries) {
    const name = Buffer.from(entry.name);
    const content = Buffer.from(entry.content ?? '');
    const {
      method = content.length > 0 ? 8 : 0,
      flags = UTF8_FLAG,
      extra = Buffer.alloc(0),
      mode = 0,
    } = entry;
    const { size = content.length, crc = crc32(content), offset = length } = entry;
    const data = entry.data ?? (method === 8 ? deflateRawSync(content) : content);
    const shared = Buffer.concat([
      fields([20, 2], [flags, 2], [method, 2], [0, 2], [0x21, 2]),
      fields([crc, 4], [data.length, 4], [size, 4], [name.length, 2]),
    ]);
    if (entry.offset === undefined) {
      const local = Buffer.concat([fields([0x04034b50, 4]), shared, fields([0, 2]), name, data]);
      body.push(local);
      length += local.length;
    }
    const rest = fields([extra.length, 2], [0, 6], [mode * 2 ** 16, 4], [offset, 4]);
    directory.push(fields([0x02014b50, 4], [20, 1], [mode ? 3 : 0, 1]), shared, rest, name, extra);
  }
  const listing = Buffer.concat(directory);
  const count = entries.length;
  const end = fields(
    [0x06054b50, 4],
    [0, 4],
    [count, 2],
    [count, 2],
    [listing.length, 4],
    [length, 4],
    [0, 2],
  );
  return new Uint8Array(Buffer.concat([...body, listing, end]));
}

/** A sound archive. A path that ends in a slash is a folder. */
export function zipOf(
  files: Record<string, string | Uint8Array>,
  options: { executable?: string[] } = {},
): Uint8Array {
  const modeOf = (name: string): number =>
    name.endsWith('/') ? 0o040755 : options.executable?.includes(name) ? 0o100755 : 0o100644;
  return rawZip(Object.entries(files).map(([name, content]) => ({ name, content, mode: modeOf(name) })));
}

/** Info-ZIP's field that gives `name` for an entry whose own name is `raw`, in some code page. */
export function unicodeField(raw: Uint8Array, name: string): Uint8Array {
  const text = Buffer.from(name);
  return Buffer.concat([fields([0x7075, 2], [5 + text.length, 2], [1, 1], [crc32(raw), 4]), text]);
}

/** Deflated data of about a thousandth of the `mebibytes` of zeros that it inflates to. */
export function bombData(mebibytes: number): Uint8Array {
  const block = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array(mebibytes).fill(block), deflateRawSync(Buffer.alloc(0))]);
}
