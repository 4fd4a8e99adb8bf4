import type { Spellings } from '../../../contract/published/search.schema.ts';
import { buildIndex } from './build-index.ts';
import type { FieldLengths, SearchDoc, TermIndex } from './postings.ts';
import { halvesOf, lettersOf } from './slips.ts';
import { spellingsOf } from './spellings.ts';

/** Documents as a search reaches them, in memory or in files. */
export interface Corpus {
  /** Holds at least these terms, and those that they are a prefix of. */
  indexFor(terms: readonly string[]): Promise<TermIndex>;
  /** At least the words that are filed under these halves, once each. */
  spellingsUnder(halves: readonly string[]): Promise<Spellings>;
}

export function corpusOf(docs: readonly SearchDoc[]): Corpus & { lengths: FieldLengths } {
  const index = buildIndex(docs);
  let filed: Map<string, Spellings> | undefined;
  function fileSpellings(): Map<string, Spellings> {
    const byHalf = new Map<string, Spellings>();
    for (const spelling of spellingsOf(docs, index)) {
      for (const half of halvesOf(lettersOf(spelling[0]))) {
        if (!byHalf.get(half)?.push(spelling)) byHalf.set(half, [spelling]);
      }
    }
    return byHalf;
  }
  return {
    lengths: index.lengths,
    indexFor: async () => index,
    async spellingsUnder(halves) {
      filed ??= fileSpellings();
      return [...new Set(halves.flatMap((half) => filed?.get(half) ?? []))];
    },
  };
}
