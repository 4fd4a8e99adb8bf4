// A large market with the demo's mix of tiers and languages: its threads over and over, each time in new words,
// and filled up to the sizes of real skills.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../app/host/package-info.ts';
import { seededRandom } from '../../fixtures/random.ts';
import { detectLanguage } from '../../market/draft/index.ts';
import { POSTS, SKILL_FILES, Writer } from '../sync/documents.ts';
import { madeUpVocabulary, type Vocabulary } from '../vocabulary.ts';

const SKILLS_PER_AUTHOR = 10;
/** The opening line and list items. Labels, callers and commands stay, so a thread keeps its standing. */
const PROSE = /^[^#].*|(?<=\n)(?:-|\d+\.) .*/g;
const PACKAGE_END = '\n````\n';
const PLAIN_WORD = /(?<!\S)\p{L}+(?![^\s.,])/gu;

const demoFile = (name: string): string => join(PACKAGE_ROOT, 'fixtures/demo', name);
const demo: { discussions: { title: string; body: string; author: { login: string } }[] } = JSON.parse(
  readFileSync(demoFile('discussions.json'), 'utf8'),
);

/** The arguments with which this Node runs the built command on the demo's settings. */
export const commandLine = (...args: string[]): string[] => [
  join(PACKAGE_ROOT, 'dist/app/cli.js'),
  ...args,
  ...['--config', demoFile('skill-market.yml'), '--catalog', demoFile('catalog.json'), '--json'],
];

function copyOf(at: number, vocabulary: Vocabulary, writer: Writer): object {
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
  const own = thread.body.replace(PROSE, reword);
  writer.language = language;
  const more = writer.sections(at % 2 ? SKILL_FILES : POSTS, own);
  // A package's text goes inside its fence, and what follows that would make it a written skill.
  const body = own.includes(PACKAGE_END)
    ? own.replace(PACKAGE_END, () => `\n\n${more}${PACKAGE_END}`)
    : `${own}\n\n${more}`;
  return { ...JSON.parse(json), id: `D_${number}`, number, title: reword(thread.title), body };
}

/** Returns the store's folder. */
export function syncMarket(folder: string, count: number): string {
  const [file, store] = [join(folder, 'export.json'), join(folder, 'store')];
  const vocabulary = madeUpVocabulary(seededRandom(3));
  const writer = new Writer(4);
  const discussions = Array.from({ length: count }, (_, at) => copyOf(at, vocabulary, writer));
  writeFileSync(file, JSON.stringify({ ...demo, discussions }));
  execFileSync(process.execPath, commandLine('sync', '--from', file, '--store', store), { stdio: 'ignore' });
  return store;
}
