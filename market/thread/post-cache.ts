import type { StoredPost, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { PostKind } from '../draft/types.ts';
import type { Drafted } from './drafted.ts';
import { type ParsedPost, parsePost } from './parsed-post.ts';
import type { Rules } from './rules.ts';

interface Cache {
  readingKey: string;
  drafts: Record<string, CachedDraft>;
}

/** Most documents start with the opening post, which the record holds already. Then only the rest is kept. */
type CachedDraft = Drafted & { followsBody?: true };

function withoutBody(draft: Drafted, { text }: StoredPost): CachedDraft {
  const { folder } = draft;
  if (!folder.document.startsWith(text)) return draft;
  return { ...draft, folder: { ...folder, document: folder.document.slice(text.length) }, followsBody: true };
}

const withBody = ({ followsBody, ...draft }: CachedDraft, { text }: StoredPost): Drafted =>
  followsBody ? { ...draft, folder: { ...draft.folder, document: text + draft.folder.document } } : draft;

const mapDrafts = (drafts: Cache['drafts'], change: (draft: CachedDraft) => CachedDraft): Cache['drafts'] =>
  Object.fromEntries(Object.entries(drafts).map(([key, draft]) => [key, change(draft)]));

type ParsedPosts = Record<string, ParsedPost>;

const keyOf = ({ hash }: Pick<StoredPost, 'hash'>, kind: PostKind): string => `${kind}:${hash}`;

const pick = <Value>(from: Record<string, Value>, keys: string[]): Record<string, Value> =>
  Object.fromEntries(keys.sort().flatMap((key) => (from[key] ? [[key, from[key]]] : [])));

/** Reads one thread's posts through its record's cache, so that only changed text is parsed. */
export class PostCache {
  readonly rules: Rules;
  /** Whether the record was last read by this Forge with these labels. */
  readonly isWarm: boolean;
  parsed = 0;
  readonly #record: ThreadRecord | undefined;
  readonly #drafts: Record<string, Drafted>;
  #loaded: ParsedPosts | undefined;
  #lastDraft = '';

  constructor(record: ThreadRecord | undefined, rules: Rules) {
    const cache = record?.cache as Cache | undefined;
    this.rules = rules;
    this.isWarm = cache?.readingKey === rules.readingKey;
    this.#record = record;
    this.#drafts =
      record && cache && this.isWarm ? mapDrafts(cache.drafts, (draft) => withBody(draft, record.body)) : {};
  }

  /** Not touched until needed: publishing seldom does, and a store may decode them only then. */
  get #readings(): ParsedPosts {
    this.#loaded ??= this.isWarm ? { ...(this.#record?.readings as ParsedPosts) } : {};
    return this.#loaded;
  }

  read(post: Pick<StoredPost, 'text' | 'hash'>, kind: PostKind): ParsedPost {
    const key = keyOf(post, kind);
    const known = this.#readings[key];
    if (known) return known;
    const reading =
      (kind === 'body' && this.rules.readAhead?.(post.text)) || parsePost(post.text, kind, this.rules);
    this.#readings[key] = reading;
    this.parsed++;
    return reading;
  }

  draft(key: string, compose: () => Drafted): Drafted {
    this.#lastDraft = key;
    this.#drafts[key] ??= compose();
    return this.#drafts[key];
  }

  /** The draft that was asked for last and the readings of these posts, in a repeatable order. */
  cached(body: StoredPost, others: readonly StoredPost[]): { cache: Cache; readings: ParsedPosts } {
    const drafts = mapDrafts(pick(this.#drafts, [this.#lastDraft]), (draft) => withoutBody(draft, body));
    return {
      cache: { readingKey: this.rules.readingKey, drafts },
      readings: pick(this.#readings, [keyOf(body, 'body'), ...others.map((post) => keyOf(post, 'comment'))]),
    };
  }
}
