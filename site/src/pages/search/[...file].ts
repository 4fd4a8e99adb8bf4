// The files that the Browse page fetches as it needs them.
import type { APIContext } from 'astro';
import type { Entry } from '../../../../contract/published/skill.schema.ts';
import { compareText } from '../../../../contract/text.ts';
import { skillDocument } from '../../../../market/publish/search-documents.ts';
import { writeShards } from '../../../../market/text/search/shards.ts';
import { BROWSE_FILES, CARDS_PER_FILE, FACETS, SORTS, type Sort } from '../../data/browse-files.ts';
import { facets } from '../../data/facets.ts';
import { readSearch } from '../../data/published.ts';
import { skills } from '../../data/skills.ts';
import { cardOf, titleOf } from '../../lib/card.ts';
import { language } from '../../words/language.ts';

const collator = new Intl.Collator(language, { numeric: true });

const ORDERS: Record<Sort, (a: Entry, b: Entry) => number> = {
  best: () => 0,
  updated: (a, b) => compareText(b.updatedAt, a.updatedAt),
  newest: (a, b) => compareText(b.createdAt, a.createdAt),
  title: (a, b) => collator.compare(titleOf(a), titleOf(b)),
};

const positionsBy = (sort: Sort): number[] =>
  [...skills.entries()].sort(([, a], [, b]) => ORDERS[sort](a, b)).map(([position]) => position);

function* files(): Generator<[path: string, json: string]> {
  const { words } = readSearch();
  const documents = skills.map((skill) => skillDocument(skill, words[skill.id]));
  for (const [name, json] of writeShards(documents)) yield [BROWSE_FILES.shard(name), json];
  for (const facet of FACETS) yield [BROWSE_FILES.facet(facet), JSON.stringify(facets[facet])];
  for (const sort of SORTS) yield [BROWSE_FILES.order(sort), JSON.stringify(positionsBy(sort))];
  const deprecated = skills.flatMap(({ status }, position) => (status === 'deprecated' ? position : []));
  yield [BROWSE_FILES.deprecated, JSON.stringify(deprecated)];
  for (let first = 0; first < skills.length; first += CARDS_PER_FILE) {
    yield [
      BROWSE_FILES.cards(first),
      JSON.stringify(skills.slice(first, first + CARDS_PER_FILE).map(cardOf)),
    ];
  }
}

export const getStaticPaths = (): { params: { file: string }; props: { json: string } }[] =>
  [...files()].map(([path, json]) => ({ params: { file: path.replace('search/', '') }, props: { json } }));

export const GET = ({ props }: APIContext<{ json: string }>): Response => new Response(props.json);
