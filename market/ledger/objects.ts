import { ForgeError } from '../../contract/error.ts';
import type { Snapshot } from '../../contract/published/skill.schema.ts';
import { isSnapshot } from '../../contract/published/skill.validators.ts';
import type { StoredPost } from '../../contract/store/record.schema.ts';
import { isStoredPost } from '../../contract/store/record.validators.ts';
import { parseOrNull, sha256, toBytes, toText } from '../../contract/text.ts';

/** Stored files by hash: snapshots, adopted texts and Packs. It holds the loaded ones and collects new ones. */
export class Objects {
  readonly added: Map<string, Uint8Array> = new Map();
  readonly #loaded = new Map<string, Uint8Array>();
  readonly #parsed = new Map<string, unknown>();

  load(stored: ReadonlyMap<string, Uint8Array>): this {
    for (const [hash, bytes] of stored) this.#loaded.set(hash, bytes);
    return this;
  }

  has(hash: string): boolean {
    return this.added.has(hash) || this.#loaded.has(hash);
  }

  bytes(hash: string): Uint8Array {
    const bytes = this.added.get(hash) ?? this.#loaded.get(hash);
    if (!bytes) throw new Error(`The stored object ${hash} was not loaded.`);
    return bytes;
  }

  /** The one way to a stored snapshot, of whichever format. */
  snapshot(hash: string): Snapshot {
    return this.#checked(hash, isSnapshot, 'a snapshot');
  }

  /** A suggestion as it was adopted. */
  post(hash: string): StoredPost {
    return this.#checked(hash, isStoredPost, 'a post');
  }

  #checked<Value>(hash: string, isValid: (value: unknown) => value is Value, what: string): Value {
    const key = `${what} ${hash}`;
    if (!this.#parsed.has(key)) {
      const value = parseOrNull(toText(this.bytes(hash)));
      if (!isValid(value))
        throw new ForgeError(`The stored object ${hash} is not ${what}. Run: skill-market verify`);
      this.#parsed.set(key, value);
    }
    return this.#parsed.get(key) as Value;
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
