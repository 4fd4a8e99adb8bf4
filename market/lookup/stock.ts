// A market's skills, as a search reaches them.
import type { Access } from '../../contract/published/skill.schema.ts';
import { type Outline, outlineOf, searchOrder, skillDocument } from '../publish/search-documents.ts';
import { buildIndex, type FieldLengths, type TermIndex } from '../text/search/postings.ts';
import type { Query } from '../text/search/query.ts';
import type { Skill } from './skill.ts';
import { accessIn, type MarketView } from './view.ts';

/** By id, the words of each accepted skill's text. */
export type DocumentWords = Record<string, string>;

/** A skill is known by its position in `searchOrder`. */
export interface Stock {
  outline: Outline;
  /** Holds at least the terms of `query`. */
  indexFor(query: Query): Promise<TermIndex>;
  lengths(): Promise<FieldLengths>;
  accesses(): Promise<(position: number) => Access>;
  skillAt(position: number): Promise<Skill>;
}

export function stockOfWholeIndex(view: MarketView, words: DocumentWords): Stock {
  const skills = searchOrder(view.skills);
  const index = buildIndex(skills.map((skill) => skillDocument(skill, words[skill.id])));
  return {
    outline: outlineOf(skills),
    indexFor: async () => index,
    lengths: async () => index.lengths,
    accesses: async () => (position) => accessIn(view, skills[position] as Skill),
    skillAt: async (position) => skills[position] as Skill,
  };
}
