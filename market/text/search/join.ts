import SearchableMap from 'minisearch/SearchableMap';
import type { Postings, TermIndex } from './postings.ts';
import { type Query, termsOfQuery } from './query.ts';
import { postingsOf } from './scores.ts';

export interface IndexPart {
  index: TermIndex;
  /** For each of its documents, the position in the joined index. */
  places: number[];
}

/** Several indexes as one, as far as `query` needs them, so that a term's rarity is counted over all. */
export function joinIndexes(parts: readonly IndexPart[], query: Query): TermIndex {
  const terms = new SearchableMap<Postings>();
  for (const { index, places } of parts) {
    for (const [term, postings] of new Map(termsOfQuery(query).flatMap((term) => postingsOf(index, term)))) {
      const { positions, impacts } = terms.get(term) ?? { positions: [], impacts: [] };
      terms.set(term, {
        positions: positions.concat(postings.positions.map((position) => places[position] as number)),
        impacts: impacts.concat(postings.impacts),
      });
    }
  }
  return { docCount: parts.reduce((sum, { index }) => sum + index.docCount, 0), terms };
}
