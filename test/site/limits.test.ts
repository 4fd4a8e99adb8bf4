import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { writeSite } from '../../app/publish/build/write-site.ts';
import { writePublished } from '../../app/publish/write.ts';
import { PATHS } from '../../contract/published/publication.ts';
import { TRIAGE_WORDS } from '../../market/words/tables/triage.ts';
import { MAX_EDITS, MAX_ENTRIES, MAX_STEPS, MAX_URLS, SHOWN_PER_SECTION } from '../../site/src/lib/limits.ts';
import { testDir } from '../support/cli.ts';
import { DEMO, publishDemo } from '../support/site.ts';

const times = (length, make) => Array.from({ length }, (_, at) => make(at));

let publication = null;
let skill = null;

beforeAll(async () => {
  publication = await publishDemo({ discussions: DEMO.discussions.slice(0, 1) });
  [skill] = publication.index.skills;
});
afterEach(() => vi.unstubAllEnvs());

/** The site's modules read the market as they load, so each test imports them afresh. */
function useMarket(skills) {
  const data = testDir();
  writePublished(data, publication.files);
  writeFileSync(join(data, PATHS.index), JSON.stringify({ ...publication.index, skills }));
  vi.stubEnv('SKILL_MARKET_DATA', data);
  vi.stubEnv('SITE', 'https://skills.example/');
  vi.resetModules();
}

test('the feed leaves out the oldest version past its limit', async () => {
  const versions = times(MAX_ENTRIES + 1, (at) => ({ ...skill.versions[0], version: at + 1 }));
  useMarket([{ ...skill, versions }]);
  const { GET } = await import('../../site/src/pages/feed.xml.ts');
  const listed = [...(await GET().text()).matchAll(/<link href=".+?\/v(\d+)\/"/g)].map(([, n]) => Number(n));
  expect(listed).toEqual(times(MAX_ENTRIES, (at) => MAX_ENTRIES + 1 - at));
});

test('the sitemap stops at its limit', async () => {
  const { trustTier, updatedAt } = skill;
  const least = { trustTier, updatedAt, executionPlan: [], mappedBuiltinSkills: [] };
  useMarket(times(MAX_URLS + 1, (at) => ({ id: `market.skill.${at}`, ...least })));
  const { GET } = await import('../../site/src/pages/[sitemap].xml.ts');
  const sitemap = await GET().text();
  expect(sitemap.match(/<loc>/g)).toHaveLength(MAX_URLS);
  expect(sitemap.endsWith('</urlset>\n')).toBe(true);
});

test("the graph's overview leaves out the rarest step past its limit", async () => {
  useMarket([skill]);
  const { stepsPicture } = await import('../../site/src/lib/pictures.ts');
  const { isKnownCaller, builtinById } = await import('../../site/src/data/callers.ts');
  const ids = [...builtinById.keys()].filter(isKnownCaller);
  const [rare, ...common] = ids
    .flatMap((from) => ids.filter((to) => to !== from).map((to) => [{ engine: from }, { engine: to }]))
    .slice(0, MAX_STEPS + 1);
  const { lines } = stepsPicture([rare, ...common, ...common].map((executionPlan) => ({ executionPlan })));
  expect(lines.map(({ weight }) => weight)).toEqual(times(MAX_STEPS, () => 1));
});

test.each([
  [MAX_EDITS, ['kept']],
  [MAX_EDITS + 1, ['removed', 'added']],
])('after %i edits, an unchanged line shows as %j', async (edits, shown) => {
  const { compareLines } = await import('../../site/src/lib/changes/lines.ts');
  const lines = compareLines(['same'], ['same', ...times(edits, String)]);
  expect(lines.filter(({ text }) => text === 'same').map(({ change }) => change)).toEqual(shown);
});

test('a section of the queue counts what is past its limit', async () => {
  const discussions = times(SHOWN_PER_SECTION + 1, (at) => ({
    ...DEMO.discussions[0],
    id: `D_waiting${at}`,
    number: at + 1,
    comments: { nodes: [] },
  }));
  const out = testDir();
  await writeSite(() => publishDemo({ discussions }), { out, siteUrl: null, dataOnly: false });
  // The most wanted drafts come first.
  const [, , section] = readFileSync(join(out, 'queue/index.html'), 'utf8').split('<section');
  expect(section.match(/<h3/g)).toHaveLength(SHOWN_PER_SECTION);
  expect(section).toContain(TRIAGE_WORDS.en.more(1));
});
