// The index as small files, so that a browser fetches only those that its query needs.
import MiniSearch, { type AsPlainObject } from 'minisearch';
import { buildEngine, ENGINE_OPTIONS, FIELDS, type SearchDoc } from './engine.ts';
import { parseQuery, termsOfQuery } from './query.ts';
import { type Ranked, type Ranking, type RankOptions, rank } from './rank.ts';
import { isExactTerm, isUnspaced } from './terms.ts';

const HEAD_FILE = 'head.json';
const DOCS_PER_SHARD = 20;

interface Head {
  shardCount: number;
  /** For each document, the length of each field. */
  lengths: number[][];
  averageLengths: number[];
}

/** For each term and field: the step from the previous document's position, then the count, and so on. */
type Shard = [term: string, fields: number[][]][];

/** A term shares its file with every prefix that a query can find it by. */
function shardFile(term: string, shardCount: number): string {
  const key = isExactTerm(term) ? term : term.slice(0, isUnspaced(term) ? 1 : 3);
  const hash = [...key].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  return `${hash % shardCount}.json`;
}

function pack(counts: Record<string, number> = {}): number[] {
  const positions = Object.keys(counts).map(Number);
  return positions.flatMap((position, at) => [position - (positions[at - 1] ?? 0), counts[position] ?? 0]);
}

function unpack(steps: number[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (let at = 0, position = 0; at < steps.length; at += 2) {
    position += steps[at] ?? 0;
    counts[position] = steps[at + 1] ?? 0;
  }
  return counts;
}

/** JSON texts by file name, to be served from one folder. */
export function writeShards(docs: readonly SearchDoc[]): Map<string, string> {
  const { index, fieldLength, averageFieldLength } = buildEngine(docs).toJSON();
  const shardCount = Math.ceil((docs.length + 1) / DOCS_PER_SHARD);
  const shards = new Map(Array.from({ length: shardCount }, (_, at): [string, Shard] => [`${at}.json`, []]));
  for (const [term, fields] of index) {
    shards.get(shardFile(term, shardCount))?.push([term, FIELDS.map((_, field) => pack(fields[field]))]);
  }
  const head: Head = { shardCount, lengths: Object.values(fieldLength), averageLengths: averageFieldLength };
  return new Map([[HEAD_FILE, head] as const, ...shards].map(([name, data]) => [name, JSON.stringify(data)]));
}

const toPlain = ({ lengths, averageLengths }: Head, terms: Shard): AsPlainObject => ({
  serializationVersion: 2,
  documentCount: lengths.length,
  nextId: lengths.length,
  documentIds: Object.fromEntries(lengths.map((_, position) => [position, position])),
  fieldIds: Object.fromEntries(FIELDS.map((field, at) => [field, at])),
  fieldLength: Object.fromEntries(lengths.entries()),
  averageFieldLength: averageLengths,
  storedFields: {},
  index: terms.map(([term, fields]) => [term, Object.fromEntries(fields.map(unpack).entries())]),
});

/** Searches the files of `writeShards`, ranking as `createSearch` does. `load` gives a file's parsed JSON. */
export function openShards(
  load: (name: string) => Promise<unknown>,
): (query: string, options?: RankOptions) => Promise<Ranking<Ranked>> {
  const loaded = new Map<string, unknown>();
  async function file<T>(name: string): Promise<T> {
    if (!loaded.has(name)) loaded.set(name, await load(name));
    return loaded.get(name) as T;
  }
  return async (text, options = {}) => {
    const query = parseQuery(text);
    const terms = termsOfQuery(query);
    const head = await file<Head>(HEAD_FILE);
    const names = new Set(terms.map((term) => shardFile(term, head.shardCount)));
    const shards = await Promise.all([...names].map((name) => file<Shard>(name)));
    const needed = shards.flat().filter(([term]) => terms.some((start) => term.startsWith(start)));
    return rank(MiniSearch.loadJS(toPlain(head, needed), ENGINE_OPTIONS), query, options);
  };
}
