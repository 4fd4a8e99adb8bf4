import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFolderOnDisk } from '../../../../app/sources/packages/disk.ts';
import { MAX_LISTED_ENTRIES, MAX_PATH_DEPTH, refused } from '../../../../contract/package.ts';
import { toBytes } from '../../../../contract/text.ts';
import { testDir } from '../../../support/cli.ts';

const onLinux = test.runIf(process.platform === 'linux');
const many = (folder) =>
  Object.fromEntries(Array.from({ length: MAX_LISTED_ENTRIES }, (_, at) => [`${folder}/${at}`, '']));

test('reads the files under clean names, and does not walk .git', async () => {
  const dir = testDir({
    'skill.md': 'a',
    ['참고/글.md'.normalize('NFD')]: '',
    '.DS_Store': 'c',
    ...many('.git'),
  });
  expect(await readFolderOnDisk(dir)).toEqual({
    files: [
      { path: 'SKILL.md', bytes: toBytes('a'), executable: false },
      { path: '참고/글.md', bytes: toBytes(''), executable: false },
    ],
  });
});

test('what is missing, or a file, is not a folder', async () => {
  const dir = testDir({ 'SKILL.md': 'a' });
  expect(await readFolderOnDisk(join(dir, 'none'))).toEqual(refused('not-a-folder'));
  expect(await readFolderOnDisk(join(dir, 'SKILL.md'))).toEqual(refused('not-a-folder'));
});

test('stops at the limits', async () => {
  expect(await readFolderOnDisk(testDir({ 'SKILL.md': 'a', ...many('A') }))).toEqual(
    refused('too-many-files'),
  );
  const heavy = testDir({ 'SKILL.md': 'a', big: '' });
  truncateSync(join(heavy, 'big'), 2 ** 30);
  expect(await readFolderOnDisk(heavy)).toEqual(refused('too-large'));
  const deep = (depth) =>
    readFolderOnDisk(testDir({ 'top/SKILL.md': 'a', [`top${'/a'.repeat(depth)}`]: 'b' }));
  expect((await deep(MAX_PATH_DEPTH)).files).toHaveLength(2);
  for (const more of [1, 2, 30])
    expect((await deep(MAX_PATH_DEPTH + more)).problem.code).toBe('path-too-long');
});

onLinux('follows a link to the folder, and none inside it', async () => {
  const dir = testDir({ 'pdf/SKILL.md': 'a' });
  symlinkSync('pdf', join(dir, 'alias'));
  expect((await readFolderOnDisk(join(dir, 'alias'))).files).toHaveLength(1);
  symlinkSync('..', join(dir, 'pdf/up'));
  expect(await readFolderOnDisk(join(dir, 'pdf'))).toEqual(refused('link', 'up'));
});

onLinux('does not wait on a pipe, or garble a name that is not UTF-8', async () => {
  const [piped, garbled] = [testDir({ 'SKILL.md': 'a' }), testDir({ 'SKILL.md': 'a' })];
  execFileSync('mkfifo', [join(piped, 'pipe')]);
  expect(await readFolderOnDisk(piped)).toEqual(refused('link', 'pipe'));
  writeFileSync(Buffer.concat([Buffer.from(`${garbled}/`), Buffer.from('c7d1', 'hex')]), 'b');
  expect((await readFolderOnDisk(garbled)).problem.code).toBe('name-not-portable');
});
