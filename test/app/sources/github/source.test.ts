import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { connectGitHub } from '../../../../app/sources/github/index.ts';
import { testGitHub } from '../../../support/github.ts';
import { fill, readOne, surveyed, sweepAll, textsOf, threadsOf } from './support.ts';

describe('survey', () => {
  test('takes one request, and lists what changed at or after the cursor', async () => {
    const github = await testGitHub();
    fill(github, 150);
    github.repo.thread(7).comment('bo', 'News');
    const since = github.clock.now;
    github.repo.open({ title: 'Hello', category: 'General' });
    const survey = await connectGitHub(github.connection).source.survey(since);
    expect(survey).toMatchObject({
      repository: { name: 'acme/widgets', id: github.repo.id, url: github.repo.url },
      viewer: { login: 'github-actions', bot: true },
      newest: github.clock.now,
      changed: [
        { number: 151, title: 'Hello', category: 'General' },
        { number: 7, updatedAt: since },
      ],
    });
    expect(survey.categories).toContainEqual({
      name: 'Skill Market',
      slug: 'skill-market',
      id: github.repo.category('Skill Market').id,
    });
    expect(github.requests).toHaveLength(1);
  });

  test('pages on for an old cursor, and lists nothing without one', async () => {
    const github = await testGitHub();
    fill(github, 250);
    const { source } = connectGitHub(github.connection);
    expect((await source.survey('')).changed).toHaveLength(250);
    expect(await source.survey(null)).toMatchObject({ changed: [], newest: github.clock.now });
  });

  test("knows a person's token, and works with one that may not ask", async () => {
    const github = await testGitHub();
    const viewerOf = async (options) =>
      (await connectGitHub({ ...github.connection, token: github.issueToken(options) }).source.survey(null))
        .viewer;
    expect(await viewerOf({ as: 'mara' })).toEqual({
      login: 'mara',
      id: String(github.account('mara').databaseId),
      bot: false,
    });
    expect(await viewerOf({ knowsViewer: false })).toBeNull();
  });
});

describe('read', () => {
  test('gives every fact of a thread', async () => {
    const github = await testGitHub();
    const thread = github.repo.open({ title: '재고 점검', body: 'Old' }).edit('New\r\n', 'mara');
    const parent = thread.comment('bo', 'Wiped');
    const reply = parent.reply('helper[bot]', 'Beep');
    parent.delete();
    thread.comment('gone', 'Hidden').hide();
    github.deleteAccount('gone');
    const read = await readOne(github, 1);
    expect(read).toMatchObject({ number: 1, title: '재고 점검', category: 'Skill Market', locked: false });
    expect(read.body).toEqual({
      id: thread.data.id,
      url: `${github.repo.url}/discussions/1`,
      text: 'New\r\n',
      author: { login: 'ana', id: String(github.account('ana').databaseId), bot: false },
      editor: expect.objectContaining({ login: 'mara' }),
      createdAt: '2026-01-01T00:00:10Z',
      lastEditedAt: '2026-01-01T00:00:20Z',
    });
    expect(read.comments).toMatchObject([
      { id: parent.id, deleted: true, parentId: null },
      { databaseId: reply.data.databaseId, parentId: parent.id, author: { login: 'helper', bot: true } },
      { hidden: true, author: null },
    ]);
  });

  test('takes one request for 50 threads, and one more if they have comments', async () => {
    const github = await testGitHub();
    const numbers = fill(github, 50).map(({ number }) => number);
    const { source } = await surveyed(github);
    await source.read(numbers);
    expect(github.requests).toHaveLength(1);
    for (const thread of github.repo.threads) thread.comment('bo', 'Hi');
    await source.read(numbers);
    expect(github.requests).toHaveLength(3);
  });

  test('pages comments and replies to their end', async () => {
    const github = await testGitHub();
    const thread = github.repo.open({ title: 'Long' });
    for (let i = 0; i < 230; i++) thread.comment('bo', `Comment ${i}`);
    for (let i = 0; i < 205; i++) thread.comments[i < 201 ? 0 : 229].reply('cy', `Reply ${i}`);
    expect(textsOf(await readOne(github, 1))).toEqual(thread.posts.map(({ body }) => body));
  });

  test('says which threads are gone', async () => {
    const github = await testGitHub();
    fill(github, 3)[1].delete();
    const answers = await (await surveyed(github)).source.read([1, 2, 3, 99, 2 ** 40]);
    expect(answers.map(({ status }) => status)).toEqual(['read', 'gone', 'read', 'gone', 'gone']);
  });

  test.each([
    ['the body is edited', (thread) => thread.edit('Second')],
    ['the title changes', (thread) => thread.retitle('Other')],
    ['an amendment is edited', (thread) => thread.comments[0].edit('Inputs: b')],
    ['an amendment is added', (thread) => thread.comment('ana', 'Outputs: c')],
    ['an amendment is deleted', (thread) => thread.comments[0].delete()],
  ])('never pairs a new command with old text when %s between the passes', async (_, change) => {
    const github = await testGitHub();
    github.movesUpdatedAt.reply = github.movesUpdatedAt.editComment = false;
    const thread = github.repo.open({ title: 'Race', body: 'First' });
    thread.comment('ana', 'Inputs: a');
    const parent = thread.comment('bo', 'Ready?');
    github.onRequest = ({ operation }) => {
      if (operation !== 'Replies') return;
      github.onRequest = undefined;
      change(thread);
      parent.reply('mara', '/market curated');
    };
    expect(await readOne(github, 1)).toEqual(await readOne(github, 1));
  });

  test('notices a change as late as the last page of replies, and gives only a part of a thread that never rests', async () => {
    const github = await testGitHub();
    const thread = github.repo.open({ title: 'Race', body: 'First' });
    const parent = thread.comment('bo', 'Ready?');
    for (let i = 0; i < 101; i++) parent.reply('cy', 'Soon');
    let edits = 1;
    github.onRequest = ({ operation }) => operation === 'MoreReplies' && edits-- > 0 && thread.edit('Second');
    expect((await readOne(github, 1)).body.text).toBe('Second');
    edits = 4;
    const [answer] = await (await surveyed(github)).source.read([1]);
    expect(answer).toMatchObject({ status: 'part', why: 'changing' });
    expect(answer.thread.comments).toHaveLength(102);
  });

  test('a thread deleted between the passes is gone, not bare', async () => {
    const github = await testGitHub();
    const [thread] = fill(github, 1, 2);
    github.onRequest = ({ operation }) => operation === 'Replies' && thread.delete();
    expect(await (await surveyed(github)).source.read([1])).toEqual([{ number: 1, status: 'gone' }]);
  });

  test('any text arrives and leaves unchanged', async () => {
    const github = await testGitHub();
    const pieces = fc.constantFrom(
      '12345678901234567890',
      '12n',
      '"',
      ':',
      ',',
      '[',
      ']',
      '\\',
      '\r\n',
      '한',
      '😀',
      ' ',
      '-',
    );
    const texts = fc.sample(fc.array(pieces, { minLength: 1, maxLength: 8 }), { seed: 1, numRuns: 90 });
    const bodies = [
      '12n',
      '12nn',
      '": 12345678901234567890,',
      '["12n"]',
      ...texts.map((parts) => `${parts.join('')}`),
    ].filter((body) => body.trim());
    const thread = github.repo.open({ title: '12n' });
    const { writer } = connectGitHub(github.connection);
    for (const body of bodies) await writer.update(thread.comment('bo', 'x').id, body);
    expect(thread.posts.map(({ body }) => body)).toEqual(bodies);
    const read = await readOne(github, 1);
    expect([read.title, ...textsOf(read)]).toEqual(['12n', ...bodies]);
  });
});

describe('sweep', () => {
  test('reads both entrances, and no replies of unwanted threads', async () => {
    const github = await testGitHub();
    fill(github, 120, 1);
    github.repo.open({ title: '[Skill Market] Yes', category: 'Ideas' });
    const unwanted = github.repo.open({ title: 'No', category: 'Ideas' }).comment('bo', 'Hi');
    github.repo.open({ title: 'Elsewhere', category: 'General' });
    const wanted = ({ title }) => title !== 'No';
    const pages = await sweepAll(github, {
      categories: ['skill market', 'Ideas', 'Ideas', 'Absent'],
      wanted,
    });
    expect(threadsOf(pages)).toHaveLength(121);
    expect(pages.at(-1).progress).toEqual({ done: 122, total: 122 });
    expect(github.requests.flatMap(({ variables }) => variables.ids ?? [])).not.toContain(unwanted.id);
  });

  test('goes on after any page', async () => {
    const github = await testGitHub();
    fill(github, 230);
    github.repo.open({ title: 'Idea', category: 'Ideas' });
    const categories = ['Skill Market', 'Ideas'];
    const pages = await sweepAll(github, { categories });
    const numbersOf = (some) => threadsOf(some).map(({ number }) => number);
    for (const [index, { resume }] of pages.entries()) {
      const rest = await sweepAll(github, { categories, resume });
      expect(numbersOf(rest)).toEqual(numbersOf(pages.slice(index + 1)));
      expect(rest.at(-1).progress.done).toBe(231);
    }
    expect(numbersOf(await sweepAll(github, { categories, resume: 'nonsense' }))).toHaveLength(231);
  });

  test('10,000 threads with 25,000 comments cost under 500 points, with a few requests in flight', async () => {
    const github = await testGitHub({ latencyMs: 5 });
    for (const thread of fill(github, 10_000)) {
      for (let i = 0; i < 2 + (thread.number % 2); i++) thread.comment('bo', 'Hi');
    }
    const threads = threadsOf(await sweepAll(github));
    expect(threads.flatMap(({ comments }) => comments)).toHaveLength(25_000);
    expect(github.points).toBeLessThan(500);
    expect(github.peakInFlight).toBeGreaterThan(1);
    expect(github.peakInFlight).toBeLessThanOrEqual(6);
  });
});

test('canWrite follows the role, and a login that is nobody has none', async () => {
  const permissions = { a: 'admin', m: 'maintain', w: 'write', t: 'triage', r: 'read', n: 'none' };
  const { source } = await surveyed(await testGitHub({ permissions }));
  const answers = await Promise.all([...Object.keys(permissions), 'Copilot', '../x'].map(source.canWrite));
  expect(answers).toEqual([true, true, true, false, false, false, false, false]);
});
