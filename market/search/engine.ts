// The MiniSearch index behind every search. A document is known by its position in the list.
import MiniSearch, { type Options } from 'minisearch';
import { createReader, exactTerm, indexTermsOfWord } from './terms.ts';

/** Every other property that holds a string or a list of strings is searched too. */
export interface SearchDoc {
  id: string;
  title: string;
}

const FIELD_BOOSTS = { title: 3, lead: 1.5, body: 0.6 };
type Field = keyof typeof FIELD_BOOSTS;
export const FIELDS = Object.keys(FIELD_BOOSTS) as Field[];

/** The properties that say what a skill is for. They weigh more than the rest. */
const LEAD_KEYS = new Set(['id', 'summary', 'purpose', 'whenToUse', 'tags']);

type Indexed = { id: number } & Record<Field, string>;
export type Engine = MiniSearch<Indexed>;

export const ENGINE_OPTIONS: Options<Indexed> = {
  fields: FIELDS,
  processTerm: (term) => term,
  searchOptions: { boost: FIELD_BOOSTS, tokenize: (term) => [term] },
};

function toIndexed(doc: SearchDoc, position: number): Indexed {
  const textOf = (isWanted: (key: string) => boolean): string =>
    Object.entries(doc)
      .flatMap(([key, value]) => (key !== 'title' && isWanted(key) ? value : []))
      .filter((value) => typeof value === 'string')
      .join('\n');
  return {
    id: position,
    title: `${doc.id}\n${doc.title}`,
    lead: textOf((key) => LEAD_KEYS.has(key)),
    body: textOf((key) => !LEAD_KEYS.has(key)),
  };
}

/** `keeps` leaves terms out of the index. The others score as they would in the whole. */
export function buildEngine(docs: readonly SearchDoc[], keeps?: (term: string) => boolean): Engine {
  const read = createReader(indexTermsOfWord);
  const readTitle = (text: string): string[] => {
    const [id = '', ...lines] = text.split('\n');
    const title = lines.join(' ');
    return [...read(title), exactTerm(title), exactTerm(id)];
  };
  const engine: Engine = new MiniSearch({
    ...ENGINE_OPTIONS,
    tokenize: (text, field) => (field === 'title' ? readTitle(text) : read(text)),
    ...(keeps && { processTerm: (term: string) => keeps(term) && term }),
  });
  for (const [position, doc] of docs.entries()) engine.add(toIndexed(doc, position));
  return engine;
}
