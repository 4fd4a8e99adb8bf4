// Small derived tables in the store. A damaged one reads as empty, and a full run fills it again.
import type { Files } from '../../contract/published/publication.ts';
import { compareText } from '../../contract/text.ts';
import { fastSha256 } from './record-file.ts';

type Table<Row> = Map<string, Row>;

const checksumOf = (text: string): string => fastSha256(text).slice(0, 16);

/** A checksum, then a line for each row. */
function encodeTable(table: Table<unknown>): string {
  const rows = [...table].sort(([a], [b]) => compareText(a, b));
  const text = rows.map((row) => `${JSON.stringify(row)}\n`).join('');
  return `"${checksumOf(text)}"\n${text}`;
}

/** Null if any byte is not as it was written. */
export function decodeTable<Row>(bytes: Buffer): Table<Row> | null {
  const whole = bytes.toString();
  const text = whole.slice(whole.indexOf('\n') + 1);
  if (whole !== `"${checksumOf(text)}"\n${text}`) return null;
  return new Map(JSON.parse(`[${text.trimEnd().replaceAll('\n', ',')}]`));
}

export type ReadFiles = (paths: readonly string[]) => Promise<(Buffer | undefined)[]>;

/** Rows by key, spread over files that are read only when a key in them is wanted. */
export class IndexFiles<Row> {
  readonly #read: ReadFiles;
  readonly #pathOf: (key: string) => string;
  readonly #files = new Map<string, { stored: string | undefined; table: Table<Row> }>();
  readonly #touched = new Set<string>();

  constructor(read: ReadFiles, pathOf: (key: string) => string) {
    this.#read = read;
    this.#pathOf = pathOf;
  }

  async load(keys: readonly string[]): Promise<void> {
    const paths = [...new Set(keys.map(this.#pathOf))].filter((path) => !this.#files.has(path));
    const found = paths.length > 0 ? await this.#read(paths) : [];
    for (const [at, path] of paths.entries()) {
      const bytes = found[at];
      const table = bytes ? decodeTable<Row>(bytes) : new Map();
      this.#files.set(path, { stored: bytes?.toString(), table: table ?? new Map() });
      if (!table) this.#touched.add(path);
    }
  }

  #tableOf(key: string): Table<Row> {
    const file = this.#files.get(this.#pathOf(key));
    if (!file) throw new Error(`The index file of ${key} was not loaded.`);
    return file.table;
  }

  get(key: string): Row | undefined {
    return this.#tableOf(key).get(key);
  }

  set(key: string, row: Row | undefined): void {
    if (row === undefined) this.#tableOf(key).delete(key);
    else this.#tableOf(key).set(key, row);
    this.#touched.add(this.#pathOf(key));
  }

  changes(): { files: Files; removed: string[] } {
    const files: Files = new Map();
    const removed: string[] = [];
    for (const [path, { stored, table }] of this.#files) {
      if (!this.#touched.has(path)) continue;
      const text = table.size > 0 ? encodeTable(table) : undefined;
      if (text === stored) continue;
      if (text === undefined) removed.push(path);
      else files.set(path, text);
    }
    return { files, removed };
  }
}
