// The files that the Browse page fetches as it needs them.
import type { Entry } from '../../../contract/published/skill.schema.ts';
import { compareText } from '../../../contract/text.ts';
import { searchOrder } from '../../../market/publish/search-documents.ts';
import { folderNameOf } from '../../../market/publish/search-files.ts';
import { BROWSE_FILES, CARDS_PER_FILE, FACETS, SORTS, type Sort } from '../data/browse-files.ts';
import { facets } from '../data/facets.ts';
import { index } from '../data/published.ts';
import { skills } from '../data/skills.ts';
import { language } from '../words/language.ts';
import { cardOf, titleOf } from './card.ts';

const collator = new Intl.Collator(language, { numeric: true });

const ORDERS: Record<Sort, (a: Entry, b: Entry) => number> = {
  best: () => 0,
  updated: (a, b) => compareText(b.updatedAt, a.updatedAt),
  newest: (a, b) => compareText(b.createdAt, a.createdAt),
  upvotes: (a, b) => b.upvotes - a.upvotes,
  title: (a, b) => collator.compare(titleOf(a), titleOf(b)),
};

const searched = searchOrder(index.skills);
const positions = new Map(searched.map((skill, position) => [skill, position]));
const positionOf = (skill: Entry | undefined): number => positions.get(skill as Entry) as number;

function* files(): Generator<[name: string, data: unknown]> {
  for (const facet of FACETS) {
    yield [
      BROWSE_FILES.facet(facet),
      facets[facet].map(([value, listed]) => [
        value,
        listed.map((at) => positionOf(skills[at])).sort((a, b) => a - b),
      ]),
    ];
  }
  for (const sort of SORTS) yield [BROWSE_FILES.order(sort), skills.toSorted(ORDERS[sort]).map(positionOf)];
  for (let first = 0; first < searched.length; first += CARDS_PER_FILE) {
    yield [BROWSE_FILES.cards(first), searched.slice(first, first + CARDS_PER_FILE).map(cardOf)];
  }
}

export const browseFiles = new Map([...files()].map(([name, data]) => [name, JSON.stringify(data)]));

export const browseFolder = folderNameOf(browseFiles);
