// Each limit on input, just past its value, through the command and with little memory. The test's timeout caps the time.
import { readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAX_EXPORT_BYTES } from '../app/sources/export.ts';
import { directoryStorage } from '../app/store/directory.ts';
import { MAX_RACES } from '../app/sync/sync.ts';
import { MAX_DEPTH } from '../contract/located/located.ts';
import { MAX_CATALOG_BYTES } from '../contract/settings/catalog-parse.ts';
import { MAX_CONFIG_BYTES } from '../contract/settings/config-parse.ts';
import { MAX_RECORD_LENGTH } from '../market/decide/review/record.ts';
import { MAX_NOTE_LENGTH } from '../market/decide/rule.ts';
import { MAX_PACK_BYTES } from '../market/folder/pack-format/index.ts';
import * as limits from '../market/text/markdown/limits.ts';
import { MAX_UPLOADS_A_POST } from '../market/thread/intake/pack-intake.ts';
import { MAX_RECORD_BYTES, MAX_SKILL_CHARACTERS, MAX_THREAD_CHARACTERS } from '../market/thread/limits.ts';
import { describeLimit } from '../market/words/draft.ts';
import { runCli, testDir } from './support/cli.ts';
import { forgeText, testMarket } from './support/market.ts';
import { proposal } from './support/proposals.ts';

const capped = (args, cwd, env) =>
  runCli(args, { cwd, env: { ...env, NODE_OPTIONS: '--max-old-space-size=192' } });

test('posts past a limit each get their note in one sync, and an honest one beside them is accepted', async () => {
  const posts = [
    ['length', 'a'.repeat(limits.MAX_CHARACTERS + 1)],
    ['length', '*a '.repeat(700_000)],
    ['lines', 'a\n'.repeat(limits.MAX_LINES + 1)],
    ['depth', `${'>'.repeat(limits.MAX_LINE_MARKERS + 1)} a`],
    ['markers', '- a\n'.repeat(limits.MAX_MARKERS + 1)],
    ['punctuation', 'a* '.repeat(limits.MAX_INLINE_MARKS + 1)],
  ];
  const commands = [
    `/market defect ${'a'.repeat(MAX_NOTE_LENGTH + 1)}`,
    `\`\`\`market-verify\n${'#'.repeat(MAX_RECORD_LENGTH + 1)}\n\`\`\``,
    '/market curated',
  ];
  const discussions = [...posts.map(([, body]) => body), proposal()].map((body, at) => ({
    number: at + 1,
    title: 'Shelf check',
    category: { name: 'Skill Market' },
    body,
    comments: at < posts.length ? [] : commands.map((text) => ({ body: text, author: { login: 'mara' } })),
  }));
  const cwd = testDir({
    'export.json': JSON.stringify({
      repository: 'acme/widgets',
      permissions: { mara: 'admin' },
      discussions,
    }),
  });
  const { code, stderr } = await capped(['sync', '--from', 'export.json', '--store', 'S', '--out', 'O'], cwd);
  expect(code, stderr).toBe(0);
  const { skills } = JSON.parse(readFileSync(join(cwd, 'O/marketIndex.json'), 'utf8'));
  const honest = skills.pop();
  expect(skills.map(({ warnings }) => warnings)).toEqual(
    posts.map(([limit]) => [describeLimit(limit, 'en')]),
  );
  expect(honest.history).toContainEqual(
    expect.objectContaining({ event: 'verification', outcome: 'invalid' }),
  );
  expect([honest.trustTier, honest.openFindings[0].text.length]).toEqual(['marketCurated', MAX_NOTE_LENGTH]);
});

const SYNC = ['sync', '--from', 'export.json', '--store', 'S'];

test.each([
  ['an export', 'export.json', MAX_EXPORT_BYTES + 1, SYNC, /256 MB/],
  [
    'a configuration',
    'c.yml',
    MAX_CONFIG_BYTES + 1,
    [...SYNC, '--config', 'c.yml'],
    /c\.yml:1: error too-large/,
  ],
  [
    'a catalogue',
    'c.json',
    MAX_CATALOG_BYTES + 1,
    [...SYNC, '--catalog', 'c.json'],
    /c\.json:1: error too-large/,
  ],
  [
    'a deep catalogue',
    'c.json',
    '['.repeat(MAX_DEPTH + 1),
    [...SYNC, '--catalog', 'c.json'],
    /c\.json:1: error too-deep/,
  ],
  ['a Pack', 'a.pack.md', MAX_PACK_BYTES + 1, ['check', 'a.pack.md'], /PACK_TOO_LARGE/],
  ['a huge Pack', 'a.pack.md', 2 ** 30, ['check', 'a.pack.md'], /PACK_TOO_LARGE/],
  ['a proposal', 'a.md', 2 ** 20 + 1, ['draft', 'a.md'], /a\.md/],
])('%s past its limit is refused', async (_, file, content, args, message) => {
  const cwd = testDir({ [file]: typeof content === 'string' ? content : '' });
  if (typeof content === 'number') truncateSync(join(cwd, file), content);
  const { code, stdout, stderr } = await capped(args, cwd);
  expect(stdout + stderr).toMatch(message);
  expect(code).toBe(1);
});

test("uploads past a post's limit are not fetched, and the Forge asks for a pasted copy", async () => {
  const market = await testMarket();
  const names = [...Array(MAX_UPLOADS_A_POST).fill('notes.md'), 'last.pack.md'];
  const links = names.map((name) => `[${name}](${market.github.attach(name, 'Notes.')})`);
  const thread = await market.draft(`${links.join('\n\n')}\n\n${proposal()}`);
  expect(market.github.requests.filter(({ path }) => path.includes('last.pack.md'))).toEqual([]);
  expect(market.entry(thread).missingDetails).toEqual([expect.stringMatching(/^packs: .*last\.pack\.md/)]);
  expect(forgeText(thread)).toContain('Paste its text');
});

test('a run that loses every race gives up, and says that nothing is lost', async () => {
  const market = await testMarket();
  const real = directoryStorage(market.store);
  // The pauses between attempts are random, so this makes them short.
  const random = vi.spyOn(Math, 'random').mockReturnValue(0);
  onTestFinished(() => random.mockRestore());
  let attempts = 0;
  const commit = async () => {
    attempts++;
    return 'lost-race';
  };
  const storage = { ...real, checkOut: async (options) => ({ ...(await real.checkOut(options)), commit }) };
  await expect(market.sync({ storage })).rejects.toThrow('Nothing is lost');
  expect(attempts).toBe(MAX_RACES);
});

test.each([
  ["a skill's text", 'ana', MAX_SKILL_CHARACTERS - proposal().length, 'more than 1,000,000 characters'],
  ["a thread's text", 'bo', MAX_THREAD_CHARACTERS, 'more comments or text'],
])(
  'one character past the limit on %s, the thread is told, keeps its version, and can be blocked',
  async (_, login, limit, told) => {
    const market = await testMarket();
    const thread = await market.curated();
    const flood = [];
    for (let left = limit + 1; left > 0; left -= 60_000) {
      flood.push(thread.comment(login, `Inputs:\n- ${left} `.padEnd(Math.min(left, 60_000), 'a')));
    }
    const args = ['sync', '--repo', 'acme/widgets', '--store', market.store, '--out', market.out];
    const run = () => capped(args, testDir(), market.github.env);
    expect(await run()).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('Discussion 1 stays as it was'),
    });
    expect([market.entry(thread).version, forgeText(thread)]).toEqual([1, expect.stringContaining(told)]);
    thread.comment('mara', '/market blocked');
    expect((await run()).code).toBe(0);
    expect(market.entry(thread).status).toBe('blocked');

    for (const comment of flood.slice(1)) comment.delete();
    await run();
    expect(forgeText(thread)).not.toContain('Too long');
  },
);

test('a record that would pass its limit stays as it was, and can be blocked', async () => {
  const market = await testMarket();
  const thread = await market.curated();
  // A Hangul letter takes three bytes, and a post's reading is stored beside it.
  for (let count = 0; count < 130; count++) thread.comment('bo', `입력:\n- ${count} ${'가'.repeat(60_000)}`);
  thread.comment('mara', '/market blocked');
  const args = ['sync', '--repo', 'acme/widgets', '--store', market.store, '--out', market.out];
  expect(await capped(args, testDir(), market.github.env)).toMatchObject({ code: 0 });
  expect([market.entry(thread).status, forgeText(thread)]).toEqual([
    'blocked',
    expect.stringContaining('Too long'),
  ]);
  expect(statSync(join(market.store, 'threads/0/1.json')).size).toBeLessThan(MAX_RECORD_BYTES / 100);
});
