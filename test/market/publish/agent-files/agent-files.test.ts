import { posix } from 'node:path';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { loadPublication } from '../../../../app/publish/load.ts';
import { sha256, toText } from '../../../../contract/text.ts';
import { agentFiles, installCommands } from '../../../../market/publish/agent-files/index.ts';
import { MAX_QUOTED_LENGTH, skillMarkdown } from '../../../../market/publish/agent-files/skill-md.ts';
import { SKILL, syncedStore } from '../../../app/lookup/demo-market.ts';

const SITE = 'https://harbor.example/skills/';
const INDEX = '.well-known/agent-skills/index.json';

const { storage, settings } = await syncedStore();
const publication = await loadPublication(storage, settings);
const files = agentFiles(publication, SITE);
const entry = (number) => publication.index.skills.find((skill) => skill.discussionNumber === number);
const snapshot = publication.snapshots.get(entry(SKILL.curated).versions.at(-1).path);
const withSkills = (skills) => ({ ...publication, index: { ...publication.index, skills } });
const digests = (some) => [...some].map(([path, content]) => [path, sha256(content)]);

function readSkill(markdown) {
  const [, frontMatter, body] = /^---\n(.*?)---\n(.*)$/s.exec(markdown);
  return { front: parse(frontMatter), blocks: unified().use(remarkParse).parse(body).children };
}

afterEach(() => vi.unstubAllEnvs());

describe('the discovery indexes', () => {
  test('list the runnable and curated skills, and no other anywhere', () => {
    const offered = ({ trustTier }) => ['marketRunnable', 'marketCurated'].includes(trustTier);
    const { skills } = publication.index;
    expect(JSON.parse(files.get(INDEX)).skills.map(({ name }) => name)).toEqual(
      skills.filter(offered).map(({ name }) => name),
    );
    const everything = [...files.keys(), files.get('llms.txt'), files.get('marketplace.json')].join('\n');
    for (const { name } of skills.filter((skill) => !offered(skill))) expect(everything).not.toContain(name);
  });

  test('give the digest of the bytes at each address', () => {
    const indexes = [...files.keys()].filter((path) => path.endsWith(INDEX));
    expect(indexes).toContain(`skills/${entry(SKILL.twoVersions).name}/v1/${INDEX}`);
    for (const path of indexes) {
      for (const { url, digest } of JSON.parse(files.get(path)).skills) {
        expect(digest).toBe(`sha256:${sha256(files.get(posix.join(path, '..', url)))}`);
      }
    }
  });
});

describe('the SKILL.md of a snapshot without files', () => {
  test('states the tier, use rule, source, credits, licence, limits and where to check', () => {
    const markdown = skillMarkdown(snapshot, SITE);
    const { front, blocks } = readSkill(markdown);
    const [contract, record] = blocks.filter(({ type }) => type === 'code').map(({ value }) => parse(value));
    expect(front).toMatchObject({
      name: snapshot.name,
      license: 'CC-BY-4.0',
      metadata: { trustTier: 'marketCurated', use: 'assist' },
    });
    expect(contract).toMatchObject({ forbidden: snapshot.forbidden, dataSources: snapshot.dataSources });
    expect(record).toMatchObject({ source: snapshot.sourceUrl, credits: { originator: [snapshot.author] } });
    expect(markdown).toContain('Use it to assist');
    expect(markdown).toContain(`${SITE}items/${snapshot.id}.json`);
  });

  test('keeps community text as data, exactly, and gives a client nothing to act on', () => {
    const pieces = [
      '\n',
      '---',
      '# ',
      '```',
      '!`id`',
      ' @notes.txt',
      '$1',
      '$ARGUMENTS',
      'allowed-tools: Bash',
      '"',
      '”',
      '\\',
      '<b>',
      '\u001b',
      '\u0085',
      '\u2028',
      '\u202e',
      '\u{e0041}',
      '한',
      '😀',
      ' ',
    ];
    const hostile = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 30, size: 'max' });
    const shape = ({ front, blocks }) => [Object.keys(front), blocks.map(({ type }) => type)];
    const clean = shape(readSkill(skillMarkdown(snapshot, SITE)));
    fc.assert(
      fc.property(hostile, (text) => {
        const markdown = skillMarkdown({ ...snapshot, title: text, summary: text, forbidden: [text] }, SITE);
        const read = readSkill(markdown);
        expect(shape(read)).toEqual(clean);
        expect(parse(read.blocks.find(({ type }) => type === 'code').value)).toMatchObject({
          title: text,
          forbidden: [text],
        });
        expect(read.front.description).toMatch(/^Community skill [^“]+“[^\n<>"“”]*”$/);
        expect(markdown).not.toMatch(/!`|\s@|\$\w|\p{Cf}|[^\P{Cc}\n]/u);
      }),
      { seed: 7, numRuns: 200 },
    );
  });

  test("a long title and summary stay within the format's description", () => {
    const title = '😀'.repeat(MAX_QUOTED_LENGTH + 1);
    const { description } = readSkill(skillMarkdown({ ...snapshot, title }, SITE)).front;
    expect(description).toMatch(/…”$/);
    expect(description.length).toBeLessThanOrEqual(1024);
  });
});

test('each plugin is a zip with its manifest, its skill and any Pack, byte for byte', () => {
  const { name, packs } = entry(SKILL.withPack);
  const { source, version } = JSON.parse(files.get('marketplace.json')).plugins.find(
    (plugin) => plugin.name === name,
  );
  const zip = files.get(source.url.slice(SITE.length));
  const inside = unzipSync(zip);
  expect(sha256(zip)).toBe(source.sha256);
  expect(JSON.parse(toText(inside['.claude-plugin/plugin.json']))).toMatchObject({ name, version });
  expect(readSkill(toText(inside[`skills/${name}/SKILL.md`])).front.name).toBe(name);
  expect(sha256(inside[`skills/${name}/${packs[0].path}`])).toBe(packs[0].sha256);
});

test('no byte changes with the time zone, or with what happens in a thread after acceptance', () => {
  const later = publication.index.skills.map((skill) => ({
    ...skill,
    revisionStatus: 'pendingReview',
    updatedAt: '2040-01-01T00:00:00Z',
    credits: { ...skill.credits, reviewer: ['latecomer'] },
    brokenCallers: ['gone'],
  }));
  for (const zone of ['Asia/Seoul', 'America/Los_Angeles']) {
    vi.stubEnv('TZ', zone);
    expect(digests(agentFiles(withSkills(later), SITE))).toEqual(digests(files));
  }
});

test('llms.txt has one title, the rules, and links that all lead to files', () => {
  const text = files.get('llms.txt');
  const links = [...text.matchAll(/^- \[.+?\]\((.+?)\)/gm)].map(([, url]) => url.slice(SITE.length));
  expect(text.match(/^# .*/gm)).toEqual(['# Harbor Tools skills']);
  expect(text).toContain('`marketDraft` (`idea-only`)');
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !files.has(path) && !publication.files.has(path))).toEqual([]);
});

test('with no address, the marketplace is a folder and a skill points to its discussion', () => {
  const local = agentFiles(publication, null);
  const [{ name, source }] = JSON.parse(local.get('.claude-plugin/marketplace.json')).plugins;
  expect(local.has('marketplace.json')).toBe(false);
  expect(toText(local.get(posix.join(source, 'skills', name, 'SKILL.md')))).toMatch(
    /<https:\S+\/discussions\/\d+>/,
  );
  expect(installCommands(entry(SKILL.curated), { siteUrl: null })).toEqual([]);
});

test('an empty market still has its indexes', () => {
  const empty = agentFiles(withSkills([]), SITE);
  expect([...empty.keys()]).toEqual([INDEX, 'marketplace.json', 'llms.txt']);
  expect(JSON.parse(empty.get(INDEX)).skills).toEqual([]);
});

test('install commands name only what is published, and hold nothing for a shell', () => {
  const skill = entry(SKILL.twoVersions);
  const commands = (skill, siteUrl, version) =>
    installCommands(skill, { siteUrl }, version).map(({ command }) => command);
  expect(commands(skill, SITE)).toEqual([
    `npx skills add ${SITE} --skill ${skill.name}`,
    `/plugin marketplace add ${SITE}marketplace.json\n/plugin install ${skill.name}@${JSON.parse(files.get('marketplace.json')).name}`,
  ]);
  expect(commands(skill, SITE, 1)).toEqual([
    `npx skills add ${SITE}skills/${skill.name}/v1/ --skill ${skill.name}`,
  ]);
  expect(commands(skill, SITE, 9)).toEqual([]);
  expect(commands(entry(SKILL.builtinCandidate), SITE)).toEqual([]);
  expect(commands(skill, 'http://a.example/$(id);x')[0]).toContain('/%24%28id%29%3Bx/ ');
});
