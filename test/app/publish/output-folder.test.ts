import fs, { existsSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { install } from '../../../app/publish/build/install.ts';
import { MANIFEST } from '../../../app/publish/manifest.ts';
import { writePublished } from '../../../app/publish/write.ts';
import { testDir } from '../../support/cli.ts';
import { filesIn } from '../../support/market.ts';

const [A, B, C] = ['market.a.1', 'market.재고.2', 'market.c.3'];
const INDEX = 'marketIndex.json';

const accepted = (id) => ({ id, trustTier: 'marketCurated', versions: [{ path: `versions/${id}/1.json` }] });
const draft = (id) => ({ id, trustTier: 'marketDraft', versions: [] });
const blocked = (id) => ({ ...draft(id), trustTier: 'blocked' });
const market = (...skills) => ({
  [INDEX]: JSON.stringify({ meta: { propose: {} }, skills }),
  ...Object.fromEntries(skills.flatMap(({ id, versions }) => versions.map(({ path }) => [path, id]))),
});
const site = (...skills) => ({
  ...market(...skills),
  'llms.txt': skills.map(({ id }) => id).join(),
  ...Object.fromEntries(skills.map(({ id }) => [`${id}/index.html`, id])),
});

const publish = (out, files) => writePublished(out, new Map(Object.entries(files)));
const publishSite = (out, files) => install(testDir(files), out);
const WRITERS = Object.entries({ sync: publish, build: publishSite });

function contentsOf(out) {
  const { [MANIFEST]: _, ...files } = filesIn(out);
  return files;
}

describe.each(WRITERS)('%s', (_, write) => {
  test('removes any kind of file that sync published', () => {
    const out = testDir({ [`versions/${A}/notes.md`]: 'mine' });
    publish(out, { ...market(accepted(A)), [`versions/${A}/1.md`]: 'a', 'any/other.bin': 'a' });
    expect(write(out, market()).filesRemoved).toBe(3);
    expect(contentsOf(out)).toEqual({ ...market(), [`versions/${A}/notes.md`]: 'mine' });
  });

  test('rewrites nothing when nothing changed', () => {
    const out = testDir();
    const stamps = () => ['', ...Object.keys(filesIn(out))].map((path) => statSync(join(out, path)).ctimeMs);
    write(out, market(accepted(B)));
    const before = stamps();
    write(out, market(accepted(B)));
    expect(stamps()).toEqual(before);
  });

  test("leaves another forge's market alone", () => {
    const theirs = { [INDEX]: '{"meta":{}}', [`items/${A}.json`]: 'theirs' };
    const out = testDir(theirs);
    expect(() => write(out, market())).toThrow(`would have to replace: ${INDEX}.`);
    expect(filesIn(out)).toEqual(theirs);
  });

  test('cleans a folder that has no manifest, with what a killed run left there', () => {
    const mine = { 'items/mine.json': 'mine', 'schemas/mine.schema.json': 'mine', 'a.pending': 'mine' };
    const out = testDir({
      ...mine,
      ...market(accepted(A), accepted(B.normalize('NFD'))),
      [`items/${C}.json.pending`]: 'c',
      [`packs/${'0'.repeat(64)}.pack.md`]: 'pack',
    });
    write(out, market(accepted(A), accepted(B)));
    write(out, market());
    expect(contentsOf(out)).toEqual({ ...mine, ...market() });
    expect(existsSync(join(out, 'versions'))).toBe(false);
  });

  test('follows no listed path out of the folder', () => {
    const root = testDir({ kept: 'mine', 'elsewhere/kept': 'mine', 'out/CNAME': 'mine' });
    const out = join(root, 'out');
    symlinkSync(join(root, 'elsewhere'), join(out, 'link'));
    const files = ['../kept', '..\\kept', 'link/kept', join(root, 'kept'), '/CNAME', 'link', '', 'a\0'];
    writeFileSync(join(out, MANIFEST), JSON.stringify({ files, built: [] }));
    expect(write(out, market()).filesRemoved).toBe(0);
    expect(() => write(out, { 'link/kept': 'ours' })).toThrow('would have to replace: link.');
    expect(filesIn(root)).toMatchObject({ kept: 'mine', 'elsewhere/kept': 'mine' });
  });

  test.each(WRITERS)('stopped at any rename or removal, is finished by %s', (_, next) => {
    const skills = [accepted(A), accepted(C)];
    for (let steps = 0, stopped = true; stopped; steps++) {
      const out = testDir({ CNAME: 'mine' });
      publishSite(out, site(accepted(A), accepted(B)));
      stopped = stopsAfter(steps, () => write(out, (write === publish ? market : site)(...skills)));
      const left = filesIn(out);
      for (const { versions } of JSON.parse(left[INDEX]).skills) expect(left[versions[0].path]).toBeDefined();

      next(out, market(...skills));
      expect(JSON.stringify(filesIn(out))).not.toContain(B);
      next(out, market());
      expect(contentsOf(out)).toEqual({ ...market(), CNAME: 'mine' });
    }
  });
});

/** As after a kill, nothing is moved or cleaned up from then on. */
function stopsAfter(steps, run) {
  let calls = 0;
  for (const name of ['renameSync', 'rmSync']) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      if (++calls > steps) throw new Error('stopped');
      return real(...args);
    });
  }
  syncBuiltinESMExports();
  try {
    run();
    return false;
  } catch (error) {
    expect(error.message).toContain('stopped');
    return true;
  } finally {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  }
}

describe('sync into a folder that build wrote', () => {
  const before = site(accepted(A), draft(B));

  test('keeps the site while nothing is taken down', () => {
    const out = testDir();
    const next = market(accepted(A), accepted(B), draft(C));
    publishSite(out, before);
    publish(out, next);
    expect(contentsOf(out)).toEqual({ ...before, ...next });
  });

  test.each([
    ['a withdrawn skill', [draft(A), draft(B)]],
    ['a blocked draft', [accepted(A), blocked(B)]],
    ['a draft that is gone', [accepted(A)]],
  ])('removes the site for %s', (_, skills) => {
    const out = testDir({ CNAME: 'mine' });
    publishSite(out, before);
    publish(out, market(accepted(A), draft(B)));
    publish(out, market(...skills));
    expect(contentsOf(out)).toEqual({ ...market(...skills), CNAME: 'mine' });
  });

  test('reads a manifest that lists only a build', () => {
    const folder = () => testDir({ ...before, [MANIFEST]: JSON.stringify({ files: Object.keys(before) }) });
    const [untouched, takenDown] = [folder(), folder()];
    publish(untouched, market(accepted(A), draft(B)));
    expect(contentsOf(untouched)).toEqual(before);

    rmSync(join(takenDown, 'versions'), { recursive: true });
    writeFileSync(join(takenDown, INDEX), market(draft(B))[INDEX]);
    publish(takenDown, market(draft(B)));
    expect(contentsOf(takenDown)).toEqual(market(draft(B)));
  });
});
