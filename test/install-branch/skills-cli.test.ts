import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT, testDir } from '../support/cli.ts';
import { serveRepository } from '../support/git.ts';
import { installMarket } from '../support/install-branch.ts';
import { forgeText } from '../support/market.ts';

const [major, minor] = process.versions.node.split('.').map(Number);

test("the skills CLI installs from the branch, by the Forge comment's command", async ({ skip }) => {
  skip(major * 100 + minor < 2220, 'The skills CLI needs Node 22.20 or later');
  const market = await installMarket();
  const thread = await market.accepted('one', { 'notes/a.txt': 'a\r\nb\n' });
  await market.accepted('two');
  const { url } = await serveRepository(market.remote);
  const [, command] = /`npx skills (.*?)`/.exec(forgeText(thread));
  const args = command.replace(/http\S+\.git/, url).split(' ');
  const cwd = testDir();
  const HOME = testDir({ '.gitconfig': '[core]\nautocrlf = true\n' });
  const env = { PATH: process.env.PATH, HOME, DISABLE_TELEMETRY: '1', DO_NOT_TRACK: '1' };
  const cli = join(ROOT, 'node_modules/skills/bin/cli.mjs');
  await promisify(execFile)(process.execPath, [cli, ...args, '-a', 'claude-code', '-y'], { cwd, env });
  for (const path of ['SKILL.md', 'notes/a.txt']) {
    const inside = `skills/${thread.name}/${path}`;
    expect(readFileSync(join(cwd, '.claude', inside), 'utf8')).toBe(market.file(inside));
  }
});
