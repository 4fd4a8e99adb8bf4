// Look-up at scale, on made-up skills whose words are as unevenly common as real ones.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openMarket } from '../app/lookup/index.ts';
import { PATHS } from '../contract/published/publication.ts';
import { seededRandom } from '../fixtures/random.ts';
import { type Skill, toSkill } from '../market/lookup/skill.ts';
import { skillDocument } from '../market/search/documents.ts';
import { openShards, writeShards } from '../market/search/shards.ts';
import { similarPairs } from '../market/search/similar.ts';

const QUERIES = 400;
const VOCABULARY = 8000;
const SYLLABLES = [
  ...'가간감강개거검결경계고공과관교구국권규금기내노단대도동등라량력로료류리마매명모무문물미발방배법변보부분비사산상생서석선성세소수시식신실안약양업여역연영예요용원위유율이익인일입자장재적전점정제조종주중증지진차채체초총추출치통투판평표품학한합해행현형화환회효',
];
const LATIN = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va wel xon yar zen str com pro ing'.split(' ');
const PARTICLES = ['', '', '', '을', '의', '에서', '이'];

/** Half are Korean and half in Latin letters; each has about 100 words. */
function madeUpSkills(count: number): (Skill & { discussionNumber: number })[] {
  const random = seededRandom(7);
  const pick = (items: string[]): string => items[Math.floor(random() * items.length)] ?? '';
  const vocabularies = [SYLLABLES, LATIN].map((parts) =>
    Array.from({ length: VOCABULARY }, () =>
      Array.from({ length: 2 + Math.floor(random() * 3) }, () => pick(parts)).join(''),
    ),
  );
  return Array.from({ length: count }, (_, at) => {
    // Zipf's law, without the twenty commonest words, which a query leaves out.
    const word = (): string => vocabularies[at % 2]?.[Math.floor(20 * (VOCABULARY / 20) ** random())] ?? '';
    const text = (words: number): string =>
      Array.from({ length: words }, () => word() + (at % 2 ? '' : pick(PARTICLES))).join(' ');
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

/** The most that a browser with an empty cache fetches for one query, gzipped. */
async function measureShards(skills: Skill[], queries: string[]): Promise<Record<string, number>> {
  const files = writeShards(skills.map(skillDocument));
  let most = 0;
  for (const query of queries) {
    let bytes = 0;
    await openShards(async (name) => {
      const json = files.get(name) ?? '';
      bytes += gzipSync(json).length;
      return JSON.parse(json);
    })(query);
    most = Math.max(most, bytes);
  }
  return { browserFirstResultKb: most / 1000 };
}

/** Figures by name. A query is one to three words of some skill's title. */
export async function benchSearch(count = 10_000): Promise<Record<string, number>> {
  const skills = madeUpSkills(count);
  const queries = skills.slice(0, QUERIES).map(({ title }, at) => title.split(' ', 1 + (at % 3)).join(' '));
  const few = queries.slice(0, 15);
  const texts = skills.map(textOf);
  return {
    similarPairsMs: await millisecondsOf(() => similarPairs(skills)),
    linearScanMs: await meanOver(few, (query) => scan(skills.map(textOf), query)),
    preparedScanMs: await meanOver(queries, (query) => scan(texts, query)),
    ...(await measureServer(skills, queries)),
    ...(await measureShards(skills, few)),
  };
}
