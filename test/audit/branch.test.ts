import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testDir } from '../support/cli.ts';
import { basicAuth, git } from '../support/git.ts';
import { packageOf, privateMarket, testUser, writeFiles } from './support.ts';

const BRANCH = 'acme/widgets#skill-market-skills';
const TOKEN = 'for-the-named-only';

test("a market with no site answers from its install branch, through the user's own git", async () => {
  const { market, thread, files, serverUrl, authorizations, publish } = await privateMarket(TOKEN);
  const user = testUser(serverUrl);
  user.install(files);
  const askpass = join(testDir({ ask: '#!/bin/sh\ntouch "$0.asked"\n' }), 'ask');
  chmodSync(askpass, 0o755);
  Object.assign(user.env, { GITHUB_TOKEN: TOKEN, GIT_ASKPASS: askpass });
  expect(await user.audit()).toMatchObject({ code: 1, statuses: ['unknown'] });
  expect([authorizations.flat(), existsSync(`${askpass}.asked`)]).toEqual([[], false]);

  expect(await user.audit('--market', BRANCH)).toMatchObject({ code: 0, statuses: ['current'] });
  expect(authorizations.at(-1)).toEqual([basicAuth(TOKEN)]);

  await market.command(thread, 'blocked');
  publish();
  writeFiles(user.home, {
    '.gitconfig': `[credential]\nhelper = "!f() { echo username=x-access-token; echo password=${TOKEN}; }; f"\n`,
  });
  expect(await user.audit()).toMatchObject({
    code: 1,
    errors: [],
    skills: [{ status: 'recalled', market: BRANCH }],
  });
});

test('a checkout answers too, and so does a server that cannot filter', async () => {
  const { files, serverUrl, remote } = await privateMarket();
  const user = testUser(serverUrl);
  user.install(files);
  const checkout = testDir();
  git(checkout, 'clone', '--branch', 'skill-market-skills', remote, '.');
  git(remote, 'config', 'uploadpack.allowFilter', 'false');
  for (const flags of [[], ['--market', checkout]])
    expect(await user.audit(...flags)).toMatchObject({ code: 0, statuses: ['current'] });
});

test('git is asked of no server but the configured one', async () => {
  const { files, authorizations } = await privateMarket();
  const user = testUser();
  user.install(files);
  expect(await user.audit()).toMatchObject({
    code: 1,
    errors: [expect.stringContaining('git was not asked')],
  });
  expect(authorizations).toEqual([]);
});

test('a built folder with no site and no branch offers no command that would fail', async () => {
  const { market, thread, files } = await privateMarket();
  const user = testUser();
  user.install(files);
  await market.event(thread.edit(packageOf(market, 'Ask the owner.')));
  await market.command(thread, 'curated r2');
  expect((await user.audit('--market', market.out)).skills).toMatchObject([
    { status: 'outdated', advice: [expect.stringMatching(/^Get version 2: http\S+\/discussions\/1$/)] },
  ]);
});
