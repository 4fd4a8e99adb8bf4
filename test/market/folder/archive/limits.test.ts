// Each limit on a zip, at and just past its value, with little memory. The test's timeout caps the time.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import * as limits from '../../../../contract/package.ts';
import { cleanEnv, compiled, testDir } from '../../../support/cli.ts';
import { bombData, rawZip } from '../../../support/zips.ts';

const MEMORY_MB = 192;
const NODE_ARGS = [`--max-old-space-size=${MEMORY_MB}`, compiled('unpack-file')];
const SKILL = { name: 'SKILL.md', content: 'a' };

async function unpack(entries) {
  const file = join(testDir({ 'a.zip': rawZip(entries) }), 'a.zip');
  const { stdout } = await promisify(execFile)(process.execPath, [...NODE_ARGS, file], { env: cleanEnv() });
  const { outcome, grownMb } = JSON.parse(stdout);
  expect(grownMb).toBeLessThan(2 * MEMORY_MB);
  return outcome;
}

const times = (count, entryAt) => Array.from({ length: count }, (_, at) => entryAt(at));
const zeros = (name, size, method = 8) => ({ name, content: Buffer.alloc(size), method });
const padded = (size) => [SKILL, zeros('.git/a', size, 0)];

test.each([
  [
    'files',
    'too-many-files',
    (more) => [SKILL, ...times(limits.MAX_PACKAGE_FILES - 1 + more, (at) => ({ name: `${at}` }))],
  ],
  [
    'entries',
    'too-many-files',
    (more) => [...times(limits.MAX_LISTED_ENTRIES - 1 + more, (at) => ({ name: `.git/${at}` })), SKILL],
  ],
  ['bytes', 'too-large', (more) => [SKILL, zeros('a', limits.MAX_PACKAGE_BYTES - 1 + more)]],
  ['the archive', 'too-large', (more) => padded(limits.MAX_ARCHIVE_BYTES - rawZip(padded(0)).length + more)],
  ['SKILL.md', 'document-too-large', (more) => [zeros('SKILL.md', limits.MAX_DOCUMENT_BYTES + more)]],
  [
    'depth',
    'path-too-long',
    (more) => [SKILL, { name: `${'a/'.repeat(limits.MAX_PATH_DEPTH - 1 + more)}a` }],
  ],
  [
    'a path',
    'path-too-long',
    (more) => [SKILL, { name: '한'.normalize('NFD').repeat(limits.MAX_PATH_BYTES / 3) + 'a'.repeat(more) }],
  ],
])('the limit on %s is exact', async (_, code, entriesWith) => {
  expect(await Promise.all([unpack(entriesWith(0)), unpack(entriesWith(1))])).toEqual(['accepted', code]);
});

/** Each has an id of its own, so that a reader would keep them all. */
const EMPTY_FIELDS = new Uint8Array(Uint32Array.from(times(16_000, (at) => 0xb000 + at)).buffer);

const bomb = (name, size) => ({ name, method: 8, data: bombData(2048), size });

test.each([
  ['a bomb', 'too-large', () => [SKILL, bomb('a', 2 ** 31)]],
  ['a bomb that claims to be small', 'damaged', () => [SKILL, bomb('a', limits.MAX_PACKAGE_BYTES - 1)]],
  ['a bomb that claims to be empty', 'damaged', () => [SKILL, bomb('a', 0)]],
  ['a bomb that is passed over', 'accepted', () => [SKILL, bomb('.git/a', 2 ** 31)]],
  [
    'a file with megabytes of padding',
    'damaged',
    () => [SKILL, { name: 'a', method: 8, data: Buffer.concat([bombData(0), Buffer.alloc(20 * 2 ** 20)]) }],
  ],
  ['a size one too small', 'damaged', () => [SKILL, { ...zeros('a', 1000), size: 999 }]],
  ['a size one too large', 'damaged', () => [SKILL, { ...zeros('a', 1000), size: 1001 }]],
  [
    'a stored file that claims to be small',
    'damaged',
    () => [SKILL, { ...zeros('a', limits.MAX_PACKAGE_BYTES, 0), size: 1 }],
  ],
  [
    'a small file that claims 4 GiB',
    'too-large',
    () => [SKILL, { name: 'a', content: 'a', size: 2 ** 32 - 1 }],
  ],
  [
    'entries that share their bytes',
    'damaged',
    () => [SKILL, ...times(499, (at) => ({ ...SKILL, name: `${at}`, offset: 0 }))],
  ],
  [
    'the deepest paths',
    'path-too-long',
    () => [SKILL, ...times(390, (at) => ({ name: `${'a/'.repeat(32_000)}${at}`, offset: 0 }))],
  ],
  [
    'names of piled-up accents',
    'path-too-long',
    () => [
      SKILL,
      ...times(390, (at) => ({
        name: `${at}${'\u0301'.repeat(16_000)}${'\u0316'.repeat(16_000)}`,
        offset: 0,
      })),
    ],
  ],
  [
    'millions of extra fields',
    'accepted',
    () => [SKILL, ...times(390, (at) => ({ name: `.git/${at}`, extra: EMPTY_FIELDS }))],
  ],
  [
    'the most folders',
    'accepted',
    () => [
      SKILL,
      ...times(limits.MAX_LISTED_ENTRIES - 1, (at) => ({ name: `${at}/${'abcdefghijklmn/'.repeat(11)}` })),
    ],
  ],
  ['a sample of many files', 'no-skill-file', () => times(60_000, (at) => ({ name: `${at}-upskill.md` }))],
  [
    'a SKILL.md after many files',
    'too-many-files',
    () => [...times(60_000, (at) => ({ name: `${at}` })), SKILL],
  ],
])('%s: %s', async (_, outcome, entries) => {
  expect(await unpack(entries())).toBe(outcome);
});
