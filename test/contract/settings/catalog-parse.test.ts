import { describe, expect, test } from 'vitest';
import { MAX_DEPTH } from '../../../contract/located/located.ts';
import { MAX_FRONT_MATTER_LENGTH } from '../../../contract/settings/catalog-markdown.ts';
import {
  MAX_CATALOG_BYTES,
  MAX_CATALOG_FILES,
  parseCatalog,
} from '../../../contract/settings/catalog-parse.ts';

const parse = (files) => parseCatalog(Object.entries(files).map(([path, text]) => ({ path, text })));
const faults = (files) => parse(files).findings.map(({ file, line, code }) => `${file}:${line} ${code}`);
const entry = (id, rest = {}) => ({
  id,
  title: id,
  purpose: '',
  whenToUse: [],
  inputs: [],
  outputs: [],
  tags: [],
  ...rest,
});

describe('JSON', () => {
  const skills = (value) => parse({ 'c.json': JSON.stringify(value) }).catalog.skills;

  test('keeps the keys that it uses, and fills in the rest', () => {
    const written = { id: 'a', title: '재고'.normalize('NFD'), effect: 'Read', owner: 3, purpose: null };
    expect(skills({ meta: {}, skills: [written] })).toEqual([entry('a', { title: '재고', effect: 'read' })]);
  });

  test('tells needing no doors from not saying', () => {
    const read = skills([
      { id: 'a', doors: [] },
      { id: 'b' },
      { id: 'c', doors: null },
      { id: 'd', doors: 'hr, pay' },
    ]);
    expect(read.map(({ doors }) => doors)).toEqual([[], undefined, undefined, ['hr', 'pay']]);
  });

  test('reads richer inputs and outputs for their names', () => {
    const written = { id: 'a', inputs: [{ name: 'ticker', type: 'string' }], outputs: { price: 'number' } };
    expect(skills([written])).toEqual([entry('a', { inputs: ['ticker'], outputs: ['price'] })]);
  });

  test('gives every fault at once, each on its line', () => {
    const text =
      '\uFEFF{"skills": [\r\n{"id": "a"},\r\n{"title": "B"},\r\n{"id": "c",\r\n"effect": "raed"},\r\n{"id": "a"},\r\n{"id": "d", "id": "e"},\r\n7]}';
    expect(faults({ 'c.json': text })).toEqual([
      'c.json:3 missing-key',
      'c.json:5 wrong-value',
      'c.json:6 duplicate-id',
      'c.json:7 duplicate-key',
      'c.json:8 wrong-type',
    ]);
  });

  test.each([
    ['{"skills": [\n{"id": "a"}\n{"id": "b"}]}', '3 syntax'],
    ['{"skills": [\n{"id": "a\tb"}]}', '2 syntax'],
    ['{"skills": [\n{"id": "a"},\n{"id":\n\n', '3 syntax'],
    ['', '1 syntax'],
    ['{"items": []}', '1 missing-key'],
    [Buffer.from('\uFEFF{"skills": []}', 'utf16le').toString(), '1 encoding'],
  ])('refuses %j', (text, expected) => {
    expect(faults({ 'c.json': text })).toEqual([`c.json:${expected}`]);
  });

  test('refuses a file just past its limits', () => {
    const nested = (depth) => `{"skills": [], "a": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
    expect(faults({ 'c.json': nested(MAX_DEPTH) })).toEqual([]);
    expect(faults({ 'c.json': nested(MAX_DEPTH + 1) })).toEqual(['c.json:1 too-deep']);
    expect(faults({ 'c.json': '[]'.padEnd(MAX_CATALOG_BYTES + 1) })).toEqual(['c.json:1 too-large']);
  });
});

describe('Markdown', () => {
  test('reads front matter as skills are written, and passes over other files', () => {
    const { catalog, findings } = parse({
      'README.md': '# Skills',
      'a.md':
        '\uFEFF---\r\nID: engines.a\r\nname: Prices\r\nwhen_to_use: quotes\r\ndoors: [hr]\r\n---\r\nText',
      'b/SKILL.md': '---\nname: b\ndescription: Use when: a PDF is given\nmetadata:\n  effect: write\n---',
      'c/SKILL.md': '---\ndescription: >\n  Two\n  lines\n---\n',
      'guide.md': '---\ntitle: Guide\n---\n',
    });
    expect(catalog.skills).toEqual([
      entry('engines.a', { title: 'Prices', whenToUse: ['quotes'], doors: ['hr'] }),
      entry('b', { purpose: 'Use when: a PDF is given', effect: 'write' }),
      entry('c', { purpose: 'Two lines' }),
    ]);
    expect(findings).toMatchObject([{ file: 'guide.md', severity: 'warning' }]);
  });

  test('names the file and the line of each fault', () => {
    const files = {
      'a.md': '---\nid: a\n---',
      'b.md': '\n---\ntitle: B\nname: a\n---',
      'c.md': '---\nid: c\n\neffect: delete\n---',
      'd.md': '---\nid: d\n',
      'e.md': '---\nid: e\n\ttags: x\n---',
      'f.md': `---\nid: f\n${'#'.repeat(MAX_FRONT_MATTER_LENGTH - 7)}\n---`,
    };
    expect(faults(files)).toEqual([
      'b.md:3 duplicate-id',
      'c.md:4 wrong-value',
      'd.md:1 syntax',
      'e.md:3 syntax',
      'f.md:1 too-large',
    ]);
  });

  test('refuses a folder with no skill, or with too many files', () => {
    expect(faults({ 'README.md': '# Skills' })).toEqual(['README.md:1 no-skills']);
    const files = Array.from({ length: MAX_CATALOG_FILES + 1 }, (_, index) => [`${index}.md`, '']);
    expect(faults(Object.fromEntries(files))).toEqual(['0.md:1 too-large']);
  });
});
