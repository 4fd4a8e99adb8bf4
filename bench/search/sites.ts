// The files that `search` reads, of one large made-up market, as this Forge and as the release publish them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MarketIndex } from '../../contract/published/market.schema.ts';
import { type Files, PATHS } from '../../contract/published/publication.ts';
import type { Entry } from '../../contract/published/skill.schema.ts';
import { searchFiles } from '../../market/publish/search-files.ts';
import { distinctWords } from '../../market/text/search/words.ts';
import { SKILL_FILES, Writer } from '../sync/documents.ts';
import { madeUpCatalog } from '../sync/market.ts';

export const commandIn = (checkout: string): string => join(checkout, 'dist/app/cli.js');

/** What a checkout's own command publishes of its own demo. */
export function demoIndexOf(checkout: string, scratch: string): MarketIndex {
  const demo = (name: string): string => join(checkout, 'fixtures/demo', name);
  execFileSync(
    process.execPath,
    [
      ...[commandIn(checkout), 'sync', '--from', demo('discussions.json')],
      ...['--config', demo('skill-market.yml'), '--catalog', demo('catalog.json')],
      ...['--store', join(scratch, 'store'), '--out', join(scratch, 'out')],
    ],
    { stdio: 'ignore' },
  );
  return JSON.parse(readFileSync(join(scratch, 'out', PATHS.index), 'utf8'));
}

const catalog = madeUpCatalog() as { skills: { id: string }[] };
const catalogFile = (): string =>
  JSON.stringify({ skills: catalog.skills.map((each) => ({ inputs: [], outputs: [], tags: [], ...each })) });

/** Every skill is accepted, with a full contract and a document of a real SKILL.md's size. Half are Korean. */
export function madeUpSite(demo: MarketIndex, count: number): { index: MarketIndex; files: Files } {
  const writer = new Writer(5);
  const model = demo.skills.find(({ version }) => version !== null) as Entry;
  const list = (length: number): string[] => [writer.say(length), writer.say(length + 1)];
  const words: Record<string, string> = {};
  const skills = Array.from({ length: count }, (_, at): Entry => {
    writer.language = at % 2 ? 'en' : 'ko';
    const id = `market.${writer.name()}.${at + 1}`;
    const summary = writer.say(12);
    words[id] = distinctWords(writer.sections(SKILL_FILES));
    return {
      ...model,
      ...{ id, discussionNumber: at + 1, title: writer.say(4), summary, description: summary },
      ...{ intent: `${summary} ${writer.say(10)}`, inputs: list(4), dataSources: list(4), outputs: list(4) },
      ...{ outputSchema: list(4), criteria: list(8), forbidden: list(7), examples: list(8), tags: list(1) },
      executionPlan: model.executionPlan.map((step) => ({
        ...step,
        engine: catalog.skills[writer.below(catalog.skills.length)]?.id ?? null,
        purpose: writer.say(5),
      })),
    };
  });
  const index = { ...demo, skills };
  const files: Files = new Map([
    [PATHS.index, JSON.stringify(index)],
    [PATHS.search, JSON.stringify({ words })],
    [PATHS.catalog, catalogFile()],
  ]);
  return { index, files: new Map([...files, ...searchFiles({ index, files })]) };
}

/** The same skills, with only the fields that the release's index has. It publishes no document's words. */
export function releaseSite(demo: MarketIndex, { skills }: MarketIndex): Files {
  const known = new Set(demo.skills.flatMap(Object.keys));
  const trimmed = skills.map((skill) =>
    Object.fromEntries(Object.entries(skill).filter(([key]) => known.has(key))),
  );
  return new Map([
    [PATHS.index, JSON.stringify({ ...demo, skills: trimmed })],
    [PATHS.catalog, catalogFile()],
  ]);
}
