import { expect, test } from 'vitest';
import { ForbiddenError } from '../../../../app/sources/source.ts';
import { testGitHub } from '../../../support/github.ts';
import { readOne, surveyed } from './support.ts';

const marker = '<!-- marker -->';
const comment = { marker, text: `${marker}\nHello` };

async function scene(tokenOptions = {}, options = {}) {
  const github = await testGitHub();
  const handle = github.repo.open({ title: 'Skill' });
  const parent = handle.comment('mara', '/market curated');
  const thread = await readOne(github, 1);
  const { writer } = await surveyed(github, { token: github.issueToken(tokenOptions), ...options });
  const written = () => handle.posts.slice(1).map(({ author, body }) => [author, body]);
  return { github, handle, parent, thread, writer, written };
}

test('adds, replies, updates and removes, with one request each', async () => {
  const { github, handle, parent, thread, writer } = await scene();
  await writer.add(thread, comment);
  await writer.add(thread, { ...comment, replyToId: parent.id });
  await writer.update(handle.comments[1].id, 'Changed');
  expect(handle.posts.map(({ body }) => body)).toEqual(['/market curated', comment.text, 'Changed']);
  await writer.remove(handle.comments[1].id);
  expect(handle.comments).toHaveLength(1);
  expect(github.requests).toHaveLength(4);
});

test.each([
  ['a bot', {}],
  ['a person', { as: 'mara' }],
  ['a bot that does not know itself', { knowsViewer: false }],
  ['a person who is not known', { as: 'mara', knowsViewer: false }],
])('a lost answer never makes %s post twice', async (_, token) => {
  const { github, parent, thread, writer, written } = await scene(token);
  github.fail('lost-reply');
  await writer.add(thread, comment);
  await writer.add(thread, { ...comment, replyToId: parent.id });
  expect(written()).toHaveLength(2);
  expect(github.requests.filter(({ kind }) => kind === 'mutation')).toHaveLength(2);
});

test("posts again after a 502 that did nothing, whatever a stranger's comment says", async () => {
  const { github, handle, thread, writer, written } = await scene();
  handle.comment('bo', comment.text);
  github.fail('502', { times: 1 });
  await writer.add(thread, comment);
  expect(written()).toEqual([
    ['bo', comment.text],
    ['github-actions[bot]', comment.text],
  ]);
});

test('does not post again while the thread cannot be read', async () => {
  const { github, thread, writer, written } = await scene();
  github.fail('lost-reply');
  github.fail('502');
  await expect(writer.add(thread, comment)).rejects.toThrow(/502/);
  expect(written()).toHaveLength(1);
});

test('of rival runs, only the earliest comment and the earliest reply are left', async () => {
  const { github, parent, thread, written } = await scene();
  const rivals = await Promise.all([1, 2, 3].map(() => surveyed(github)));
  await Promise.all(
    rivals.flatMap(({ writer }) => [
      writer.add(thread, comment),
      writer.add(thread, { ...comment, replyToId: parent.id }),
    ]),
  );
  expect(written()).toHaveLength(2);
  expect(parent.replies).toHaveLength(1);
});

test('a removal whose answer was lost is done', async () => {
  const { github, handle, parent, writer } = await scene();
  github.fail('lost-reply', { times: 1 });
  await writer.remove(parent.id);
  expect(handle.comments).toEqual([]);
});

test('a token that may not write is told what it needs, and a locked thread fails alone', async () => {
  const readOnly = await scene({ readOnly: true });
  const refusal = await readOnly.writer.add(readOnly.thread, comment).catch((error) => error);
  expect(refusal).toBeInstanceOf(ForbiddenError);
  expect(refusal.message).toContain('discussions: write');

  const { github, handle, thread, writer } = await scene();
  handle.lock();
  const locked = await writer.add(thread, comment).catch((error) => error);
  expect(locked).not.toBeInstanceOf(ForbiddenError);
  expect(locked.message).toContain('locked');
  expect(github.requests).toHaveLength(1);
});

test('leaves a second between writes unless told otherwise', async () => {
  const { github, parent, writer } = await scene({}, { paceMs: undefined });
  const times = [];
  github.onRequest = () => times.push(performance.now());
  await Promise.all([writer.update(parent.id, 'One'), writer.update(parent.id, 'Two')]);
  expect(times[1] - times[0]).toBeGreaterThan(990);
});
