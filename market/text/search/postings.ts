// The inverted index. Scores are worked out when it is built, so a search only adds numbers up.
// The BM25 is ours because MiniSearch scores at query time, from an index that it loads whole. Postings that
// carry their scores can be cut into shards, of which a browser fetches only those that its query needs.
import SearchableMap from 'minisearch/SearchableMap';
import { createReader, exactTerm, indexTermsOfWord } from './terms.ts';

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
}

export interface TermIndex {
  docCount: number;
  terms: SearchableMap<Postings>;
}

/** The properties that say what a skill is for. They weigh more than the rest. */
const LEAD_KEYS = new Set(['id', 'summary', 'purpose', 'whenToUse', 'tags']);

const FIELDS = [
  { weight: 24, holds: (key: string): boolean => key === 'title' },
  { weight: 12, holds: (key: string): boolean => LEAD_KEYS.has(key) },
  { weight: 5, holds: (key: string): boolean => key !== 'title' && !LEAD_KEYS.has(key) },
];

const BM25 = { k: 1.2, b: 0.75 };

/** Every market id starts so, which says nothing about the skill. */
const ID_PREFIX = /^market\./;

function textOf(doc: SearchDoc, holds: (key: string) => boolean): string {
  const texts = Object.entries({ ...doc, id: doc.id.replace(ID_PREFIX, '') }).flatMap(([key, value]) =>
    holds(key) ? value : [],
  );
  return texts.filter((value) => typeof value === 'string').join('\n');
}

/** A term's postings, and its count in the field being read. */
type CountedPostings = Postings & { count: number };

function addImpact({ positions, impacts }: Postings, position: number, impact: number): void {
  const isListed = positions.at(-1) === position;
  if (!isListed) positions.push(position);
  impacts.push(impact + (isListed ? (impacts.pop() ?? 0) : 0));
}

function addField(
  tallies: CountedPostings[],
  position: number,
  weight: number,
  relativeLength: number,
): void {
  const damping = BM25.k * (1 - BM25.b + BM25.b * relativeLength);
  for (const tally of tallies) tally.count++;
  for (const tally of tallies) {
    if (tally.count === 0) continue;
    addImpact(tally, position, Math.ceil((weight * tally.count * (BM25.k + 1)) / (tally.count + damping)));
    tally.count = 0;
  }
}

export function buildIndex(docs: readonly SearchDoc[]): TermIndex {
  const terms = new SearchableMap<CountedPostings>();
  const tallyOf = (term: string): CountedPostings =>
    terms.fetch(term, () => ({ positions: [], impacts: [], count: 0 }));
  const read = createReader((word) => indexTermsOfWord(word).map(tallyOf));
  const fields = FIELDS.map(({ weight, holds }) => {
    const texts = docs.map((doc) => textOf(doc, holds));
    return { weight, texts, meanLength: texts.reduce((sum, text) => sum + text.length, 0) / docs.length };
  });
  for (const [position, { id, title }] of docs.entries()) {
    for (const { weight, texts, meanLength } of fields) {
      const text = texts[position] ?? '';
      addField(read(text), position, weight, text.length / meanLength);
    }
    for (const name of [id, title]) addImpact(tallyOf(exactTerm(name)), position, 1);
  }
  return { docCount: docs.length, terms };
}
