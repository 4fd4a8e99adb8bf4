// The files that answer one search without the whole index. They know a skill by its position in `searchOrder`.
import { type Static, Type } from '@sinclair/typebox';
import { ReadableIndex } from './readable.schema.ts';
import { Entry } from './skill.schema.ts';

const Count = Type.Integer({ minimum: 0, maximum: 1_000_000 });
const Size = Type.Integer({ minimum: 1, maximum: 1_000_000 });

/** The one search file that keeps its address. */
export const SearchEntry = Type.Object({
  format: Type.Literal(1),
  /** The way of cutting words into terms, and of finding a term's file. */
  terms: Type.String(),
  /** Holds all the other files, and is named by their content. */
  folder: Type.String({ pattern: '^[0-9a-f]{16}$' }),
  /** The sha256 of the marketIndex.json that they were made from. */
  indexDigest: Type.String(),
  meta: ReadableIndex.properties.meta,
  /** How many skills each of the offered tiers has. */
  tierCounts: Type.Array(Count, { minItems: 4, maxItems: 4 }),
  deprecated: Type.Array(Count),
  shardCount: Size,
  /** The prefixes that so many terms have that those are spread over several shards. */
  crowded: Type.Array(Type.String()),
  spellingFileCount: Size,
  skillsPerFile: Size,
});
export type SearchEntry = Static<typeof SearchEntry>;

const Naturals = Type.Array(Type.Integer({ minimum: 0 }));

/** A term, the distances between its holders' positions, and its impact and counts in each. */
export const TermShard = Type.Array(Type.Tuple([Type.String(), Naturals, Naturals, Naturals]));
export type TermShard = Static<typeof TermShard>;

/** Words that a slip can be corrected to, each with a weight that grows with its use. */
export const Spellings = Type.Array(Type.Tuple([Type.String(), Type.Integer({ minimum: 0 })]));
export type Spellings = Static<typeof Spellings>;

/** All that `--doors` judges a skill by. Skills share a plan where they can. */
export const SearchPlans = Type.Object({
  plans: Type.Array(
    Type.Object({
      executionPlan: Type.Array(Type.Object({ engine: Type.String() })),
      ...Type.Pick(Entry, ['powers', 'access']).properties,
    }),
  ),
  planAt: Type.Array(Count),
});
export type SearchPlans = Static<typeof SearchPlans>;

export const validated = {
  isSearchEntry: SearchEntry,
  isTermShard: TermShard,
  isSpellings: Spellings,
  isSearchPlans: SearchPlans,
  isFieldLengths: Type.Array(Naturals),
  isNumberList: Naturals,
};
