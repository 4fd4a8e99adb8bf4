import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { MAX_FRONT_MATTER_LENGTH } from '../../contract/package.ts';
import { testDir } from '../support/cli.ts';
import { commitAll, git } from '../support/git.ts';
import { INSTALLS, installMarket } from '../support/install-branch.ts';
import { skillFile } from '../support/skills.ts';
import { privateMarket, servedMarket, testUser, writeFiles } from './support.ts';

it("knows a copy whose author's front matter is at the limit and names another source", async () => {
  const { market } = await servedMarket();
  const note = 'a b '.repeat((MAX_FRONT_MATTER_LENGTH - 240) / 4);
  const keys = `metadata:\n  note: "${note}"\norigin:\n  sourceUrl: https://example.org/mine\n`;
  const thread = await market.curated(market.upload({ 'SKILL.md': skillFile('Ask Yak.\n', keys) }));
  const files = await market.installed(thread);
  const [whole, broken] = [testUser(), testUser()];
  whole.install(files);
  broken.install({ ...files, 'SKILL.md': files['SKILL.md'].replace('---\n', '---\n]: {\n') });
  await market.command(thread, 'blocked');
  expect([(await whole.audit()).statuses, (await broken.audit()).statuses]).toEqual([
    ['recalled'],
    ['recalled'],
  ]);
});

it('asks a named branch, even where the checkout has a folder of that name', async () => {
  const { market, thread, files, serverUrl, publish } = await privateMarket();
  const branch = 'acme/widgets#skill-market-skills';
  const user = testUser(serverUrl);
  user.install(files);
  writeFiles(user.cwd, { [`${branch}/status/1.json`]: JSON.stringify(market.read('status/1.json')) });
  await market.command(thread, 'blocked');
  publish();
  expect((await user.audit('.', '--market', branch)).statuses).toEqual(['recalled']);
});

it.each([
  ['a client wrote it afresh', (front) => Object.fromEntries(Object.entries(front).reverse()), false],
  ['its description was changed', (front) => ({ ...front, description: 'My own words.' }), true],
  ['it gained a key', (front) => ({ ...front, 'allowed-tools': 'Bash' }), true],
])('--remove, when %s', async (_, change, isKept) => {
  const { market, thread, files } = await servedMarket();
  const rewritten = files['SKILL.md'].replace(/(?<=^---\n).*?(?=---\n)/s, (yaml) =>
    stringify(change(parse(yaml)), { lineWidth: 30 }),
  );
  const user = testUser();
  const folder = user.install({ ...files, 'SKILL.md': rewritten });
  expect((await user.audit()).statuses).toEqual(['current']);
  await market.command(thread, 'blocked');
  expect([(await user.audit('--remove')).statuses, existsSync(folder)]).toEqual([['recalled'], isKept]);
});

it('lists the skills of a linked group, and deletes none', async () => {
  const { market, thread, files } = await servedMarket();
  const [team, user] = [testDir(), testUser()];
  writeFiles(join(team, 'sheet'), files);
  mkdirSync(join(user.cwd, '.agents/skills'), { recursive: true });
  symlinkSync(team, join(user.cwd, '.agents/skills/team'));
  await market.command(thread, 'blocked');
  expect((await user.audit('--remove')).statuses).toEqual(['recalled']);
  expect(existsSync(join(team, 'sheet/SKILL.md'))).toBe(true);
});

it("lists a skill of Gemini's checkout once, and recalls it past a README added to the branch", async () => {
  const market = await installMarket();
  const thread = await market.accepted('one');
  const user = testUser();
  const extension = join(user.home, '.gemini/extensions/acme-widgets-market');
  mkdirSync(extension, { recursive: true });
  git(extension, 'clone', '-q', '--branch', INSTALLS, market.remote, '.');
  expect((await user.audit('--market', extension)).statuses).toEqual(['current']);

  writeFiles(extension, { 'README.md': 'Our skills\n' });
  commitAll(extension);
  git(extension, 'push', '-q');
  await market.command(thread, 'blocked');
  expect([market.skills(), market.file('README.md').trim()]).toEqual([[], 'Our skills']);
});
