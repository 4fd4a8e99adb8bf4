import { posix, win32 } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as terms from '../../../../contract/package.ts';
import { toText } from '../../../../contract/text.ts';
import { unpackZip } from '../../../../market/folder/archive/zip.ts';
import { chooseFiles } from '../../../../market/folder/listing.ts';
import { rawZip, zipOf } from '../../../support/zips.ts';

const RUNS = { seed: 4_061, numRuns: 3000 };
const PLAIN = ['a', 'A', 'b.md', 'docs', 'Docs', '한', '한'.normalize('NFD'), '__proto__', 'x'.repeat(70)];
const ODD = [
  '',
  '.',
  '..',
  'C:',
  'nul.txt',
  'a.',
  'a ',
  'GIT~1',
  '.git',
  '.GIT',
  '._a',
  '.DS_Store',
  'skill.md',
];

const name = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...PLAIN) },
  { weight: 2, arbitrary: fc.constantFrom(...ODD) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
);
const path = fc
  .tuple(fc.array(name, { minLength: 1, maxLength: 4 }), fc.constantFrom('/', '/', '\\'))
  .map(([names, slash]) => names.join(slash));
const kind = fc.constantFrom(...Array(12).fill('file'), 'folder', 'folder', 'link');
const size = fc.constantFrom(0, 1, 1, 1, 1, terms.MAX_PACKAGE_BYTES / 2);
const listings = fc
  .tuple(
    fc.constantFrom('', './', 'top/', 'top\\'),
    fc.array(fc.record({ path, kind, size }), { maxLength: 5 }),
  )
  .map(([top, entries]) =>
    [...entries, { path: 'Skill.md', kind: 'file', size: 1 }].map((entry, id) => ({
      ...entry,
      id,
      path: top + entry.path,
    })),
  );

/** The rules, said a second way. */
function expectSound(paths) {
  expect(paths).toEqual([...new Set(paths)].sort());
  expect(paths.filter((each) => posix.basename(each).toLowerCase() === 'skill.md')).toEqual(['SKILL.md']);
  const folders = paths.flatMap((each) => [...each.matchAll(/\//g)].map(({ index }) => each.slice(0, index)));
  const all = [...paths, ...new Set(folders)];
  expect(new Set(all.map((each) => each.toUpperCase())).size).toBe(all.length);
  for (const each of paths) {
    expect(posix.resolve('/in', each)).toBe(`/in/${each.normalize('NFC')}`);
    expect(win32.resolve('C:\\in', each)).toBe(`C:\\in\\${each.replaceAll('/', '\\')}`);
    expect(Buffer.byteLength(each)).toBeLessThanOrEqual(terms.MAX_PATH_BYTES);
    expect(each).not.toMatch(/[\\<>:"|?*\p{Cc}\p{Cf}\uFFFD]|[. ](\/|$)|(^|\/)(nul\.txt|git~1|\.git)(\/|$)/iu);
    expect(posix.basename(each)).not.toMatch(/^\._|^\.DS_Store$/);
  }
}

test('whatever a listing holds, what is chosen obeys every rule and only litter is left out', () => {
  let accepted = 0;
  const property = fc.property(listings, (entries) => {
    const { chosen, problem } = chooseFiles(entries);
    expect(chooseFiles(entries.toReversed()).chosen).toEqual(chosen);
    if (problem) return void expect(terms.PACKAGE_PROBLEMS).toContain(problem.code);
    accepted++;
    expectSound(chosen.map((entry) => entry.path));
    expect(chosen.every((entry) => entry.kind === 'file')).toBe(true);
    expect(chosen.reduce((sum, entry) => sum + entry.size, 0)).toBeLessThanOrEqual(terms.MAX_PACKAGE_BYTES);
    expect(chooseFiles(chosen)).toEqual({ chosen });
    for (const left of entries.filter(
      ({ id, kind }) => kind !== 'folder' && !chosen.some((entry) => entry.id === id),
    )) {
      expect(left.path).toMatch(/\.git|\._|\.DS_Store/i);
    }
  });
  fc.assert(property, RUNS);
  expect(accepted).toBeGreaterThan(RUNS.numRuns / 5);
});

test('a zip with any names gives sound paths, each with the bytes of its own entry', async () => {
  const MODES = { file: 0o100644, folder: 0o040755, link: 0o120777 };
  const property = fc.asyncProperty(listings, async (entries) => {
    const raw = entries.map(({ path, kind }) => ({
      name: path,
      mode: MODES[kind],
      content: kind === 'folder' ? '' : path,
    }));
    const { files } = await unpackZip(rawZip(raw));
    if (!files) return;
    expectSound(files.map((file) => file.path));
    for (const { path, bytes } of files) {
      expect(toText(bytes).normalize('NFC').toLowerCase()).toContain(posix.basename(path).toLowerCase());
    }
  });
  await fc.assert(property, RUNS);
});

test('a zip with any bytes changed never throws, and never gives changed content', async () => {
  const files = { 'a/SKILL.md': 'One. '.repeat(20), 'a/b/': '', 'a/b/한.md': 'Two.', 'a/empty': '' };
  const sound = zipOf(files);
  const change = fc.tuple(
    fc.nat(sound.length - 1),
    fc.oneof(fc.nat(255), fc.constantFrom(0, 255)),
    fc.integer({ min: 1, max: 4 }),
  );
  const outcomes = new Set();
  const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 4 }), async (changes) => {
    const bytes = sound.slice();
    for (const [at, value, length] of changes) bytes.fill(value, at, at + length);
    const unpacked = await unpackZip(bytes);
    outcomes.add(unpacked.problem?.code ?? 'accepted');
    if (unpacked.problem) return;
    expectSound(unpacked.files.map((file) => file.path));
    for (const file of unpacked.files) expect(Object.values(files)).toContain(toText(file.bytes));
  });
  await fc.assert(property, RUNS);
  expect([...outcomes]).toEqual(expect.arrayContaining(['accepted', 'damaged', 'encrypted', 'too-large']));
});
