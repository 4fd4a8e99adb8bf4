import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_LISTED_FILES } from '../../../app/sources/github/changed-files.ts';
import { ROOT, testDir } from '../../support/cli.ts';
import { downloadAction } from '../../support/runner.ts';
import { catalogOf, eventFor, PROPOSAL, startRepository } from './helpers.ts';

const VALID_PACK = readFileSync(join(ROOT, 'fixtures/packs/v1/valid.pack.md'), 'utf8');
const FAULTY_PACK = VALID_PACK.replace(/"version": "[^"]*"/, '"version": "first"');
const FAULTY_LINE = FAULTY_PACK.split('\n').findIndex((line) => line.includes('"first"')) + 1;

const annotationsIn = (log) =>
  [...log.matchAll(/^::(error|warning) file=([^,]*),line=(\d+)/gm)].map((parts) => parts.slice(1).join(' '));

describe('check mode', () => {
  const action = downloadAction();

  /** Checks out a pull request of `changes` and runs the Action on it, with the read-only token of a fork. */
  function check({ github, dir, run }, changes, listed = changes) {
    for (const [path, content] of Object.entries(changes)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      if (content === null) rmSync(join(dir, path), { force: true });
      else writeFileSync(join(dir, path), content);
    }
    const { number } = github.repo.code.openPullRequest(listed);
    const token = github.issueToken({ readOnly: true });
    return run('pull_request', { pull_request: { number } }, { mode: 'check', token });
  }

  test('annotates the right lines of what a pull request changes, and nothing else', async () => {
    const repository = await startRepository(action);
    writeFileSync(join(repository.dir, 'untouched.pack.md'), FAULTY_PACK);
    const { ok, log, outputs, summary } = await check(repository, {
      'packs/재고, 알림.pack.md': FAULTY_PACK,
      'packs/good.pack.md': VALID_PACK,
      'packs/removed.pack.md': null,
      '.github/skill-market.yml': 'language: en\n\nassurance: high\n',
      'other.yml': 'not: [ours',
    });
    expect(annotationsIn(log)).toEqual([
      `error packs/재고%2C 알림.pack.md ${FAULTY_LINE}`,
      'error .github/skill-market.yml 3',
    ]);
    expect([ok, outputs.errors]).toEqual([false, '2']);
    expect(summary).toContain('assurance');
  });

  test('warns when the catalogue drops a caller of an accepted skill', async () => {
    const repository = await startRepository(action);
    const thread = repository.github.repo.open({ title: 'Stock alert', body: PROPOSAL });
    thread.comment('mara', '/market curated');
    await repository.run('discussion_comment', eventFor(thread));
    const { ok, log } = await check(repository, { 'skills/catalog.json': catalogOf('engines.orders') });
    expect([ok, annotationsIn(log)]).toEqual([true, ['warning skills/catalog.json 1']]);
    expect(log).toContain('market.stock-alert.1');
  });

  test('passes a catalogue change before the first sync, and follows no link', async () => {
    const repository = await startRepository(action);
    symlinkSync(join(testDir({ outside: FAULTY_PACK }), 'outside'), join(repository.dir, 'link.pack.md'));
    const changes = { 'skills/catalog.json': catalogOf('engines.orders') };
    const { ok, log } = await check(repository, changes, { ...changes, 'link.pack.md': '' });
    expect([ok, annotationsIn(log)]).toEqual([true, []]);
  });

  test('checks everything when there are more changes than GitHub lists', async () => {
    const filler = Array.from({ length: MAX_LISTED_FILES }, (_, index) => [`${index}.txt`, '']);
    const changes = { 'last.pack.md': FAULTY_PACK };
    const { log } = await check(await startRepository(action), changes, {
      ...Object.fromEntries(filler),
      ...changes,
    });
    expect(annotationsIn(log)).toEqual([`error last.pack.md ${FAULTY_LINE}`]);
  });
});
