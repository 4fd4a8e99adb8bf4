// Reads documents into an index. It counts in flat tables of numbers, since a large market has millions of postings.
import SearchableMap from 'minisearch/SearchableMap';
import {
  countedOnceMore,
  type FieldLengths,
  fieldTextsOf,
  meanLengthsOf,
  type Postings,
  type SearchDoc,
  scorerAt,
  type TermIndex,
} from './postings.ts';
import { bridgesIn, chunksOf, exactTerm, normalized, searchTermsOf, writtenWords } from './words.ts';

/** How a text becomes terms. Documents share most of their chunks, so each is cut once. */
export interface Cutting {
  chunksOf(text: string): string[];
  termsOf(chunk: string): string[];
}

const FOR_SEARCH: Cutting = {
  chunksOf(text) {
    const whole = normalized(text);
    return chunksOf(whole).concat(bridgesIn(whole));
  },
  termsOf: (chunk) => writtenWords(chunk).flatMap(searchTermsOf),
};

export interface Inverted {
  postings: [term: string, postings: Postings][];
  lengths: FieldLengths;
  /** The runs without a space that the documents have. */
  chunks: string[];
  /** For each field, how often it has each of the chunks. */
  uses: number[][];
}

/** For each document, its terms' numbers, each followed by its counts and its impact. */
type Rows = Int32Array[];
const WIDTH = 3;

function postingsByTerm(rows: Rows, holderCounts: readonly number[]): Postings[] {
  let size = 0;
  const ends = Int32Array.from(holderCounts, (count) => {
    size += WIDTH * count;
    return size - WIDTH * count;
  });
  const table = new Int32Array(size);
  for (const [position, row] of rows.entries()) {
    for (let at = 0; at < row.length; at += WIDTH) {
      const term = row[at] as number;
      const place = ends[term] as number;
      ends[term] = place + WIDTH;
      table[place] = position;
      table[place + 1] = row[at + 1] as number;
      table[place + 2] = row[at + 2] as number;
    }
  }
  function column(start: number, length: number): number[] {
    const values = new Array<number>(length);
    for (let at = 0; at < length; at++) values[at] = table[start + WIDTH * at] as number;
    return values;
  }
  return holderCounts.map((count, term) => {
    const start = (ends[term] as number) - WIDTH * count;
    return {
      positions: column(start, count),
      counts: column(start + 1, count),
      impacts: column(start + 2, count),
    };
  });
}

export function invert(docs: readonly SearchDoc[], cutting = FOR_SEARCH): Inverted {
  const fields = fieldTextsOf(docs);
  const lengths = fields.map((texts) => texts.map(({ length }) => length));
  const means = meanLengthsOf([lengths]);

  const terms = new Map<string, number>();
  const holderCounts: number[] = [];
  /** Of each term, in the document being read. */
  const pending: number[] = [];
  function numberOfTerm(term: string): number {
    const known = terms.get(term);
    if (known !== undefined) return known;
    terms.set(term, pending.length);
    holderCounts.push(0);
    return pending.push(0) - 1;
  }

  const chunks = new Map<string, number>();
  const uses = fields.map((): number[] => []);
  /** The terms of all the chunks in a row, and where each chunk's start. */
  const chunkTerms: number[] = [];
  const starts = [0];
  function addChunk(chunk: string): number {
    chunks.set(chunk, chunks.size);
    for (const term of cutting.termsOf(chunk)) chunkTerms.push(numberOfTerm(term));
    for (const each of uses) each.push(0);
    return starts.push(chunkTerms.length) - 2;
  }

  function count(text: string, field: number, held: number[]): void {
    const used = uses[field] as number[];
    for (const written of cutting.chunksOf(text)) {
      const chunk = chunks.get(written) ?? addChunk(written);
      (used[chunk] as number)++;
      for (let at = starts[chunk] as number; at < (starts[chunk + 1] as number); at++) {
        const term = chunkTerms[at] as number;
        const counts = pending[term] as number;
        if (counts === 0) held.push(term);
        pending[term] = countedOnceMore(counts, field);
      }
    }
  }

  const rows = docs.map(({ id, title }, position) => {
    const held = [...new Set([id, title].map((name) => numberOfTerm(exactTerm(name))))];
    for (const [field, texts] of fields.entries()) count(texts[position] ?? '', field, held);
    const impactOf = scorerAt(lengths, means, position);
    // Most terms are once in the last field, and in no other.
    const usual = impactOf(1);
    const row = new Int32Array(WIDTH * held.length);
    for (let at = 0; at < held.length; at++) {
      const term = held[at] as number;
      const counts = pending[term] as number;
      row[WIDTH * at] = term;
      row[WIDTH * at + 1] = counts;
      row[WIDTH * at + 2] = counts === 1 ? usual : impactOf(counts);
      (holderCounts[term] as number)++;
      pending[term] = 0;
    }
    return row;
  });
  const byTerm = postingsByTerm(rows, holderCounts);
  return {
    postings: Array.from(terms, ([term, number]) => [term, byTerm[number] as Postings]),
    lengths,
    chunks: [...chunks.keys()],
    uses,
  };
}

export function buildIndex(
  docs: readonly SearchDoc[],
  cutting = FOR_SEARCH,
): TermIndex & Omit<Inverted, 'postings'> {
  const { postings, ...rest } = invert(docs, cutting);
  return { ...rest, docCount: docs.length, terms: SearchableMap.from<Postings>(postings) };
}
