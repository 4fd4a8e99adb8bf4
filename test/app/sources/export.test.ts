import { existsSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_EXPORT_BYTES, openExport } from '../../../app/sources/export.ts';
import { MAX_FAULTS_SHOWN } from '../../../contract/located/finding-list.ts';
import { ROOT, testDir } from '../../support/cli.ts';

const bare = { number: 4, title: 'Stock check', category: { name: 'Skill Market' } };
const fileOf = (content) => join(testDir({ 'export.json': content }), 'export.json');
const textOf = (discussions, rest = {}) =>
  JSON.stringify({ repository: 'acme/widgets', ...rest, discussions }, null, 1);
const threadOf = async (discussion) =>
  (await (await openExport(fileOf(textOf([{ ...bare, ...discussion }])))).read([4]))[0].thread;

test('a number, a title and a category are enough', async () => {
  expect(await threadOf({ comments: null, author: null })).toMatchObject({
    category: 'Skill Market',
    comments: [],
    body: { id: 'D_4', url: 'https://github.com/acme/widgets/discussions/4', text: '', author: null },
  });
});

test('times become whole UTC seconds, and updatedAt follows the newest post', async () => {
  const thread = await threadOf({
    createdAt: '2026-05-14T13:14:53.987+09:00',
    comments: [{ createdAt: '2026-05-15 00:00:00+0100', replies: { nodes: [{ body: 'Undated' }] } }],
  });
  expect(thread.body.createdAt).toBe('2026-05-14T04:14:53Z');
  expect(thread.comments.map(({ createdAt }) => createdAt)).toEqual([
    '2026-05-14T23:00:00Z',
    '2026-05-14T23:00:01Z',
  ]);
  expect(thread.comments[1].parentId).toBe(thread.comments[0].id);
  expect(thread.updatedAt).toBe('2026-05-14T23:00:01Z');
});

test.each([
  [
    { login: 'ana', databaseId: 7, id: 'U_x' },
    { login: 'ana', id: '7', bot: false },
  ],
  [
    { login: 'ana', id: 'U_x' },
    { login: 'ana', id: 'U_x', bot: false },
  ],
  [{ login: 'helper[bot]' }, { login: 'helper', id: null, bot: true }],
  [
    { login: 'helper', __typename: 'Bot' },
    { login: 'helper', id: null, bot: true },
  ],
  [{ login: 'github-actions' }, { login: 'github-actions', id: null, bot: true }],
  [{ login: 'ghost' }, null],
])('reads the author %j', async (author, person) => {
  expect((await threadOf({ author })).body.author).toEqual(person);
});

test('a comment without an id keeps its own when it is edited or an earlier one is deleted', async () => {
  const at = (minute, body) => ({
    body,
    author: { login: 'mara' },
    createdAt: `2026-01-01T00:0${minute}:00Z`,
  });
  const idsOf = async (...comments) => (await threadOf({ comments })).comments.map(({ id }) => id);
  const before = await idsOf(at(1, 'First'), at(2, '/market curated'), at(2, 'Same second'));
  expect(new Set(before).size).toBe(3);
  expect(await idsOf(at(2, '/market curated, edited'), at(2, 'Same second'))).toEqual(before.slice(1));
});

test('roles and logins are read in any letter case, from a file with a BOM and CRLF', async () => {
  const text = textOf([bare], { permissions: { Mara: 'ADMIN', bo: 'Maintain', cy: 'write', di: 'TRIAGE' } });
  const source = await openExport(fileOf(`\uFEFF${text.replaceAll('\n', '\r\n')}`));
  const answers = await Promise.all(['mara', 'BO', 'cy', 'di', 'constructor'].map(source.canWrite));
  expect(answers).toEqual([true, true, true, false, false]);
});

test('surveys, sweeps and reads as GitHub does', async () => {
  const idea = { number: 2, title: 'Idea', category: { name: 'Ideas' }, updatedAt: '2026-02-01T00:00:00Z' };
  const source = await openExport(fileOf(textOf([bare, idea, { ...idea, number: 3, title: 'Other' }])));
  const survey = await source.survey(idea.updatedAt);
  expect(survey).toMatchObject({ newest: idea.updatedAt, changed: [{ number: 2 }, { number: 3 }] });
  expect(survey.categories).toContainEqual({ name: 'Skill Market', slug: 'skill-market' });
  const swept = [];
  for await (const { answers } of source.sweep(['ideas'], {
    wanted: ({ title }) => title === 'Idea',
    resume: null,
  })) {
    swept.push(...answers);
  }
  expect(swept).toMatchObject([{ number: 2 }]);
  expect(await source.read([9])).toEqual([{ number: 9, status: 'gone' }]);
});

test.each([
  ['broken JSON', '{\n"repository": "a/b",\n"discussions": [,]\n}', /export\.json:3:/],
  ['no discussions', '{"repository": "a/b"}', /:1:.*no "discussions"/],
  ['an object with no list', textOf({ edges: [] }), /:3:.*must be a list/],
  ['a number as text', textOf([{ ...bare, number: '4' }]), /:5:.*whole number/],
  ['a repeated number', textOf([bare, bare]), /:12:.*Discussion 4 is given twice/],
  [
    'a repeated comment',
    textOf([{ ...bare, comments: [{ id: 'a', replies: [{ id: 'a' }] }] }]),
    /"a" is given twice/,
  ],
  ['a cut list', textOf([{ ...bare, comments: { pageInfo: { hasNextPage: true } } }]), /:12:.*cut short/],
  [
    'a time with no zone',
    textOf([{ ...bare, createdAt: '2026-01-01T00:00:00' }]),
    /:10:.*time with its zone/,
  ],
  ['a month that is none', textOf([{ ...bare, createdAt: '2026-13-01T00:00:00Z' }]), /time with its zone/],
  ['a script for an address', textOf([{ ...bare, url: 'javascript:alert(1)' }]), /starts with https/],
  ['a misspelt role', textOf([], { permissions: { mara: 'admn' } }), /:4:.*"admn" is not a role/],
  ['many faults', textOf(Array(MAX_FAULTS_SHOWN + 1).fill({ ...bare, title: 1 })), /and 1 more/],
  ['UTF-16', Buffer.from(textOf([]), 'utf16le'), /Save it as UTF-8/],
])('refuses %s, with the line and the fix', async (_, content, message) => {
  await expect(openExport(fileOf(content))).rejects.toThrow(message);
});

test('refuses a file that is missing, or just past the size limit', async () => {
  const file = fileOf('');
  await expect(openExport(`${file}.absent`)).rejects.toThrow(/cannot be read.*--from/);
  truncateSync(file, MAX_EXPORT_BYTES + 1);
  await expect(openExport(file)).rejects.toThrow(/larger than 256 MB/);
});

const real = join(ROOT, '../shared/real/dartlab/discussions.json');
test.skipIf(!existsSync(real))("reads DartLab's export (skipped without the real data)", async () => {
  expect((await (await openExport(real)).survey('')).changed).toHaveLength(162);
});
