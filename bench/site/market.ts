// A large market with the demo's mix of tiers and languages: its threads over and over, each time in new words.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../app/host/package-info.ts';
import { seededRandom } from '../../fixtures/random.ts';
import { detectLanguage } from '../../market/draft/index.ts';
import { madeUpVocabulary, type Vocabulary } from '../vocabulary.ts';

const SKILLS_PER_AUTHOR = 10;
/** The opening line and list items. Labels, callers and commands stay, so a thread keeps its standing. */
const PROSE = /^[^#].*|(?<=\n)(?:-|\d+\.) .*/g;
const PLAIN_WORD = /(?<!\S)\p{L}+(?![^\s.,])/gu;

const demoFile = (name: string): string => join(PACKAGE_ROOT, 'fixtures/demo', name);
const demo: { discussions: { title: string; body: string; author: { login: string } }[] } = JSON.parse(
  readFileSync(demoFile('discussions.json'), 'utf8'),
);

/** The arguments with which this Node runs a command on the demo's settings. */
export const commandLine = (...args: string[]): string[] => [
  ...process.execArgv,
  join(PACKAGE_ROOT, 'app/cli.ts'),
  ...args,
  ...['--config', demoFile('skill-market.yml'), '--catalog', demoFile('catalog.json'), '--json'],
];

function copyOf(at: number, vocabulary: Vocabulary): object {
  const thread = demo.discussions[at % demo.discussions.length] as (typeof demo.discussions)[number];
  const round = Math.floor(at / demo.discussions.length);
  const number = at + 1;
  const json = JSON.stringify(thread)
    .replace(/\/discussions\/\d+/g, `/discussions/${number}`)
    .replaceAll(
      `"${thread.author.login}"`,
      `"${thread.author.login}-${Math.floor(round / SKILLS_PER_AUTHOR)}"`,
    );
  const language = detectLanguage(thread.body);
  const reword = (line: string): string => line.replace(PLAIN_WORD, () => vocabulary.text(language, 1));
  const body = thread.body.replace(PROSE, reword);
  return { ...JSON.parse(json), id: `D_${number}`, number, title: reword(thread.title), body };
}

/** Returns the store's folder. */
export function syncMarket(folder: string, count: number): string {
  const [file, store] = [join(folder, 'export.json'), join(folder, 'store')];
  const vocabulary = madeUpVocabulary(seededRandom(3));
  const discussions = Array.from({ length: count }, (_, at) => copyOf(at, vocabulary));
  writeFileSync(file, JSON.stringify({ ...demo, discussions }));
  execFileSync(process.execPath, commandLine('sync', '--from', file, '--store', store), { stdio: 'ignore' });
  return store;
}
