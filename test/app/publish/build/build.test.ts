import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { build } from '../../../../app/publish/build/build.ts';
import { normaliseSiteUrl } from '../../../../app/publish/build/site-url.ts';
import { writeSite } from '../../../../app/publish/build/write-site.ts';
import { runCli, testDir } from '../../../support/cli.ts';
import { DEMO, DEMO_OPTIONS, filesIn, publishDemo, syncDemo } from '../../../support/site.ts';

const discussions = DEMO.discussions.slice(0, 2);
const contentsOf = (folder) =>
  filesIn(folder).map((path) => [path, readFileSync(join(folder, path), 'utf8')]);

describe('a folder that sync filled', () => {
  const out = testDir({ 'notes.txt': 'mine' });
  const store = testDir();
  const read = (path) => readFileSync(join(out, path), 'utf8');
  const skillOf = (number) =>
    JSON.parse(read('marketIndex.json')).skills.find((skill) => skill.discussionNumber === number);

  test("takes a site that works at a host's root", async () => {
    await syncDemo({ discussions, store, out });
    const { stdout, stderr } = await runCli(
      ['build', '--store', store, '--out', out, '--json', ...DEMO_OPTIONS],
      {
        env: { BASE_URL: '/not-for-astro/', NODE_ENV: 'development' },
      },
    );
    expect(stderr).toContain('No site address');
    expect(JSON.parse(stdout)).toMatchObject({ out, skills: 2, siteUrl: null });
    const { id } = skillOf(1);
    expect(read('index.html')).toContain(`href="/${id}/"`);
    expect(filesIn(out)).toEqual(
      expect.arrayContaining([`${id}/index.html`, `${id}/v2/index.html`, 'feed.xml']),
    );
    expect(existsSync(join(out, 'sitemap.xml'))).toBe(false);
  });

  test('then keeps no trace of a skill that is taken down', async () => {
    const { id, name, intent } = skillOf(1);
    const after = await syncDemo({ discussions: discussions.slice(1), store, config: { withdrawn: [1] } });
    await build({ ...after, out, siteUrl: 'https://skills.example/a' });
    const words = [id, name, intent.slice(0, 30)];
    const traces = contentsOf(out).filter((file) => words.some((word) => file.join().includes(word)));
    // Its status stays, with its id, so that installed copies can be recalled.
    expect(traces.map(([path]) => path)).toEqual(['status/1.json']);
    expect(read('status/1.json')).not.toContain(intent.slice(0, 30));
    expect(read('notes.txt')).toBe('mine');
  });

  test('and a sync alone leaves no trace of a skill of the demo that is taken down', async () => {
    await syncDemo({ discussions: discussions.slice(1), store, out, config: { withdrawn: [1] } });
    const { id, name, intent } = skillOf(2);
    expect(read(`${id}/index.html`)).toContain(name);

    await syncDemo({ discussions: [], store, out, config: { withdrawn: [1, 2] } });
    const left = JSON.stringify(contentsOf(out).filter(([path]) => path !== 'status/2.json'));
    expect(JSON.parse(read('status/2.json'))).toMatchObject({ id, status: 'withdrawn' });
    expect([id, name, intent.slice(0, 30)].filter((word) => left.includes(word))).toEqual([]);
  });
});

test('--data-only writes the JSON and the files for agents, at the configured address', async () => {
  const site = { title: null, url: 'https://skills.example/a' };
  const out = testDir();
  const report = await build({ ...(await syncDemo({ discussions, config: { site } })), out, dataOnly: true });
  expect(report).toMatchObject({ pages: 0, siteUrl: 'https://skills.example/a/' });
  expect(filesIn(out)).toEqual(
    expect.arrayContaining(['marketIndex.json', '.well-known/agent-skills/index.json']),
  );
  expect(readFileSync(join(out, 'llms.txt'), 'utf8')).toContain('https://skills.example/a/');
});

test('--site is also the address in the published index', async () => {
  const out = testDir();
  await build({
    ...(await syncDemo({ discussions })),
    out,
    siteUrl: 'https://skills.example/b',
    dataOnly: true,
  });
  expect(JSON.parse(readFileSync(join(out, 'marketIndex.json'), 'utf8')).meta.siteUrl).toBe(
    'https://skills.example/b/',
  );
});

test('when Astro fails, the last output stays as it was', async () => {
  const out = testDir();
  const publication = await publishDemo({ discussions });
  await writeSite(async () => publication, { out, siteUrl: null, dataOnly: true });
  const before = contentsOf(out);
  publication.files.set('marketGraph.json', 'not JSON');

  await expect(writeSite(async () => publication, { out, siteUrl: null, dataOnly: false })).rejects.toThrow(
    /Astro could not render.*not valid JSON/s,
  );
  expect(contentsOf(out)).toEqual(before);
});

describe('a wrong call', () => {
  test.each([
    ['no store', ['--out', 'site'], 2, '--store DIR or --branch NAME'],
    ['no --out', ['--store', 'store'], 2, '--out'],
    [
      'an address with no scheme',
      ['--store', 'store', '--out', 'site', '--site', 'acme.github.io/x'],
      2,
      'http(s) URL',
    ],
    ['a store that is not there', ['--store', 'store', '--out', 'site'], 1, 'sync'],
    ['--out is a file', ['--store', 'store', '--out', 'file'], 1, 'is a file'],
  ])('%s', async (_, args, code, words) => {
    const cwd = testDir();
    writeFileSync(join(cwd, 'file'), '');
    expect(await runCli(['build', ...args], { cwd })).toMatchObject({
      code,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
    expect(existsSync(join(cwd, 'site'))).toBe(false);
  });
});

test.each([
  ['https://Acme.github.io', 'https://acme.github.io/'],
  ['https://acme.github.io/widgets', 'https://acme.github.io/widgets/'],
  ['https://acme.github.io//a//b/', 'https://acme.github.io/a/b/'],
  ['http://localhost:8000/스킬', 'http://localhost:8000/%EC%8A%A4%ED%82%AC/'],
])('the address %s', (given, expected) => expect(normaliseSiteUrl(given)).toBe(expected));

test.each(['', '/widgets/', 'ftp://a.example/', 'https://a.example/?x', 'https://me:pw@a.example/'])(
  'the address "%s" is refused',
  (given) => expect(() => normaliseSiteUrl(given)).toThrow('plain http(s) URL'),
);
