import { expect, test } from 'vitest';
import {
  isFolderAddress,
  MAX_ADDRESS_NAMES,
  parseFolderAddress,
  pinnedAddress,
} from '../../../market/folder/address.ts';

const SERVER = 'https://github.com';

test.each([
  ['https://github.com/ana/skills', []],
  ['http://www.GitHub.com/ana/skills.git/?tab=readme#top', []],
  ['https://github.com/ana/skills/tree/main/', ['main']],
  ['https://github.com/ana/skills/tree/a%2Fb/%ED%95%9C%20c', ['a', 'b', '한 c']],
  ['https://github.com/ana/skills/blob/main/pdf/skill.md?plain=1#L3', ['main', 'pdf', 'skill.md']],
  ['https://github.com/ana/skills/raw/main/SKILL.md', ['main', 'SKILL.md']],
  [
    'https://raw.githubusercontent.com/ana/skills/refs/heads/main/SKILL.md',
    ['refs', 'heads', 'main', 'SKILL.md'],
  ],
])('%s is a folder', (address, names) => {
  expect(parseFolderAddress(address, SERVER)).toEqual({ repository: 'ana/skills', names });
});

test.each([
  'ana/skills',
  'ftp://github.com/ana/skills',
  'https://github.com/ana',
  'https://github.com/topics/skills',
  'https://github.com:8443/ana/skills',
  'https://github.com.example/ana/skills',
  'https://ana@github.com/ana/skills',
  'https://github.com/ana/skills/tree',
  'https://github.com/ana/skills/issues/1',
  'https://github.com/ana/skills/blob/SKILL.md',
  'https://github.com/ana/skills/blob/main/README.md',
  'https://github.com/ana/skills/tree/main/%E0%A4',
  'https://github.com/ana/skills/tree/..%2F..%2Fuser',
  'https://github.com/ana/..git',
  'https://github.com/user-attachments/files/1/skill.zip',
  'https://raw.githubusercontent.com/ana/skills/main/README.md',
  `https://github.com/ana/skills/tree${'/a'.repeat(MAX_ADDRESS_NAMES + 1)}`,
])('%s is none', (address) => {
  expect(isFolderAddress(address, SERVER)).toBe(false);
});

test("another server takes its own addresses, and none of github.com's", () => {
  const hosts = ['git.example.com/a/b/raw', 'github.com/a/b/raw', 'raw.githubusercontent.com/a/b'];
  const taken = hosts.map((host) =>
    isFolderAddress(`https://${host}/main/SKILL.md`, 'https://git.example.com'),
  );
  expect(taken).toEqual([true, false, false]);
});

test('a pinned address is read back as it was made, and cannot end a Markdown link', () => {
  const path = ['a (1)', '100% #?', '한글'];
  const address = pinnedAddress(SERVER, 'ana/skills', 'abc', path);
  expect(address).toMatch(/^[\w:/.%]+$/);
  expect(parseFolderAddress(address, SERVER).names).toEqual(['abc', ...path]);
});
