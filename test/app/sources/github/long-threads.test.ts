import { expect, test } from 'vitest';
import { connectGitHub } from '../../../../app/sources/github/index.ts';
import { MAX_CHARACTERS, MAX_POSTS } from '../../../../app/sources/github/size.ts';
import { testGitHub } from '../../../support/github.ts';
import { fill, readOne, surveyed, sweepAll, textsOf } from './support.ts';

const FORGE = ['github-actions[bot]', '<!-- skill-market-forge -->\nDraft'];
const remarks = (thread, count) =>
  Array.from({ length: count }, (_, at) => thread.comment('bo', `Remark ${at}`));
const leadsTo = (thread, ...comments) => ({
  comments: new Map([[thread.number, comments.map(({ id }) => id)]]),
});

test('a glance reads short threads whole, fifty for a few points', async () => {
  const github = await testGitHub();
  const numbers = fill(github, 49, 3).map(({ number }) => number);
  const { source } = await surveyed(github);
  const glanced = await source.glance([...numbers, 99]);
  expect(github.points).toBe(3);
  expect(glanced).toEqual(await source.read([...numbers, 99]));
});

test('a glance at a long thread finds both ends, what was named and the Forge comment', async () => {
  const github = await testGitHub();
  const [thread, other] = fill(github, 2);
  const parent = remarks(thread, 500)[250];
  const forge = thread.comment(...FORGE);
  forge.reply('mara', 'Under the Forge');
  remarks(thread, 500).at(-1).reply('mara', 'Under the last');
  const leads = leadsTo(thread, parent.reply('mara', 'Named'), other.comment('bo', 'Elsewhere'));
  const recollections = new Map([[1, { updatedAt: '', comments: [], others: [forge.id] }]]);
  const [answer] = await (await surveyed(github)).source.glance([1], { ...leads, recollections });
  expect(answer).toMatchObject({ status: 'part', why: 'glance' });
  expect(textsOf(answer.thread)).toEqual(
    expect.arrayContaining([
      'Remark 0',
      'Remark 250',
      'Named',
      FORGE[1],
      'Under the Forge',
      'Under the last',
    ]),
  );
  expect(textsOf(answer.thread)).not.toContain('Elsewhere');
  expect(github.points).toBeLessThanOrEqual(5);
});

test('a glance at a short thread that changes meanwhile is only a part', async () => {
  const github = await testGitHub();
  const [thread] = fill(github, 1, 1);
  github.onRequest = ({ operation }) => operation === 'Replies' && thread.edit('Second');
  expect(await (await surveyed(github)).source.glance([1])).toMatchObject([{ status: 'part' }]);
});

test('a huge thread that never rests costs little more than one reading, which goes to the end', async () => {
  const github = await testGitHub();
  const [thread] = fill(github, 1);
  remarks(thread, 2000)[1500].reply('mara', '/market blocked');
  github.onRequest = () => thread.comment('eve', 'More');
  const [{ answers }] = await sweepAll(github);
  expect(answers).toMatchObject([{ status: 'part', why: 'changing' }]);
  expect(textsOf(answers[0].thread)).toContain('/market blocked');
  expect(github.points).toBeLessThan(50);
});

test.each(['comments', 'replies'])('one post past the limit, in %s, ends the reading', async (kind) => {
  const github = await testGitHub();
  const [thread] = fill(github, 1);
  const first = thread.comment('bo', 'First');
  const post = (text) => (kind === 'comments' ? thread.comment('bo', text) : first.reply('bo', text));
  for (let count = 1; count < MAX_POSTS; count++) post('More');
  const { source } = await surveyed(github);
  if (kind === 'replies') expect((await source.read([1]))[0].status).toBe('read');
  post('/market blocked');
  github.resetCounts();
  const [answer] = await source.read([1]);
  expect(answer).toMatchObject({ status: 'part', why: 'too-large' });
  expect(textsOf(answer.thread)).toContain('/market blocked');
  expect(github.points).toBeLessThanOrEqual(4);
});

test('one character past the limit leaves only what matters, and look-alikes push out no takedown', async () => {
  const github = await testGitHub();
  const [thread] = fill(github, 1);
  const takedown = '/market blocked '.padEnd(50_000 - FORGE[1].length, '.');
  thread.comment(...FORGE);
  thread.comment('mara', takedown);
  for (let size = 50_000; size < MAX_CHARACTERS; size += 50_000) thread.comment('eve', 'a'.repeat(50_000));
  expect((await readOne(github, 1)).comments).toHaveLength(thread.posts.length);
  thread.comment('eve', 'a');
  const { source } = await surveyed(github);
  const [answer] = await source.read([1]);
  expect(answer).toMatchObject({ status: 'part', why: 'too-large' });
  expect(textsOf(answer.thread).filter(Boolean)).toEqual([FORGE[1], takedown]);

  for (const comment of thread.comments.slice(2)) comment.edit('/market blocked '.padEnd(60_000, '.'));
  const texts = textsOf((await source.read([1]))[0].thread);
  expect(texts.slice(0, 2)).toEqual([FORGE[1], takedown]);
  expect(texts.join('').length).toBeLessThanOrEqual(MAX_CHARACTERS / 2);
});

test('whether the reserve is reached is asked for free, and a failure to answer is a no', async () => {
  const github = await testGitHub({ budget: 1000 });
  const isInReserve = () => connectGitHub(github.connection).source.isInReserve();
  github.budget.remaining = 101;
  expect(await isInReserve()).toBe(false);
  github.budget.remaining = 100;
  expect(await isInReserve()).toBe(true);
  github.fail('502');
  expect(await isInReserve()).toBe(false);
  expect(github.points).toBe(0);
});
