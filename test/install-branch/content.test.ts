import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { git } from '../support/git.ts';
import { INSTALLS, installMarket } from '../support/install-branch.ts';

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
