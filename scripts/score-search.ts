// How often search finds the right entry of a catalogue: each `whenToUse` phrase is a query, and that
// field is left out of what is searched. Usage: tsx scripts/score-search.ts CATALOG.json
import { readFileSync } from 'node:fs';
import { createSearch } from '../market/text/search/index.ts';

const TOP = 5;

interface Skill {
  id: string;
  title: string;
  whenToUse?: string[];
}

const file = process.argv[2];
if (!file) throw new Error('Usage: tsx scripts/score-search.ts CATALOG.json');
const skills: Skill[] = JSON.parse(readFileSync(file, 'utf8')).skills;
const queries = skills.flatMap(({ id, whenToUse = [] }) => whenToUse.map((query) => ({ id, query })));
const docs = skills.map(({ whenToUse: _, ...doc }) => doc);

const search = createSearch(docs);
const texts = docs.map((doc) => ({ id: doc.id, text: Object.values(doc).flat().join('\n').toLowerCase() }));

const METHODS: Record<string, (query: string) => string[]> = {
  search: (query) => search.search(query, { limit: TOP }).hits.map(({ doc }) => doc.id),
  'per-word substring': (query) => {
    const words = query.toLowerCase().split(/\s+/);
    return texts
      .map(({ id, text }) => ({ id, score: words.filter((word) => text.includes(word)).length }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, TOP)
      .map(({ id }) => id);
  },
};

for (const [name, find] of Object.entries(METHODS)) {
  const right = queries.filter(({ id, query }) => find(query).includes(id)).length;
  console.log(
    `${name}: ${right} of ${queries.length} in the top ${TOP} (${((100 * right) / queries.length).toFixed(1)}%)`,
  );
}
