import { ForgeError } from '../../contract/error.ts';
import type { Files } from '../../contract/published/publication.ts';
import { STORE_FORMAT, STORE_PATHS } from '../../contract/store/layout.ts';
import type { Manifest } from '../../contract/store/manifest.schema.ts';
import { isManifest } from '../../contract/store/manifest.validators.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { parseOrNull } from '../../contract/text.ts';
import { migrated } from '../../market/ledger/migrate.ts';
import type { Content } from './content.ts';
import { decodeRecord, fastSha256 } from './record-file.ts';
import type { Checkout, Storage } from './storage.ts';

export class DamagedStoreError extends ForgeError {
  override name = 'DamagedStoreError';
  readonly path: string;
  readonly problem: string;

  constructor(store: string, path: string, problem: string) {
    super(
      `The store (${store}) is damaged: ${path} ${problem}. Restore that file from a backup or from the branch's history; \`skill-market verify\` lists all damage.`,
    );
    this.path = path;
    this.problem = problem;
  }
}

export const withWayRound = (damage: DamagedStoreError, number: number): string =>
  `${damage.message} Meanwhile it holds no publishing back if ${number} is listed under \`withdrawn\` in the configuration.`;

export function intact<Value>(found: Value | DamagedStoreError): Value {
  if (found instanceof DamagedStoreError) throw found;
  return found;
}

export const undamaged = <Key, Value>(
  found: Iterable<[Key, Value | DamagedStoreError | undefined]>,
): Map<Key, Value> =>
  new Map(
    [...found].flatMap(([key, value]) =>
      value === undefined || value instanceof DamagedStoreError ? [] : [[key, value] as const],
    ),
  );

export interface StoredRecord {
  record: ThreadRecord;
  bytes: Buffer;
}

export interface Changes {
  /** What gives each one encoded, by discussion number. */
  records: Map<number, () => Buffer>;
  objects: Map<string, Uint8Array>;
  /** Objects that no record needs any more. */
  removed?: readonly string[];
  /** By path, what changes in the index of copies and in the upvotes. */
  index?: { files: Files; removed: readonly string[] };
}

/** The state of a store that no sync has touched. Format 1 lacks some of these keys. */
export const NEVER_SYNCED: Omit<Manifest, 'format' | 'repository' | 'threads'> = {
  categories: [],
  synced: false,
  resume: null,
  unseen: [],
  cursor: null,
  retry: [],
  writing: [],
  writes: [],
  held: [],
  writers: [],
};

/** Files that a fresh folder or branch may hold without being something else's. */
const HARMLESS = /^(?:\.git(?:keep|ignore|attributes)|\.DS_Store|\.git\/.*)$/;

/** A market's records and objects, over one checkout. */
export class MarketStore {
  /** Null while the store is empty. */
  manifest: Manifest | null;
  readonly description: string;
  readonly #checkout: Checkout;
  #known: Set<number>;

  constructor(checkout: Checkout, description: string, manifest: Manifest | null) {
    this.#checkout = checkout;
    this.description = description;
    this.manifest = manifest;
    this.#known = new Set(manifest?.threads);
  }

  has(number: number): boolean {
    return this.#known.has(number);
  }

  /** Its next sync migrates it. Until then each record is migrated as it is read. */
  get isOutdated(): boolean {
    return this.manifest !== null && this.manifest.format < STORE_FORMAT;
  }

  requireManifest(): Manifest {
    if (this.manifest) return this.manifest;
    throw new ForgeError(
      `There is no store at ${this.description}. Check the name, or run \`skill-market sync\` first. If the store was lost, restore it.`,
    );
  }

  /** The known ones among `numbers`. A damaged record is returned as its error, so that it stops no other. */
  async records(numbers: readonly number[]): Promise<Map<number, StoredRecord | DamagedStoreError>> {
    const held = new Set(this.manifest?.held.map(({ number }) => number));
    const wanted = numbers.filter((number) => this.has(number) || held.has(number));
    const files = await this.#checkout.read(wanted.map(STORE_PATHS.record));
    // A held thread's record is restored by putting its file back.
    for (const [index, number] of wanted.entries()) if (files[index]) this.#known.add(number);
    return new Map(
      wanted.flatMap((number, index) =>
        this.has(number) ? [[number, this.#decode(number, files[index])]] : [],
      ),
    );
  }

  #decode(number: number, bytes: Buffer | undefined): StoredRecord | DamagedStoreError {
    const record = bytes && decodeRecord(bytes);
    if (bytes && record?.number === number) return { record: migrated(record), bytes };
    return this.#damaged(STORE_PATHS.record(number), bytes);
  }

  /** Each is checked against the hash that names it. */
  async objectsOrDamage(hashes: readonly string[]): Promise<Map<string, Uint8Array | DamagedStoreError>> {
    const wanted = [...new Set(hashes)];
    const files = wanted.length > 0 ? await this.#checkout.read(wanted.map(STORE_PATHS.object)) : [];
    return new Map(
      wanted.map((hash, index) => {
        const bytes = files[index];
        return [
          hash,
          bytes && fastSha256(bytes) === hash ? bytes : this.#damaged(STORE_PATHS.object(hash), bytes),
        ];
      }),
    );
  }

  async objects(hashes: readonly string[]): Promise<Map<string, Uint8Array>> {
    return new Map([...(await this.objectsOrDamage(hashes))].map(([hash, found]) => [hash, intact(found)]));
  }

  #damaged(path: string, bytes: Buffer | undefined): DamagedStoreError {
    return new DamagedStoreError(
      this.description,
      path,
      bytes ? 'does not match its checksum' : 'is missing',
    );
  }

  read(paths: readonly string[]): Promise<(Buffer | undefined)[]> {
    return this.#checkout.read(paths);
  }

  list(): Promise<string[]> {
    return this.#checkout.list();
  }

  async objectHashes(): Promise<string[]> {
    return (await this.list()).flatMap((path) => /^objects\/..\/([0-9a-f]{64})$/.exec(path)?.[1] ?? []);
  }

  isOvertaken(): Promise<boolean> {
    return this.#checkout.isOvertaken();
  }

  async commit(
    state: Omit<Manifest, 'format' | 'threads'>,
    { records, objects, removed = [], index }: Changes,
    message: string,
  ): Promise<'committed' | 'lost-race'> {
    const known = new Set([...this.#known, ...records.keys()]);
    const manifest: Manifest = { format: STORE_FORMAT, ...state, threads: [...known].sort((a, b) => a - b) };
    const files = new Map<string, Content>(index?.files);
    // Line ends must survive a checkout on Windows, or no checksum would match.
    if (!this.manifest) files.set('.gitattributes', '* -text\n');
    for (const [hash, bytes] of objects) files.set(STORE_PATHS.object(hash), bytes);
    for (const [number, bytes] of records) files.set(STORE_PATHS.record(number), bytes);
    const fields = Object.entries(manifest).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
    files.set(STORE_PATHS.manifest, `{\n${fields.join(',\n')}\n}\n`);
    const outcome = await this.#checkout.commit(files, message, [
      ...removed.map(STORE_PATHS.object),
      ...(index?.removed ?? []),
    ]);
    if (outcome === 'committed') {
      this.manifest = manifest;
      this.#known = known;
    }
    return outcome;
  }
}

/** With `threads`, the work is about those and few others, and the rest need not be fetched. */
export async function withStore<Result>(
  storage: Storage,
  { readOnly, threads }: { readOnly: boolean; threads?: readonly number[] | undefined },
  work: (store: MarketStore) => Promise<Result>,
): Promise<Result> {
  const expected = threads && [
    STORE_PATHS.manifest,
    ...threads.map(STORE_PATHS.record),
    ...threads.map(STORE_PATHS.traces),
    ...threads.map(STORE_PATHS.votes),
  ];
  const checkout = await storage.checkOut({ readOnly, expected });
  try {
    return await work(
      new MarketStore(checkout, storage.description, await readManifest(checkout, storage.description)),
    );
  } finally {
    await checkout.close();
  }
}

async function readManifest(checkout: Checkout, description: string): Promise<Manifest | null> {
  const [bytes] = await checkout.read([STORE_PATHS.manifest]);
  if (!bytes) {
    const others = (await checkout.list()).filter((path) => !HARMLESS.test(path));
    if (others.length === 0) return null;
    if (others.some((path) => path.startsWith('threads/'))) {
      throw new DamagedStoreError(description, STORE_PATHS.manifest, 'is missing');
    }
    throw new ForgeError(
      `${description} holds other files and is no store. Name a new or empty folder or branch.`,
    );
  }
  const value = parseOrNull(bytes.toString()) as { format?: unknown } | null;
  if (typeof value?.format === 'number' && value.format > STORE_FORMAT) {
    throw new ForgeError(
      `The store (${description}) has format ${value.format}, and this Forge reads up to ${STORE_FORMAT}. Upgrade skill-market-forge. Nothing was changed.`,
    );
  }
  const { unseen, writes, held } = NEVER_SYNCED;
  const manifest = value?.format === 1 ? { ...value, unseen, writes, held } : value;
  if (isManifest(manifest)) return manifest;
  throw new DamagedStoreError(description, STORE_PATHS.manifest, 'is not a valid manifest');
}
