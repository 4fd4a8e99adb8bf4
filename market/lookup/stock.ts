// A market's skills, as a search reaches them.
import type { Access } from '../../contract/published/skill.schema.ts';
import { type Outline, outlineOf, searchOrder, skillDocument } from '../publish/search-documents.ts';
import { type Corpus, corpusOf } from '../text/search/corpus.ts';
import type { FieldLengths } from '../text/search/postings.ts';
import type { Skill } from './skill.ts';
import { accessIn, type MarketView } from './view.ts';

/** By id, the words of each skill's text. */
export type DocumentWords = Record<string, string>;

/** A skill is known by its position in `searchOrder`. */
export interface Stock extends Corpus {
  outline: Outline;
  lengths(): Promise<FieldLengths>;
  accesses(): Promise<(position: number) => Access>;
  skillAt(position: number): Promise<Skill>;
}

export function stockOfWholeIndex(view: MarketView, words: DocumentWords): Stock {
  const skills = searchOrder(view.skills);
  const { lengths, ...corpus } = corpusOf(skills.map((skill) => skillDocument(skill, words[skill.id])));
  return {
    outline: outlineOf(skills),
    ...corpus,
    lengths: async () => lengths,
    accesses: async () => (position) => accessIn(view, skills[position] as Skill),
    skillAt: async (position) => skills[position] as Skill,
  };
}
