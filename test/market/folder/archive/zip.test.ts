import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readFolderOnDisk } from '../../../../app/sources/packages/disk.ts';
import { refused } from '../../../../contract/package.ts';
import { toBytes } from '../../../../contract/text.ts';
import { unpackZip } from '../../../../market/folder/archive/zip.ts';
import { testDir } from '../../../support/cli.ts';
import { rawZip, unicodeField, zipOf } from '../../../support/zips.ts';

const SKILL = { name: 'SKILL.md', content: '\uFEFF# 깻잎\r\n' };
/** 한글 as Korean Windows writes it. */
const CP949 = Buffer.from('c7d1b1db', 'hex');
const inCp949 = (before, after) => Buffer.concat([Buffer.from(before), CP949, Buffer.from(after)]);
const pathsIn = async (...entries) => (await unpackZip(rawZip(entries))).files?.map(({ path }) => path);

test('gives the bytes and the executable bit of each file', async () => {
  const image = Uint8Array.of(0, 255, 13, 10);
  const files = { 'a/': '', 'a/run.sh': 'ls', 'a/skill.md': SKILL.content, 'a/b.png': image, 'a/empty': '' };
  expect(await unpackZip(zipOf(files, { executable: ['a/run.sh'] }))).toEqual({
    files: [
      { path: 'SKILL.md', bytes: toBytes(SKILL.content), executable: false },
      { path: 'b.png', bytes: image, executable: false },
      { path: 'empty', bytes: new Uint8Array(), executable: false },
      { path: 'run.sh', bytes: toBytes('ls'), executable: true },
    ],
  });
});

test('reads names as macOS, Windows and Info-ZIP write them', async () => {
  const raw = inCp949('', '.txt');
  expect(
    await pathsIn(
      SKILL,
      { name: '가.md'.normalize('NFD'), flags: 0 },
      { name: 'docs\\', flags: 0 },
      { name: 'docs\\a.md', flags: 0 },
      { name: raw, flags: 0, extra: unicodeField(raw, '한글.txt') },
    ),
  ).toEqual(['SKILL.md', 'docs/a.md', '가.md', '한글.txt']);
});

test('reads an empty file that is called deflated and has no stream', async () => {
  const empty = { name: 'a', method: 8, data: new Uint8Array() };
  expect(await pathsIn(SKILL, empty)).toEqual(['SKILL.md', 'a']);
  expect(await unpackZip(rawZip([SKILL, { ...empty, crc: 1 }]))).toEqual(refused('damaged', 'a'));
});

test('a top folder may be named in a code page, but two such folders are not one', async () => {
  const skill = { name: inCp949('', '/SKILL.md'), flags: 0 };
  expect(await pathsIn(skill, { name: inCp949('', '/a.md'), flags: 0 })).toEqual(['SKILL.md', 'a.md']);
  const { problem } = await unpackZip(
    rawZip([skill, { name: Buffer.from('c7d2b1db2f61', 'hex'), flags: 0 }]),
  );
  expect(problem.code).toBe('no-skill-file');
});

test.each([
  ['a name in a code page', { name: inCp949('', '.md'), flags: 0 }, 'name-not-portable'],
  ['a folder in a code page', { name: inCp949('', '/a.md'), flags: 0 }, 'name-not-portable'],
  [
    'a stale Unicode field',
    { name: CP949, flags: 0, extra: unicodeField(toBytes('b'), 'b') },
    'name-not-portable',
  ],
  [
    'a Unicode field that leaves',
    { name: 'a', flags: 0, extra: unicodeField(toBytes('a'), '../a') },
    'path-leaves-folder',
  ],
  ['a link', { name: 'a', content: 'SKILL.md', mode: 0o120777 }, 'link'],
  ['a password', { name: 'a', content: 'a', flags: 1 }, 'encrypted'],
  ['strong encryption', { name: 'a', content: 'a', flags: 0x41 }, 'encrypted'],
  ['a wrong checksum', { name: 'a', content: 'a', crc: 1 }, 'damaged'],
  ['data that does not inflate', { name: 'a', content: 'a', data: Uint8Array.of(255, 255) }, 'damaged'],
  ['an unknown method', { name: 'a', content: 'a', method: 12 }, 'damaged'],
  ['an offset past the end', { name: 'a', offset: 2 ** 31 }, 'damaged'],
  [
    'an LFS pointer',
    {
      name: 'a',
      content: `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`,
    },
    'lfs-pointer',
  ],
])('refuses %s', async (_, entry, code) => {
  expect((await unpackZip(rawZip([SKILL, entry]))).problem.code).toBe(code);
});

test('tells what is no archive from one that is cut short, and from a sample', async () => {
  expect(await unpackZip(new Uint8Array())).toEqual(refused('not-an-archive'));
  expect(await unpackZip(toBytes('<html>'))).toEqual(refused('not-an-archive'));
  expect(await unpackZip(rawZip([SKILL]).subarray(0, -1))).toEqual(refused('damaged'));
  expect(await unpackZip(rawZip([{ name: '../a.csv', flags: 1 }]))).toEqual(refused('no-skill-file'));
  expect(await unpackZip(rawZip([]))).toEqual(refused('no-skill-file'));
});

test('refuses a damaged name or count, which no checksum covers', async () => {
  const renamed = Buffer.from(rawZip([SKILL, { name: 'one.md' }]));
  renamed.write('two', renamed.lastIndexOf('one'));
  expect(await unpackZip(renamed)).toEqual(refused('damaged', 'two.md'));
  const miscounted = Buffer.from(rawZip([SKILL, { name: 'one.md' }]));
  miscounted.writeUInt16LE(1, miscounted.length - 12);
  expect(await unpackZip(miscounted)).toEqual(refused('damaged'));
});

test('refuses two archives in one file, of which one would be lost', async () => {
  const joined = Buffer.concat([rawZip([{ name: 'one.md' }]), rawZip([SKILL])]);
  expect(await unpackZip(joined)).toEqual(refused('damaged'));
});

test('refuses an entry that lies inside another, though each is sound', async () => {
  const outer = { name: 'a', method: 0, content: rawZip([SKILL]) };
  const offset = Buffer.from(rawZip([outer])).indexOf(outer.content);
  expect(await unpackZip(rawZip([outer, { ...SKILL, offset }]))).toEqual(refused('damaged', 'a'));
});

test("reads fflate's archives", async () => {
  const { files } = await unpackZip(
    zipSync({ pdf: { 'SKILL.md': toBytes('a'), docs: { '한글.md': toBytes('b') } } }),
  );
  expect(files.map(({ path }) => path)).toEqual(['SKILL.md', 'docs/한글.md']);
});

const has = (tool) =>
  process.platform !== 'win32' && spawnSync('sh', ['-c', `command -v ${tool}`]).status === 0;

function sampleFolder() {
  const dir = testDir({
    'pdf/SKILL.md': 'a\n'.repeat(99),
    'pdf/docs/한글.md': 'b',
    'pdf/run.sh': 'ls',
    'pdf/empty': '',
  });
  chmodSync(join(dir, 'pdf/run.sh'), 0o755);
  return dir;
}

function zipWith(command, cwd) {
  execFileSync('sh', ['-c', command], { cwd, env: { ...process.env, LC_ALL: 'C.UTF-8' }, stdio: 'pipe' });
  return unpackZip(readFileSync(join(cwd, 'out.zip')));
}

test.for([
  ['zip -r out.zip pdf', true],
  ['zip -r -0 -D out.zip pdf', true],
  ['zip -r -fz out.zip pdf', true],
  ['zip -r - pdf | cat > out.zip', true],
  ['python3 -m zipfile -c out.zip pdf', true],
  ['git init -q && git add pdf && git archive -o out.zip $(git write-tree)', true],
  ['jar cfM out.zip pdf', false],
])('%s gives what the folder holds', async ([command, keepsModes], { skip }) => {
  if (!has(command.split(' ')[0])) skip();
  const dir = sampleFolder();
  const { files } = await readFolderOnDisk(join(dir, 'pdf'));
  expect(files.map(({ executable }) => executable)).toEqual([false, false, false, true]);
  const expected = files.map((file) => ({ ...file, executable: file.executable && keepsModes }));
  expect(await zipWith(command, dir)).toEqual({ files: expected });
});

test.runIf(has('zip'))("Info-ZIP's passwords and links are refused", async () => {
  expect(await zipWith('zip -r -P word out.zip pdf', sampleFolder())).toEqual(
    refused('encrypted', 'SKILL.md'),
  );
  const dir = sampleFolder();
  symlinkSync('run.sh', join(dir, 'pdf/again'));
  expect(await zipWith('zip -r -y out.zip pdf', dir)).toEqual(refused('link', 'again'));
});
