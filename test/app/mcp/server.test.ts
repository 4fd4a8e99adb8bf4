import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, expect, test } from 'vitest';
import { MAX_TOOL_RESULTS, TOOLS } from '../../../app/mcp/tools.ts';
import { CLI, runCli, testDir } from '../../support/cli.ts';
import { changeEntry, demoMarket, entryOf, SKILL } from '../lookup/demo-market.ts';

const folder = await demoMarket();
const clients = [];
afterAll(() => Promise.all(clients.map((client) => client.close())));

async function connect(...flags) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  clients.push(client);
  const args = [CLI, 'mcp', '--market', folder, ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args }));
  return client;
}

const client = await connect();
const call = (name, args, by = client) => by.callTool({ name, arguments: args });

test('every tool is read-only, has both schemas, and guides the agent', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['search_skills', 'read_skill', 'audit_skills']);
  for (const tool of tools) {
    expect(tool).toMatchObject({
      annotations: { readOnlyHint: true },
      inputSchema: { type: 'object' },
      outputSchema: { type: 'object' },
    });
    expect(client.getInstructions()).toContain(TOOLS[tool.name].guidance);
  }
});

test('an agent searches, then reads, and gets community text marked', async () => {
  const { id, title, digest } = entryOf(folder, SKILL.korean);
  const found = await call('search_skills', { query: title });
  expect(found.structuredContent.market[0]).toMatchObject({ id, use: 'assist' });
  expect(JSON.parse(found.content[0].text)).toEqual(found.structuredContent);

  const { structuredContent: skill } = await call('read_skill', { id });
  expect(skill).toMatchObject({
    title,
    digest,
    outsideText: { notice: expect.stringContaining('outside text') },
  });
  expect(skill.outsideText.fields).toEqual(expect.arrayContaining(['title', 'executionPlan', 'forbidden']));
});

test.each(['orders.search', String(SKILL.draft), String(SKILL.withPack), `${SKILL.twoVersions}@1`])(
  'the answer for %s fits the output schema',
  async (id) => {
    expect((await call('read_skill', { id })).structuredContent).toHaveProperty('title');
  },
);

test.each([
  ['read_skill', { id: 'no-such-skill' }, /no skill/],
  ['search_skills', { query: '?!' }, /no word/],
  ['search_skills', { query: 'orders', limit: MAX_TOOL_RESULTS + 1 }, /limit/],
])('%s with %j is an error that names the cause', async (name, args, cause) => {
  expect(await call(name, args)).toMatchObject({
    isError: true,
    content: [{ text: expect.stringMatching(cause) }],
  });
});

test('a skill that is blocked while the server runs is no longer served', async () => {
  const { id, title } = entryOf(folder, SKILL.runnable);
  const isFound = async () =>
    JSON.stringify(await call('search_skills', { query: title, all: true })).includes(id);
  expect(await isFound()).toBe(true);
  changeEntry(folder, SKILL.runnable, { trustTier: 'blocked' });
  expect(await isFound()).toBe(false);
  expect((await call('read_skill', { id })).isError).toBe(true);
});

test("an agent cannot widen the user's --doors", async () => {
  const narrow = await connect('--doors', 'orders');
  const { structuredContent } = await call(
    'search_skills',
    { query: 'Refund an order', doors: ['orders', 'payments'] },
    narrow,
  );
  expect(structuredContent.leftOut[0]).toEqual({
    id: 'orders.refund',
    market: folder,
    missingDoors: ['payments'],
    unknownCallers: [],
  });
});

test('with no market, the server does not start', async () => {
  expect(await runCli(['mcp', '--market', testDir()])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('no skill market'),
  });
});
