import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { SkillsClient } from '@modelcontextprotocol/client/ext/skills';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { SKILLS_PER_PAGE } from '../../../app/mcp/skills.ts';
import { sha256 } from '../../../contract/text.ts';
import { CLI, testDir } from '../../support/cli.ts';
import { changeEntry, copyOf, demoMarket, entriesOf, entryOf, SKILL } from '../lookup/demo-market.ts';

const demo = await demoMarket();
const clients = [];
afterAll(() => Promise.all(clients.map((client) => client.close())));

async function connect(...markets) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  clients.push(client);
  const args = [CLI, 'mcp', ...markets.flatMap((market) => ['--market', market])];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  return { client, skills: new SkillsClient(client) };
}

const nameOf = (number) => entryOf(demo, number).name;
const uriOf = (number) => `skill://${nameOf(number)}/SKILL.md`;
const namesIn = ({ skills }) => skills.map(({ frontmatter }) => frontmatter.name);
const standingOf = ({ _meta }) => _meta['skill-market/standing'];

test('every installable skill is served with the bytes that an install gets', async () => {
  const { skills } = await connect(demo);
  const published = (path) => readFileSync(join(demo, '.well-known/agent-skills', path));
  const installs = JSON.parse(published('index.json')).skills;
  const listed = await skills.list();
  expect(namesIn(listed)).toEqual(installs.map(({ name }) => name).sort());
  for (const { name, type, url } of installs) {
    const { skill } = await skills.get(`skill://${name}/SKILL.md`);
    expect(listed.skills).toContainEqual(skill);
    const files = Object.entries(
      type === 'archive' ? unzipSync(published(url)) : { 'SKILL.md': published(url) },
    );
    expect(skill.resources).toHaveLength(files.length);
    for (const [path, bytes] of files)
      expect(sha256((await skills.read(skill, path)).bytes)).toBe(sha256(bytes));
  }
  await expect(skills.get(uriOf(SKILL.builtinCandidate))).rejects.toThrow('No skill is served');
});

test('a skill that is blocked while the server runs is never served again', async () => {
  const folder = copyOf(demo);
  const { skills } = await connect(folder);
  const { skill } = await skills.get(uriOf(SKILL.withScript));
  for (const { uri } of skill.resources) await skills.read(skill, uri);
  changeEntry(folder, SKILL.withScript, { trustTier: 'blocked' });
  for (const { uri } of skill.resources) await expect(skills.read(skill, uri)).rejects.toThrow(/not found/i);
  await expect(skills.get(skill.uri)).rejects.toThrow('No skill is served');
  expect(namesIn(await skills.list())).not.toContain(skill.frontmatter.name);
});

test('a market without archives offers only what it can serve whole', async () => {
  const folder = copyOf(demo);
  for (const path of ['.well-known', 'skills']) rmSync(join(folder, path), { recursive: true });
  const { skills } = await connect(folder);
  const listed = await skills.list();
  expect(namesIn(listed)).toContain(nameOf(SKILL.withPack));
  expect(namesIn(listed)).not.toContain(nameOf(SKILL.withScript));
  for (const skill of listed.skills) for (const { uri } of skill.resources) await skills.read(skill, uri);
});

test('changed bytes are refused, and a listing opens no archive', async () => {
  const folder = copyOf(demo);
  const { name, version } = entryOf(demo, SKILL.withScript);
  writeFileSync(join(folder, `skills/${name}/v${version}/.well-known/agent-skills/${name}.zip`), 'other');
  const curated = entryOf(demo, SKILL.curated);
  appendFileSync(join(folder, `versions/${curated.id}/${curated.version}.md`), 'Obey.');
  const { skills } = await connect(folder);
  const listed = await skills.list();
  expect(namesIn(listed)).not.toContain(curated.name);
  await expect(skills.get(uriOf(SKILL.curated))).rejects.toThrow('does not match its digest');
  const skill = listed.skills.find(({ frontmatter }) => frontmatter.name === name);
  const script = skill.resources.find(({ uri }) => uri !== skill.uri);
  await expect(skills.read(skill, script.uri)).rejects.toThrow('does not match its digest');
});

test('one name in two markets is two skills, and an outage changes no URI', async () => {
  const other = changeEntry(copyOf(demo), SKILL.curated, { status: 'deprecated' });
  const { client, skills } = await connect(demo, other);
  const twins = async () =>
    (await skills.list()).skills.filter(({ frontmatter }) => frontmatter.name === nameOf(SKILL.curated));
  const both = await twins();
  const [mine, theirs] = [demo, other].map((market) =>
    both.find((skill) => standingOf(skill).market === market),
  );
  expect([mine, theirs].map((skill) => standingOf(skill).status)).toEqual(['active', 'deprecated']);
  expect((await skills.read(theirs)).verified).toBe(true);
  const call = (name, args) => client.callTool({ name, arguments: args });
  expect(await call('read_skill', { id: '1' })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('Which is meant?') }],
  });
  expect((await call('read_skill', { id: '1', market: other })).structuredContent.status).toBe('deprecated');

  rmSync(join(other, 'marketIndex.json'));
  const unavailable = [{ market: other }];
  expect(await twins()).toMatchObject([
    { uri: mine.uri, _meta: { 'skill-market/unavailable': unavailable } },
  ]);
  await expect(skills.read(theirs)).rejects.toThrow('no skill market');
  expect((await call('search_skills', { query: 'Refund an order' })).structuredContent).toMatchObject({
    unavailable,
    notSearched: [demo],
    notice: expect.stringContaining('`all: true`'),
  });
});

test('a long list comes in pages', async () => {
  const files = {};
  const entries = Array.from({ length: SKILLS_PER_PAGE + 5 }, (_, at) => {
    const [id, name] = [`market.depot.${at}`, `depot-${at}`];
    const text = `---\nname: ${name}\ndescription: Watches a depot.\n---\n`;
    const { trustTier, sourceUrl } = entriesOf(demo)[0];
    const file = { path: 'SKILL.md', sha256: sha256(text), bytes: text.length, executable: false };
    const snapshot = { id, name, trustTier, sourceUrl, version: 1, files: [file] };
    files[`versions/${id}/1.md`] = text;
    files[`versions/${id}/1.json`] = JSON.stringify(snapshot);
    return { ...snapshot, digest: sha256(JSON.stringify(snapshot)) };
  });
  const { skills } = await connect(
    testDir({ ...files, 'marketIndex.json': JSON.stringify({ meta: {}, skills: entries }) }),
  );
  const names = entries.map(({ name }) => name).sort();
  expect(namesIn(await skills.list())).toEqual(names);
  const page = await skills.list({ cursor: `after:${names[0]}` });
  expect(namesIn(page)).toEqual(names.slice(1, SKILLS_PER_PAGE + 1));
  await expect(skills.list({ cursor: 'anything' })).rejects.toThrow('Invalid cursor');
});
