import SearchableMap from 'minisearch/SearchableMap';
import { type FieldLengths, meanLengthsOf, type Postings, scorerAt, type TermIndex } from './postings.ts';
import { type Query, termsOfQuery } from './query.ts';
import { postingsOf } from './scores.ts';

export interface IndexPart {
  index: TermIndex;
  lengths: FieldLengths;
  /** For each of its documents, the position in the joined index. */
  places: number[];
}

/** As much as `query` needs of the index that all the parts' documents would make together. */
export function joinIndexes(parts: readonly IndexPart[], query: Query): TermIndex {
  const terms = new SearchableMap<Postings>();
  const means = meanLengthsOf(parts.map(({ lengths }) => lengths));
  for (const { index, lengths, places } of parts) {
    for (const [term, postings] of new Map(termsOfQuery(query).flatMap((term) => postingsOf(index, term)))) {
      const joined = terms.fetch(term, () => ({ positions: [], impacts: [], counts: [] }));
      postings.positions.forEach((position, at) => {
        const counts = postings.counts[at] ?? 0;
        joined.positions.push(places[position] as number);
        joined.impacts.push(scorerAt(lengths, means, position)(counts));
        joined.counts.push(counts);
      });
    }
  }
  return { docCount: parts.reduce((sum, { index }) => sum + index.docCount, 0), terms };
}
