import {
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { install } from '../../../../app/publish/build/install.ts';
import { sizeWarning } from '../../../../app/publish/build/size-warning.ts';
import { MANIFEST } from '../../../../app/publish/manifest.ts';
import { testDir } from '../../../support/cli.ts';
import { filesIn } from '../../../support/site.ts';

const contentsOf = (folder) =>
  Object.fromEntries(
    filesIn(folder)
      .filter((path) => path !== MANIFEST)
      .map((path) => [path, readFileSync(join(folder, path), 'utf8')]),
  );

test('replaces and removes its own files, and keeps the others', () => {
  const out = testDir({ CNAME: 'skills.example', 'a/notes.txt': 'mine' });
  install(testDir({ 'index.html': '1', 'a/index.html': '1', '한글/v1/index.html': '1' }), out);

  expect(install(testDir({ 'index.html': '2' }), out)).toEqual({
    files: 1,
    pages: 1,
    bytes: 1,
    filesRemoved: 2,
  });
  expect(contentsOf(out)).toEqual({ CNAME: 'skills.example', 'a/notes.txt': 'mine', 'index.html': '2' });
  expect(existsSync(join(out, '한글'))).toBe(false);
});

test('does not rewrite a file that is the same', () => {
  const out = join(testDir(), 'new/folder');
  install(testDir({ 'index.html': '1' }), out);
  const before = statSync(join(out, 'index.html')).ino;
  install(testDir({ 'index.html': '1' }), out);
  expect(statSync(join(out, 'index.html')).ino).toBe(before);
});

test.each([
  ['a file', { 'index.html': 'mine' }, 'index.html'],
  ['a file where it needs a folder', { graph: 'mine' }, 'graph'],
  ['a folder where it needs a file', { 'index.html/a': 'mine' }, 'index.html'],
  ["another forge's index", { 'marketIndex.json': '{"meta":{}}' }, 'marketIndex.json'],
])('refuses to replace %s, and changes nothing', (_, theirs, named) => {
  const out = testDir(theirs);
  const staged = testDir({ 'index.html': '1', 'graph/index.html': '1', 'marketIndex.json': '1' });
  expect(() => install(staged, out)).toThrow(`would have to replace: ${named}.`);
  expect(filesIn(out)).toEqual(Object.keys(theirs));
  expect(contentsOf(out)).toEqual(theirs);
});

test("somebody's file with the right bytes is left theirs", () => {
  const out = testDir({ 'llms.txt': 'same' });
  install(testDir({ 'llms.txt': 'same' }), out);
  install(testDir(), out);
  expect(contentsOf(out)).toEqual({ 'llms.txt': 'same' });
});

test('an edited list cannot make it delete outside the folder', () => {
  const root = testDir({ 'kept.txt': 'mine', 'elsewhere/kept.txt': 'mine' });
  const out = join(root, 'out');
  mkdirSync(out);
  symlinkSync(join(root, 'elsewhere'), join(out, 'link'));
  const files = ['../kept.txt', 'link/kept.txt', join(root, 'kept.txt'), 'link', ''];
  writeFileSync(join(out, MANIFEST), JSON.stringify({ files }));

  expect(install(testDir({ 'index.html': '1' }), out).filesRemoved).toBe(0);
  expect(['kept.txt', 'elsewhere/kept.txt'].filter((path) => existsSync(join(root, path)))).toHaveLength(2);
});

test('a damaged list is named', () => {
  expect(() => install(testDir(), testDir({ [MANIFEST]: '{"fil' }))).toThrow(`${MANIFEST} is damaged`);
});

test("after any run of builds, the folder holds the last one and other people's files", () => {
  const path = fc.constantFrom('a.html', 'b.html', 'x/a.html', 'x/y/a.html', 'x/y/b.html', 'z/가.html');
  const builds = fc.array(fc.dictionary(path, fc.constantFrom('1', '2')), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(builds, (all) => {
      const out = testDir({ 'x/y/mine': 'mine' });
      for (const files of all) install(testDir(files), out);
      expect(contentsOf(out)).toEqual({ ...all.at(-1), 'x/y/mine': 'mine' });
    }),
    { seed: 8, numRuns: 40 },
  );
});

test("warns of a site that nears Pages' limit", () => {
  const staged = testDir({ 'index.html': '1', 'a/large.zip': '' });
  expect(sizeWarning(899_999_999)).toBeNull();
  truncateSync(join(staged, 'a/large.zip'), 950 * 10 ** 6);
  expect(sizeWarning(install(staged, join(testDir(), 'new')).bytes)).toContain('950 MB');
});
