import { buildIndex } from './build-index.ts';
import type { SearchDoc, TermIndex } from './postings.ts';
import { parseQuery } from './query.ts';
import { type Ranking, type RankOptions, rank } from './rank.ts';
import { indexForRelated, related } from './related.ts';

export type { SearchDoc } from './postings.ts';

interface Hit<Doc> {
  doc: Doc;
  score: number;
}

interface SearchOptions<Doc> {
  limit?: number;
  filter?: (doc: Doc) => boolean;
  /** Never fall back to documents that hold only some of the words. */
  everyWord?: boolean;
}

export interface Search<Doc> {
  /** For words that a person types: what holds them all, or failing that some. */
  search(query: string, options?: SearchOptions<Doc>): Ranking<Hit<Doc>>;
  /** For a whole text: what is most like it. `share`, from 0 to 1, is how much of the text a hit holds. */
  related(text: string, options?: Omit<SearchOptions<Doc>, 'everyWord'>): (Hit<Doc> & { share: number })[];
}

/** An index is built when it is first needed. */
export function createSearch<Doc extends SearchDoc>(docs: readonly Doc[]): Search<Doc> {
  let forWords: TermIndex | undefined;
  let forTexts: TermIndex | undefined;
  const docAt = (position: number): Doc => docs[position] as Doc;
  const byPosition = ({ filter, ...options }: SearchOptions<Doc> = {}): RankOptions => ({
    ...options,
    accepts: filter && ((position) => filter(docAt(position))),
  });
  return {
    search(query, options) {
      forWords ??= buildIndex(docs);
      const { hits, ...rest } = rank(forWords, parseQuery(query), byPosition(options));
      return { hits: hits.map(({ position, score }) => ({ doc: docAt(position), score })), ...rest };
    },
    related(text, options) {
      forTexts ??= indexForRelated(docs);
      return related(forTexts, text, byPosition(options)).map(({ position, ...hit }) => ({
        doc: docAt(position),
        ...hit,
      }));
    },
  };
}
