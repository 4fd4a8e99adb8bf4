import type { StoredPost, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Drafted } from '../revision/draft.ts';
import type { Rules } from '../rules.ts';
import { type PostKind, type Reading, readText } from './reading.ts';

interface Cache {
  readingKey: string;
  readings: Record<string, Reading>;
  drafts: Record<string, Drafted>;
}

const keyOf = ({ hash }: Pick<StoredPost, 'hash'>, kind: PostKind): string => `${kind}:${hash}`;

/** Reads one thread's posts through its record's cache, so that only changed text is parsed. */
export class Reader {
  readonly rules: Rules;
  /** Whether the record was last read by this Forge with these labels. */
  readonly isWarm: boolean;
  parsed = 0;
  readonly #readings: Record<string, Reading>;
  readonly #drafts: Record<string, Drafted>;
  #lastDraft = '';

  constructor(record: ThreadRecord | undefined, rules: Rules) {
    const cache = record?.cache as Cache | undefined;
    this.rules = rules;
    this.isWarm = cache?.readingKey === rules.readingKey;
    this.#readings = this.isWarm ? { ...cache?.readings } : {};
    this.#drafts = this.isWarm ? { ...cache?.drafts } : {};
  }

  read(post: Pick<StoredPost, 'text' | 'hash'>, kind: PostKind): Reading {
    const key = keyOf(post, kind);
    const known = this.#readings[key];
    if (known) return known;
    const reading = readText(post.text, kind, this.rules);
    this.#readings[key] = reading;
    this.parsed++;
    return reading;
  }

  draft(key: string, compose: () => Drafted): Drafted {
    this.#lastDraft = key;
    this.#drafts[key] ??= compose();
    return this.#drafts[key];
  }

  /** The readings of these posts and the draft that was asked for last, in a repeatable order. */
  cache(body: StoredPost, others: readonly StoredPost[]): Cache {
    const pick = <Value>(from: Record<string, Value>, keys: string[]): Record<string, Value> =>
      Object.fromEntries(keys.sort().flatMap((key) => (from[key] ? [[key, from[key]]] : [])));
    return {
      readingKey: this.rules.readingKey,
      readings: pick(this.#readings, [keyOf(body, 'body'), ...others.map((post) => keyOf(post, 'comment'))]),
      drafts: pick(this.#drafts, [this.#lastDraft]),
    };
  }
}
