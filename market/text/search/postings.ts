// The inverted index. Scores are worked out when it is built, so a search only adds numbers up.
// The BM25 is ours because MiniSearch scores at query time, from an index that it loads whole. Postings that
// carry their scores can be cut into shards, of which a search fetches only those that its query needs.
import type SearchableMap from 'minisearch/SearchableMap';

/** Every other property that holds a string or a list of strings is searched too. */
export interface SearchDoc {
  id: string;
  title: string;
}

export interface Postings {
  /** Of the documents that hold the term, in the list that was indexed. Ascending, as built. */
  positions: number[];
  /** For each, how much the term says about it: BM25's term frequency part, as a small whole number. */
  impacts: number[];
  /** For each, how often each field has the term, packed. They give its impact among other documents. */
  counts: number[];
}

/** For each field, the length of its text in each document. */
export type FieldLengths = number[][];

export interface TermIndex {
  docCount: number;
  terms: SearchableMap<Postings>;
}

/** The properties that say what a skill is for. They weigh more than the rest. */
const LEAD_KEYS = new Set(['id', 'summary', 'description', 'purpose', 'whenToUse', 'tags']);

const FIELDS = [
  { weight: 24, holds: (key: string): boolean => key === 'title' },
  { weight: 12, holds: (key: string): boolean => LEAD_KEYS.has(key) },
  { weight: 5, holds: (key: string): boolean => key !== 'title' && !LEAD_KEYS.has(key) },
];

const BM25 = { k: 1.2, b: 0.75 };

/** Every market id starts so, which says nothing about the skill. */
const ID_PREFIX = /^market\./;

/** An id or a name made from a title has lost the signs of C++ and C#, so its lone letters mislead. */
export const slugWords = (slug: string): string => slug.replace(/\b[a-z]\b|[.-](?=\d+$)/g, ' ');

function textOf(doc: SearchDoc, holds: (key: string) => boolean): string {
  const id = ID_PREFIX.test(doc.id) ? slugWords(doc.id.replace(ID_PREFIX, '')) : doc.id;
  const texts = Object.entries({ ...doc, id }).flatMap(([key, value]) => (holds(key) ? value : []));
  return texts.filter((value) => typeof value === 'string').join('\n');
}

/** For each field, its text in each document. */
export const fieldTextsOf = (docs: readonly SearchDoc[]): string[][] =>
  FIELDS.map(({ holds }) => docs.map((doc) => textOf(doc, holds)));

/** A field's count is one digit of this base, and the last field's is the lowest. More repeats add nothing. */
const COUNT_BITS = 10;
const MOST_COUNTED = 2 ** COUNT_BITS - 1;
const shiftOf = (field: number): number => COUNT_BITS * (FIELDS.length - 1 - field);
const countIn = (counts: number, field: number): number => (counts >> shiftOf(field)) & MOST_COUNTED;

export function countedOnceMore(counts: number, field: number): number {
  return countIn(counts, field) < MOST_COUNTED ? counts + (1 << shiftOf(field)) : counts;
}

export const isInTitle = (counts: number): boolean => countIn(counts, 0) > 0;

/** Whether `counts` give at least the impact of `others`, in a document of any length. */
export const outcounts = (counts: number, others: number): boolean =>
  counts === others || FIELDS.every((_, field) => countIn(counts, field) >= countIn(others, field));

export const meanLengthsOf = (parts: readonly FieldLengths[]): number[] =>
  FIELDS.map((_, field) => {
    const all = parts.flatMap((lengths) => lengths[field] ?? []);
    return all.reduce((sum, length) => sum + length, 0) / all.length || 1;
  });

/** A term's impact in the document at `position`, by its counts. An exact term is in no field, and has 1. */
export function scorerAt(
  lengths: FieldLengths,
  means: number[],
  position: number,
): (counts: number) => number {
  const dampings = means.map(
    (mean, field) => BM25.k * (1 - BM25.b + BM25.b * ((lengths[field]?.[position] ?? 0) / mean)),
  );
  return (counts) => {
    let impact = 0;
    for (let field = 0; field < FIELDS.length; field++) {
      const count = countIn(counts, field);
      if (count === 0) continue;
      const weight = FIELDS[field]?.weight ?? 0;
      impact += Math.ceil((weight * count * (BM25.k + 1)) / (count + (dampings[field] ?? 0)));
    }
    return impact || 1;
  };
}
