import { buildEngine, type Engine, type SearchDoc } from './engine.ts';
import { parseQuery, termsOfQuery } from './query.ts';
import { type Ranking, rank } from './rank.ts';
import { createRelated } from './related.ts';
import { matchesAsPrefix } from './terms.ts';

export type { SearchDoc } from './engine.ts';
export type { Ranking } from './rank.ts';

export interface Hit<Doc> {
  doc: Doc;
  score: number;
}

export interface SearchOptions<Doc> {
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

function keepsOnly(query: string): (term: string) => boolean {
  const terms = new Set(termsOfQuery(parseQuery(query)));
  const prefixes = [...terms].filter(matchesAsPrefix);
  return (term) => terms.has(term) || prefixes.some((prefix) => term.startsWith(prefix));
}

/** The index is built at the first search. With `onlyFor`, it is built faster and answers that query alone. */
export function createSearch<Doc extends SearchDoc>(
  docs: readonly Doc[],
  { onlyFor }: { onlyFor?: string } = {},
): Search<Doc> {
  let built: Engine | undefined;
  let findRelated: ReturnType<typeof createRelated> | undefined;
  const engine = (): Engine => {
    built ??= buildEngine(docs, onlyFor === undefined ? undefined : keepsOnly(onlyFor));
    return built;
  };
  const docAt = (position: number): Doc => docs[position] as Doc;

  return {
    search(query, { filter, ...options } = {}) {
      const accepts = filter && ((position: number): boolean => filter(docAt(position)));
      const { hits, ...rest } = rank(engine(), parseQuery(query), { ...options, accepts });
      return { hits: hits.map(({ position, score }) => ({ doc: docAt(position), score })), ...rest };
    },
    related(text, { filter, limit } = {}) {
      findRelated ??= createRelated(engine());
      return findRelated(text)
        .filter(({ position }) => filter?.(docAt(position)) ?? true)
        .slice(0, limit)
        .map(({ position, score, share }) => ({ doc: docAt(position), score, share }));
    },
  };
}
