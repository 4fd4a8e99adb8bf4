import { expect, test } from 'vitest';
import { MAX_ANNOTATION_REQUESTS, MAX_CHECKED_PACKS } from '../../../app/server/check-step.ts';
import { MAX_PACK_BYTES } from '../../../market/folder/pack-format/index.ts';
import { testGitHub } from '../../support/github.ts';
import { PACK_CASES, packText } from '../../support/packs.ts';
import { CATALOG, proposal } from '../../support/proposals.ts';
import { delivery, MARKET_FILES, requestsFor, startApp, threadEvent } from './support.ts';

const faulty = PACK_CASES.validate.find(({ ok, line, codes }) => !ok && line > 1 && codes.length === 1);
const valid = packText('v1/valid.pack.md');

async function scene() {
  const github = await testGitHub({ files: { ...MARKET_FILES, 'old.pack.md': valid } });
  const app = await startApp(github);
  const propose = async (changes) => {
    const pull = github.repo.code.openPullRequest(changes);
    await app.send(
      delivery('pull_request.opened', github.repo, {
        pull_request: { number: pull.number, head: { sha: pull.headSha } },
      }),
    );
    return pull;
  };
  return { github, app, propose, runs: github.repo.code.checkRuns };
}

test('a faulty pull request gets annotations on the right lines, and can be checked again', async () => {
  const { github, app, propose, runs } = await scene();
  const pull = await propose({
    'packs/재고 #1.pack.md': packText(faulty.file),
    'packs/good.pack.md': valid,
    'packs/huge.pack.md': 'x'.repeat(MAX_PACK_BYTES + 1),
    'old.pack.md': null,
    '.github/skill-market.yml': 'language: en\n\nasurance: strict\n',
  });
  await app.waitFor(/^Checked/);
  expect(runs).toMatchObject([{ head_sha: pull.headSha, status: 'completed', conclusion: 'failure' }]);
  const failures = runs[0].annotations.filter(({ annotation_level }) => annotation_level === 'failure');
  expect(failures.map(({ path, start_line, title }) => [path, start_line, title])).toEqual([
    ['packs/재고 #1.pack.md', faulty.line, faulty.codes[0]],
    ['packs/huge.pack.md', 1, 'PACK_TOO_LARGE'],
    ['.github/skill-market.yml', 3, 'unknown-key'],
  ]);
  expect(requestsFor(github, 'blob')).toEqual([]);

  const { external_id, head_sha } = runs[0];
  await app.send(delivery('check_run.rerequested', github.repo, { check_run: { external_id, head_sha } }));
  await app.stop();
  expect(runs[1].annotations).toEqual(runs[0].annotations);
});

test('a sound pull request passes, and an unrelated one gets no check run', async () => {
  const { app, propose, runs } = await scene();
  await propose({ 'README.md': 'Hello' });
  const pull = await propose({ 'good.pack.md': valid });
  await app.stop();
  expect(runs).toMatchObject([{ head_sha: pull.headSha, conclusion: 'success', annotations: [] }]);
});

test('annotations go 50 a request, none twice after a failure, up to the limit on Packs', async () => {
  const { github, app, propose, runs } = await scene();
  github.fail('502', { when: ({ operation }) => operation === 'update-check-run', after: 1, times: 1 });
  const paths = Array.from({ length: MAX_CHECKED_PACKS + 1 }, (_, index) => `${index}.pack.md`);
  await propose(Object.fromEntries(paths.map((path) => [path, packText(faulty.file)])));
  await app.waitFor(/^Checked/);
  expect(runs).toHaveLength(2);
  expect(runs[1].annotations.map(({ path }) => path)).toEqual(paths);
  expect(runs[1].annotations.at(-1).message).toContain('Split the pull request');
});

test('annotations stop at their limit, and the title counts the rest', async () => {
  const { app, propose, runs } = await scene();
  const limit = MAX_ANNOTATION_REQUESTS * 50;
  await propose({
    '.github/skill-market.yml': Array.from({ length: limit + 1 }, (_, index) => `key${index}: 1`).join('\n'),
  });
  await app.stop();
  expect(runs[0].annotations).toHaveLength(limit);
  expect(runs[0].output.title).toContain(`${limit + 1} errors`);
});

test('warns when the catalogue drops the caller of an accepted skill', async () => {
  const { github, app, propose, runs } = await scene();
  const thread = github.repo.open({ title: 'Stock', body: proposal() });
  thread.comment('mara', '/market curated');
  await app.send(threadEvent(thread));
  await app.waitFor(/^Synced/);
  await propose({ 'skills/catalog.json': JSON.stringify({ skills: CATALOG.skills.slice(1) }) });
  await app.stop();
  expect(runs[0].annotations).toMatchObject([
    {
      path: 'skills/catalog.json',
      annotation_level: 'warning',
      message: expect.stringContaining('engines.stock'),
    },
  ]);
});
