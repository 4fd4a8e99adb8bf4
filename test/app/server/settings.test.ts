import { expect, test } from 'vitest';
import { MAX_REMOTE_CATALOG_FILES } from '../../../app/server/remote-settings.ts';
import { MAX_CATALOG_BYTES } from '../../../contract/settings/catalog-parse.ts';
import { MAX_CONFIG_BYTES } from '../../../contract/settings/config-parse.ts';
import { testGitHub } from '../../support/github.ts';
import { proposal } from '../../support/proposals.ts';
import { delivery, requestsFor, startApp, threadEvent, until } from './support.ts';

const CONFIG = '.github/skill-market.yml';
const skill = (name) => `---\nid: ${name}\ndescription: Reads a warehouse.\n---\n`;

test('a push syncs in full only if it changes the settings, and a folder of skills is fetched once', async () => {
  const files = { [CONFIG]: 'catalog: "./기술 #1/"\n', '기술 #1/sales/SKILL.md': skill('engines.sales') };
  const github = await testGitHub({ files });
  const app = await startApp(github);
  const push = (changes) => {
    const before = github.repo.code.headSha;
    return app.send(
      delivery('push', github.repo, {
        ref: 'refs/heads/main',
        before,
        after: github.repo.code.push(changes),
      }),
    );
  };
  const thread = github.repo.open({ title: 'Stock', body: proposal() });
  await app.send(threadEvent(thread));
  await app.waitFor(/^Synced/);
  expect(thread.forgeComments[0].body).toContain(
    '`engines.stock` is not in the catalogue. Did you mean `engines.sales`?',
  );

  await push({ '기술 #1/stock/SKILL.md': skill('engines.stock') });
  expect(await app.waitFor(/^Synced/, 2)).toMatchObject({ full: true });
  expect(thread.forgeComments[0].body).toContain('`engines.stock`: in the catalogue');
  expect(thread.forgeComments[0].body).toContain('/market curated r1');
  expect(requestsFor(github, 'blob')).toHaveLength(2);

  await push({ 'README.md': 'Hello' });
  await app.stop();
  expect(app.logged(/^Synced/)).toHaveLength(2);
});

test('changed settings ask for the site although nothing is committed, and other pushes do not', async () => {
  const github = await testGitHub({ files: { [CONFIG]: '' } });
  const app = await startApp(github);
  const { code } = github.repo;
  const push = (changes) =>
    app.send(
      delivery('push', github.repo, {
        ref: 'refs/heads/main',
        before: code.headSha,
        after: code.push(changes),
      }),
    );
  await app.send(threadEvent(github.repo.open({ title: 'Stock' })));
  await until(() => expect(code.dispatches).toHaveLength(1));
  expect(requestsFor(github, 'blob')).toEqual([]);

  await push({ [CONFIG]: 'withdrawn: [1]' });
  await until(() => expect(code.dispatches).toHaveLength(2));
  expect(app.logged(/^Synced/).at(-1)).toMatchObject({ full: true, committed: false });
  await push({ 'README.md': 'Hello' });
  await app.stop();
  expect(code.dispatches).toHaveLength(2);
});

test('settings that are wrong, too large or outside the repository are refused once, and not fetched', async () => {
  const many = Array.from({ length: MAX_REMOTE_CATALOG_FILES + 1 }, (_, index) => [`s/${index}.md`, '']);
  const cases = [
    [{ [CONFIG]: 'language: en\nassurance: strong' }, /skill-market\.yml:2:.*light, standard, strict/],
    [{ [CONFIG]: '#'.repeat(MAX_CONFIG_BYTES + 1) }, /too-large/],
    [{ '.github/skill-market.yaml': '' }, /Rename it/],
    [{ [CONFIG]: '\ncatalog: a/../../b/catalog.json' }, /:2:.*inside the repository/],
    [{ [CONFIG]: 'catalog: /catalog.json' }, /inside the repository/],
    [{ [CONFIG]: 'catalog: absent.json' }, /does not exist/],
    [{ [CONFIG]: 'catalog: c.json', 'c.json': '{' }, /c\.json:1:.*not valid JSON/],
    [{ [CONFIG]: 'catalog: c.json', 'c.json': Buffer.alloc(MAX_CATALOG_BYTES + 1) }, /more than 16 MiB/],
    [{ [CONFIG]: 'catalog: s', ...Object.fromEntries(many) }, /at most 1000 files/],
  ];
  const github = await testGitHub();
  const app = await startApp(github);
  for (const [index, [files]] of cases.entries()) {
    await app.send(
      threadEvent(github.addRepository(`acme/case-${index}`, { files }).open({ title: 'Stock' })),
    );
  }
  await app.stop();
  for (const [index, [, message]] of cases.entries()) {
    const logged = app.logged(/^(?!Started)/).filter(({ repository }) => repository === `acme/case-${index}`);
    expect(logged).toMatchObject([{ level: 'error', msg: expect.stringMatching(message) }]);
  }
  expect(new Set(github.requests.map(({ operation }) => operation))).toEqual(
    new Set(['installation-token', 'rateLimit', 'contents', 'tree']),
  );
});
