// A large market made of copies of the demo's threads, so that it has the demo's mix of tiers and languages.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../app/package-info.ts';

const SKILLS_PER_AUTHOR = 10;

const demoFile = (name: string): string => join(PACKAGE_ROOT, 'fixtures/demo', name);
const demo: { discussions: { title: string; author: { login: string } }[] } = JSON.parse(
  readFileSync(demoFile('discussions.json'), 'utf8'),
);

export const TITLES = demo.discussions.map(({ title }) => title);

/** The arguments with which this Node runs a command on the demo's settings. */
export const commandLine = (...args: string[]): string[] => [
  ...process.execArgv,
  join(PACKAGE_ROOT, 'app/cli.ts'),
  ...args,
  ...['--config', demoFile('skill-market.yml'), '--catalog', demoFile('catalog.json'), '--json'],
];

function copyOf(at: number): object {
  const thread = demo.discussions[at % demo.discussions.length] as (typeof demo.discussions)[number];
  const round = Math.floor(at / demo.discussions.length);
  const number = at + 1;
  const json = JSON.stringify(thread)
    .replace(/\/discussions\/\d+/g, `/discussions/${number}`)
    .replaceAll(
      `"${thread.author.login}"`,
      `"${thread.author.login}-${Math.floor(round / SKILLS_PER_AUTHOR)}"`,
    );
  return { ...JSON.parse(json), id: `D_${number}`, number, title: `${thread.title} ${round + 1}` };
}

/** Returns the store's folder. */
export function syncMarket(folder: string, count: number): string {
  const [file, store] = [join(folder, 'export.json'), join(folder, 'store')];
  writeFileSync(
    file,
    JSON.stringify({ ...demo, discussions: Array.from({ length: count }, (_, at) => copyOf(at)) }),
  );
  execFileSync(process.execPath, commandLine('sync', '--from', file, '--store', store), { stdio: 'ignore' });
  return store;
}
