import { expect, test } from 'vitest';
import { chooseFiles } from '../../../market/folder/listing.ts';

const entryOf = (each) =>
  typeof each === 'string' ? { path: each, kind: each.endsWith('/') ? 'folder' : 'file', size: 1 } : each;

function choose(...entries) {
  const listing = chooseFiles(entries.map(entryOf));
  return listing.problem
    ? [listing.problem.code, listing.problem.path]
    : listing.chosen.map(({ path }) => path);
}

const link = (path) => ({ path, kind: 'link', size: 0 });

test('takes off the top folder, passes over litter, and makes paths clean', () => {
  const litter = [
    '__MACOSX/pdf/SKILL.md',
    '.DS_Store',
    'pdf/._skill.md',
    'pdf/a/Thumbs.db',
    'pdf/Desktop.ini',
  ];
  const files = ['./pdf/Skill.MD', 'pdf\\a\\b.md', `pdf//${'한글.md'.normalize('NFD')}`, 'pdf/.gitignore'];
  expect(choose('./', 'pdf/', 'empty/', ...litter, link('pdf/.git/hooks/a'), ...files)).toEqual([
    '.gitignore',
    'SKILL.md',
    'a/b.md',
    '한글.md',
  ]);
});

test("keeps an entry's other fields, and leaves the given ones alone", () => {
  const entries = Object.freeze([Object.freeze({ path: 'a/skill.md', kind: 'file', size: 3, id: 7 })]);
  expect(chooseFiles(entries)).toEqual({ chosen: [{ path: 'SKILL.md', kind: 'file', size: 3, id: 7 }] });
});

test('names that mean something to JavaScript, or only look reserved, are files like any other', () => {
  const names = ['SKILL.md', '__proto__/constructor', 'com10', 'console.md', 'my notes (1).md', 'toString'];
  expect(choose(...names)).toEqual(names);
});

test.each([
  [[], 'no-skill-file', null],
  [['../a', 'CON', link('b'), 'SKILL.md/', '.git/SKILL.md', 'my-skill.md'], 'no-skill-file', null],
  [['a/b/SKILL.md'], 'no-skill-file', 'a/b/SKILL.md'],
  [['a/SKILL.md', 'README.md'], 'no-skill-file', 'a/SKILL.md'],
  [['a/SKILL.md', 'A/b.md'], 'no-skill-file', 'a/SKILL.md'],
  [['b/SKILL.md', 'a/SKILL.md'], 'second-skill-file', 'b/SKILL.md'],
  [['A/b/skill.md', 'SKILL.md'], 'second-skill-file', 'A/b/skill.md'],
  [[link('SKILL.md')], 'link', 'SKILL.md'],
  [['a/SKILL.md', { path: 'a/lib', kind: 'submodule', size: 0 }], 'submodule', 'lib'],
])('%j is refused as %s', (entries, code, path) => {
  expect(choose(...entries)).toEqual([code, path]);
});

test.each(['/a', '\\\\host\\a', 'C:a', 'c:\\a', '../a', 'a/../b', 'a\\..', '.git/../a'])(
  '%j leaves the folder',
  (path) => {
    expect(choose('SKILL.md', path)).toEqual(['path-leaves-folder', path]);
  },
);

test.each([
  ...[
    'CON',
    'nul.tar.gz',
    'aux .md',
    'Com1/a',
    'LPT²',
    'conin$',
    'GIT~1/config',
    '.gıt/config',
    'a.',
    'a /b',
    '...',
  ],
  ...[...'<>:"|?*\0\n\x7f\u00ad\u200b\u202e\u2028\u3164\ufe0f\ufffd\u{e0041}', '\ud800'].map(
    (mark) => `ab${mark}c`,
  ),
  `x${'\u0316'.repeat(31)}`,
])('%j is not portable', (path) => {
  expect(choose('SKILL.md', path)).toEqual(['name-not-portable', path]);
});

test.each([
  ['a.md', 'a.md'],
  ['a.md', 'A.md'],
  ['é', 'e\u0301'],
  ['σ', 'ς'],
  ['Docs/a', 'docs/b'],
  ['Docs/', 'docs/b'],
  ['a', 'a/b'],
  ['a', 'A/'],
  ['skill.md/a', 'b'],
])('%j and %j collide', (one, other) => {
  expect(choose('SKILL.md', one, other)[0]).toBe('name-collision');
});
