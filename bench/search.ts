// Look-up at scale, on made-up skills whose words are as unevenly common as real ones.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openMarket } from '../app/lookup/index.ts';
import { PATHS } from '../contract/published/publication.ts';
import { seededRandom } from '../fixtures/random.ts';
import { type Skill, toSkill } from '../market/lookup/skill.ts';
import { skillDocument } from '../market/publish/search-documents.ts';
import { similarPairs } from '../market/text/search/similar.ts';
import { releaseFolder } from './release.ts';
import { measureCommand } from './search/command.ts';
import { madeUpVocabulary } from './vocabulary.ts';

const QUERIES = 400;

/** Half are Korean and half in Latin letters; each has about 100 words. */
function madeUpSkills(count: number): (Skill & { discussionNumber: number })[] {
  const vocabulary = madeUpVocabulary(seededRandom(7));
  return Array.from({ length: count }, (_, at) => {
    const language = at % 2 ? 'en' : 'ko';
    const word = (): string => vocabulary.word(language);
    const text = (words: number): string => vocabulary.text(language, words);
    const list = (words: number): string[] => [text(words), text(words)];
    const summary = text(12);
    const skill = toSkill({
      id: `market.skill.${at + 1}`,
      trustTier: at % 5 ? 'marketDraft' : 'marketCurated',
      sourceUrl: `https://github.example/acme/widgets/discussions/${at + 1}`,
      title: [word(), word(), word(), word()].join(' '),
      summary,
      intent: summary,
      inputs: list(4),
      dataSources: list(3),
      outputSchema: list(5),
      criteria: list(8),
      forbidden: list(7),
      examples: list(8),
      executionPlan: list(6).map((purpose) => ({ engine: 'engines.scan', purpose })),
    });
    return { ...skill, discussionNumber: at + 1 };
  });
}

async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Of the second pass, when the code is compiled as in a running server. Nothing caches a result. */
async function meanOver(queries: string[], search: (query: string) => unknown): Promise<number> {
  const pass = async (): Promise<void> => {
    for (const query of queries) await search(query);
  };
  await pass();
  return (await millisecondsOf(pass)) / queries.length;
}

const textOf = (skill: Skill): string => Object.values(skillDocument(skill)).flat().join(' ').toLowerCase();

/** Per-word substring matching: the ten texts that hold the most words. */
function scan(texts: string[], query: string): unknown {
  const words = query.split(' ');
  return texts
    .map((text, at) => ({ at, score: words.filter((word) => text.includes(word)).length }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, 10);
}

async function measureServer(skills: Skill[], queries: string[]): Promise<Record<string, number>> {
  const folder = mkdtempSync(join(tmpdir(), 'skill-market-bench-'));
  try {
    writeFileSync(join(folder, PATHS.index), JSON.stringify({ meta: {}, skills }));
    const [first = ''] = queries;
    const market = await openMarket(folder);
    const firstSearchMs = await millisecondsOf(() => market.search(first));
    return { firstSearchMs, searchMs: await meanOver(queries, market.search) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Figures by name. A query is one to three words of some skill's title. `release` is a built checkout. */
export async function benchSearch(
  count = 10_000,
  release = releaseFolder(),
): Promise<Record<string, number>> {
  const skills = madeUpSkills(count);
  const queries = skills.slice(0, QUERIES).map(({ title }, at) => title.split(' ', 1 + (at % 3)).join(' '));
  const few = queries.slice(0, 15);
  const texts = skills.map(textOf);
  return {
    similarPairsMs: await millisecondsOf(() => similarPairs(skills)),
    linearScanMs: await meanOver(few, (query) => scan(skills.map(textOf), query)),
    preparedScanMs: await meanOver(queries, (query) => scan(texts, query)),
    ...(await measureServer(skills, queries)),
    ...(await measureCommand(count, release)),
  };
}
