import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_DEPTH } from '../../../contract/located/located.ts';
import { DEFAULT_CONFIG } from '../../../contract/settings/config.ts';
import { MAX_CONFIG_BYTES, parseConfig } from '../../../contract/settings/config-parse.ts';

const parse = (text) => parseConfig(text, 'market.yml');
const faults = (text) => parse(text).findings.map(({ line, code }) => `${line} ${code}`);

const FULL = `category: 스킬 장터
fallback: { category: Q&A, prefix: "[스킬]" }
language: ko
catalog: skills/catalog.json
callers: [engines.*, recipes.*] # all by default
curators: [mara]
reviewers: [bo]
assurance: strict
labels: { executionPlan: [호출 순서] }
withdrawn: [12]
erased: [13]
license: MIT
requires: Document
site: { title: Acme skills, url: "https://acme.example/widgets/" }
`;

test('reads every key', () => {
  expect(parse(FULL)).toEqual({
    findings: [],
    config: {
      category: '스킬 장터',
      fallback: { category: 'Q&A', prefix: '[스킬]' },
      language: 'ko',
      catalog: 'skills/catalog.json',
      callers: ['engines.*', 'recipes.*'],
      curators: ['mara'],
      reviewers: ['bo'],
      assurance: 'strict',
      labels: { executionPlan: ['호출 순서'] },
      withdrawn: [12],
      erased: [13],
      license: 'MIT',
      requires: 'document',
      site: { title: 'Acme skills', url: 'https://acme.example/widgets/' },
    },
  });
});

test('a BOM, CRLF and decomposed Hangul change nothing', () => {
  expect(parse(`\uFEFF${FULL.normalize('NFD').replaceAll('\n', '\r\n')}`)).toEqual(parse(FULL));
});

test.each([
  ['', {}],
  ['---\n# nothing yet\n', {}],
  ['curators:\nsite: ~\nfallback: { prefix: null }', {}],
  ['Language: KO\nASSURANCE: Strict', { language: 'ko', assurance: 'strict' }],
  ['curators: [@mara, "@bo", 007]', { curators: ['mara', 'bo', '007'] }],
  ['reviewers: @mara, bo', { reviewers: ['mara', 'bo'] }],
  ['callers: a.{x,y}, b.*', { callers: ['a.{x,y}', 'b.*'] }],
  ['withdrawn: #12\nerased: [#13]', { withdrawn: [12], erased: [13] }],
  ['withdrawn: #12', { withdrawn: [12] }],
  ['withdrawn: [#12, "#13"] #14 came back', { withdrawn: [12, 13] }],
  ['withdrawn:\n  - #12\n  - 13 #5\n  # - #6\nlicense: MIT', { withdrawn: [12, 13], license: 'MIT' }],
  ['labels:\n  execution_plan: Calls, in order', { labels: { executionPlan: ['Calls, in order'] } }],
  ['fallback:\n\u00A0\u00A0prefix:\u00A0“[S]”', { fallback: { category: 'Ideas', prefix: '[S]' } }],
  ['catalog: skills\\all.json', { catalog: 'skills/all.json' }],
  ['curators: &team [mara]\nreviewers: *team', { curators: ['mara'], reviewers: ['mara'] }],
  ['fallback: { prefix: "[S]" }', { fallback: { category: 'Ideas', prefix: '[S]' } }],
])('%j has one meaning', (text, expected) => {
  expect(parse(text)).toEqual({ config: { ...DEFAULT_CONFIG, ...expected }, findings: [] });
});

test.each([
  ['assurance: strcit', 'Did you mean "strict"?'],
  ['curator: [mara]', 'Unknown key "curator". Did you mean "curators"?'],
  ['site: { colour: red }', 'use one of title, url'],
  ['__proto__: { assurance: light }', 'Unknown key "__proto__"'],
  ['curators: [acme/team]', "one person's GitHub login"],
  ['fallback:\n  prefix: [Skill Market]', 'text in quotes'],
  ['callers: [*]', 'Put "*" in quotes'],
  ['callers: &a [*a]', 'alias'],
  ['category: " "', 'must not be empty'],
  ['site: { url: "javascript:alert(1)" }', 'a whole address'],
  ['site:\n\ttitle: A', 'Indent with spaces'],
  ['language: en\n---\nlanguage: ko', 'Remove the "---" line'],
  ['```yaml\nlanguage: ko\n```', 'code fence'],
  ['just words', 'must be a set of keys and values'],
  [Buffer.from('\uFEFFlanguage: ko', 'utf16le').toString(), 'UTF-16'],
  [Buffer.from('category: Idées', 'latin1').toString(), 'Save the file as UTF-8'],
])('%j is refused with its fix', (text, advice) => {
  expect(parse(text)).toMatchObject({
    config: null,
    findings: [{ file: 'market.yml', message: expect.stringContaining(advice) }],
  });
});

test('gives every fault at once, each on its line', () => {
  const text = 'language: en\nLanguage: ko\nwithdrawn:\n  - 3\n  - soon\nSite:\n  titel: A\nassurance: high';
  expect(faults(text)).toEqual(['2 duplicate-key', '5 wrong-type', '7 unknown-key', '8 wrong-value']);
});

test('refuses a file just past its limits', () => {
  expect(faults('#'.repeat(MAX_CONFIG_BYTES))).toEqual([]);
  expect(faults('#'.repeat(MAX_CONFIG_BYTES + 1))).toEqual(['1 too-large']);
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  expect(faults(nested(MAX_DEPTH))).toEqual(['1 wrong-type']);
  expect(faults(nested(MAX_DEPTH + 1))).toEqual(['1 too-deep']);
});

test('a damaged file gives a configuration or findings, never both and never a crash', () => {
  const damage = fc.tuple(
    fc.nat(FULL.length),
    fc.nat(20),
    fc.string({ unit: fc.constantFrom(...'[]{}:,-?*&!|>"#@ \n\ta1') }),
  );
  const property = fc.property(damage, ([at, cut, inserted]) => {
    const { config, findings } = parse(FULL.slice(0, at) + inserted + FULL.slice(at + cut));
    expect(config === null).toBe(findings.length > 0);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});
