// The index as small files, so that a browser fetches only those that its query needs.
import SearchableMap from 'minisearch/SearchableMap';
import { buildIndex, type Postings, type SearchDoc } from './postings.ts';
import { parseQuery, termsOfQuery } from './query.ts';
import { type Ranked, type Ranking, type RankOptions, rank } from './rank.ts';
import { isExactTerm, isUnspaced } from './terms.ts';

const HEAD_FILE = 'head.json';
const DOCS_PER_SHARD = 20;

interface Head {
  docCount: number;
  shardCount: number;
}

/** A step is the distance from the position before: small numbers, which compress well. */
type Shard = [term: string, steps: number[], impacts: number[]][];

/** A term shares its file with every prefix that a query can find it by. */
function shardFile(term: string, shardCount: number): string {
  const key = isExactTerm(term) ? term : term.slice(0, isUnspaced(term) ? 1 : 3);
  const hash = [...key].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  return `${hash % shardCount}.json`;
}

const toSteps = (positions: number[]): number[] =>
  positions.map((position, at) => position - (positions[at - 1] ?? 0));

function toPositions(steps: number[]): number[] {
  const positions: number[] = [];
  for (const step of steps) positions.push((positions.at(-1) ?? 0) + step);
  return positions;
}

/** JSON texts by file name, to be served from one folder. */
export function writeShards(docs: readonly SearchDoc[]): Map<string, string> {
  const { docCount, terms } = buildIndex(docs);
  const head: Head = { docCount, shardCount: Math.ceil((docCount + 1) / DOCS_PER_SHARD) };
  const shards = new Map(
    Array.from({ length: head.shardCount }, (_, at): [string, Shard] => [`${at}.json`, []]),
  );
  for (const [term, { positions, impacts }] of terms) {
    shards.get(shardFile(term, head.shardCount))?.push([term, toSteps(positions), impacts]);
  }
  return new Map([[HEAD_FILE, head] as const, ...shards].map(([name, data]) => [name, JSON.stringify(data)]));
}

/** Searches the files of `writeShards`, ranking as `createSearch` does. `load` gives a file's parsed JSON. */
export function openShards(
  load: (name: string) => Promise<unknown>,
): (query: string, options?: RankOptions) => Promise<Ranking<Ranked>> {
  const terms = new SearchableMap<Postings>();
  const loaded = new Set<string>();
  let head: Head | undefined;

  async function addShard(name: string): Promise<void> {
    for (const [term, steps, impacts] of (await load(name)) as Shard) {
      terms.set(term, { positions: toPositions(steps), impacts });
    }
    loaded.add(name);
  }

  return async (text, options = {}) => {
    head ??= (await load(HEAD_FILE)) as Head;
    const { docCount, shardCount } = head;
    const query = parseQuery(text);
    const names = new Set(termsOfQuery(query).map((term) => shardFile(term, shardCount)));
    await Promise.all([...names].filter((name) => !loaded.has(name)).map(addShard));
    return rank({ docCount, terms }, query, options);
  };
}
