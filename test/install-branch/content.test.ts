import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BRANCH, manifestOf, notingReads } from '../support/brake.ts';
import { git, serveRepository } from '../support/git.ts';
import { INSTALLS, installMarket } from '../support/install-branch.ts';
import { forgeText } from '../support/market.ts';
import { skillFile } from '../support/skills.ts';

describe.each([
  ['filters', true],
  ['has no filter', false],
])('the install branch, on a server that %s', (_, filters) => {
  it('follows acceptance, deprecation and takedowns, and ends as a fresh one would be', async () => {
    const market = await installMarket({}, { filters });
    const one = await market.accepted('one', { 'notes/a.txt': 'a\r\nb\r\n' });
    const two = await market.accepted('two');
    await market.draft();
    expect(market.paths()).toEqual([
      '.claude-plugin/marketplace.json',
      '.gitattributes',
      '.plugins/one-1/.claude-plugin/plugin.json',
      '.plugins/one-1/skills/one-1/SKILL.md',
      '.plugins/one-1/skills/one-1/notes/a.txt',
      '.plugins/two-2/.claude-plugin/plugin.json',
      '.plugins/two-2/skills/two-2/SKILL.md',
      'gemini-extension.json',
      `skills/${one.name}/SKILL.md`,
      `skills/${one.name}/notes/a.txt`,
      `skills/${two.name}/SKILL.md`,
      'status/1.json',
      'status/2.json',
    ]);
    expect(market.file(`skills/${one.name}/notes/a.txt`)).toBe('a\r\nb\r\n');
    expect(market.read('marketIndex.json').meta.installBranch).toBe(INSTALLS);

    await market.command(one, 'deprecated #2 Use the other');
    expect(market.statusOf(one).successor).toBe(market.entry(two).id);
    await market.command(two, 'blocked It steals');
    expect([market.skills(), market.plugins()]).toEqual([[one.name], [one.name]]);
    expect(market.statusOf(one).successor).toBeNull();
    for (const path of ['status/1.json', 'status/2.json'])
      expect(market.file(path)).toBe(readFileSync(join(market.out, path), 'utf8'));

    const tree = market.installTree();
    git(market.remote, 'fsck', '--strict');
    git(market.remote, 'update-ref', '-d', `refs/heads/${INSTALLS}`);
    await market.event(one);
    expect(market.installTree()).toBe(tree);
  });
});

it('keeps executable bits, gives the command in the comment, and replaces a version whole', async () => {
  const market = await installMarket();
  const thread = await market.accepted('one', { 'run.sh': 'echo hi\n' }, { executable: ['run.sh'] });
  const folder = `skills/${thread.name}`;
  expect(git(market.remote, 'ls-tree', INSTALLS, `${folder}/run.sh`)).toMatch(/^100755/);
  expect(forgeText(thread)).toContain(`widgets.git#${INSTALLS} --skill ${thread.name}\``);
  thread.edit(market.upload({ 'SKILL.md': skillFile('Count the rows, and list each empty one.\n') }));
  await market.event(thread);
  expect((await market.command(thread, 'curated r2')).version).toBe(2);
  expect(market.paths().filter((path) => path.startsWith(folder))).toEqual([`${folder}/SKILL.md`]);
  expect(market.file(`${folder}/SKILL.md`)).toContain('Count the rows');
  await market.command(thread, 'withdraw');
  expect([market.skills(), forgeText(thread).includes('skills add')]).toEqual([[], false]);
});

it('has no skill with a file that git or a client would obey', async () => {
  const market = await installMarket();
  const plain = await market.accepted('plain', { '.gitignore': 'out\n' });
  const unfit = [
    await market.accepted('attributes', { '.gitattributes': '* text eol=crlf\n' }),
    await market.accepted('modules', { 'deep/.GitModules': '[submodule "a"]\n' }),
    await market.accepted('plugin', { '.codex-plugin/plugin.json': '{}\n' }),
  ];
  expect([market.skills(), market.plugins()]).toEqual([[plain.name], [plain.name]]);
  for (const thread of unfit) expect(forgeText(thread)).not.toContain(INSTALLS);
  const { warnings } = await market.sync({ full: true });
  expect(warnings.filter((warning) => warning.includes('is not on the install branch'))).toHaveLength(3);
});

it('reads only the record that changed, and pushes nothing for a comment', async () => {
  const market = await installMarket();
  const one = await market.accepted('one');
  // Unlike the first, as a takedown also reads the threads that may have been told that they copy it.
  await market.accepted('two', {
    'SKILL.md': skillFile('Weigh every parcel, then print its label and book a courier.\n'),
  });
  const read = new Set();
  const storage = notingReads(market.storage, (path) => path.startsWith('threads/') && read.add(path));
  // The run's own look at the thread that changed last is not the install branch's doing.
  const event = async (thread, login, text) => {
    thread.comment(login, text);
    await market.event(thread);
    thread.comment(login, text);
    read.clear();
    return market.sync({ storage, discussions: [thread.number], out: undefined });
  };
  const [tip, { install }] = [market.installTip(), await manifestOf(market)];
  expect((await event(one, 'bo', 'Thank you')).installBranch).toEqual({ branch: INSTALLS, pushed: false });
  expect([market.installTip(), [...read]]).toEqual([tip, ['threads/0/1.json']]);
  expect((await manifestOf(market)).install).toEqual(install);

  one.comment('mara', '/market blocked');
  read.clear();
  const report = await market.sync({ storage, discussions: [1], out: undefined });
  expect([report.installBranch.pushed, [...read]]).toEqual([true, ['threads/0/1.json']]);
});

it('is updated without fetching the skills that stay', async () => {
  const market = await installMarket();
  const one = await market.accepted('one');
  await market.accepted('two', { 'table.txt': randomBytes(60_000).toString('hex').replace(/.{8}/g, '$&\n') });
  let bytes = 0;
  const { url } = await serveRepository(market.remote, async (request, _, answer) => {
    const before = request.socket.bytesWritten;
    (await answer())();
    bytes += request.socket.bytesWritten - before;
  });
  const storage = { ...market.storage, onRemote: () => ({ remote: url, branch: BRANCH }) };
  one.comment('mara', '/market blocked');
  expect((await market.sync({ storage, discussions: [1] })).installBranch.pushed).toBe(true);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(20_000);
});
