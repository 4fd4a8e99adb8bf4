// A corpus that is read from small files, so that a search fetches only those that its query needs.
import SearchableMap from 'minisearch/SearchableMap';
import type { SearchEntry, Spellings, TermShard } from '../../../contract/published/search.schema.ts';
import type { Corpus } from './corpus.ts';
import type { Postings } from './postings.ts';
import { fileOf, keyOf } from './shard-keys.ts';

/** What a reader must know to find its way among the files. */
export type ShardLayout = Pick<SearchEntry, 'shardCount' | 'spellingFileCount' | 'crowded'>;

/** Each gives one of the files that `writeShards` made. A search may ask twice for one. */
export interface ShardLoader {
  terms(file: number): Promise<TermShard>;
  spellings(file: number): Promise<Spellings>;
}

function toPositions(steps: number[]): number[] {
  const positions: number[] = [];
  for (const step of steps) positions.push((positions.at(-1) ?? 0) + step);
  return positions;
}

/** It answers just as the whole index does. */
export function corpusInShards(layout: ShardLayout, docCount: number, load: ShardLoader): Corpus {
  const crowded = new Set(layout.crowded);
  return {
    async indexFor(wanted) {
      const terms = new SearchableMap<Postings>();
      await Promise.all(
        wanted.map(async (start) => {
          const shard = await load.terms(fileOf(keyOf(start, crowded), layout.shardCount));
          for (const [term, steps, impacts, counts] of shard) {
            if (term.startsWith(start)) terms.set(term, { positions: toPositions(steps), impacts, counts });
          }
        }),
      );
      return { docCount, terms };
    },
    async spellingsUnder(halves) {
      const files = new Set(halves.map((half) => fileOf(half, layout.spellingFileCount)));
      return [...new Map((await Promise.all([...files].map((file) => load.spellings(file)))).flat())];
    },
  };
}
