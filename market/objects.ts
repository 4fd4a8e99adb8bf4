import { sha256, toBytes, toText } from '../contract/text.ts';

/** Stored files by hash: snapshots, adopted texts and Packs. It holds the loaded ones and collects new ones. */
export class Objects {
  readonly added: Map<string, Uint8Array> = new Map();
  readonly #loaded = new Map<string, Uint8Array>();
  readonly #parsed = new Map<string, unknown>();

  load(stored: ReadonlyMap<string, Uint8Array>): this {
    for (const [hash, bytes] of stored) this.#loaded.set(hash, bytes);
    return this;
  }

  bytes(hash: string): Uint8Array {
    const bytes = this.added.get(hash) ?? this.#loaded.get(hash);
    if (!bytes) throw new Error(`The stored object ${hash} was not loaded.`);
    return bytes;
  }

  json<Value>(hash: string): Value {
    if (!this.#parsed.has(hash)) this.#parsed.set(hash, JSON.parse(toText(this.bytes(hash))));
    return this.#parsed.get(hash) as Value;
  }

  add(bytes: Uint8Array): string {
    const hash = sha256(bytes);
    this.added.set(hash, bytes);
    return hash;
  }

  addJson(value: unknown): string {
    return this.add(toBytes(`${JSON.stringify(value, null, 2)}\n`));
  }
}
