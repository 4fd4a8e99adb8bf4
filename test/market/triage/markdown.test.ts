import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../contract/terms.ts';
import { MAX_SUMMARY_BYTES } from '../../../market/text/markdown/limits.ts';
import { parseMarkdown } from '../../../market/text/markdown/parse.ts';
import { triageMarkdown, triageText } from '../../../market/triage/index.ts';
import { TRIAGE_WORDS } from '../../../market/words/tables/triage.ts';

const notesOn = (text) => [
  { kind: 'defect', number: 1, login: text, text },
  { kind: 'similar', discussionNumber: 2, title: text },
  { kind: 'planGap', detail: text },
  { kind: 'brokenCallers', callers: [text] },
  { kind: 'suggestion', number: 1, login: text },
  { kind: 'reviewed', logins: [text] },
];

const itemOf = (text, discussionNumber = 7) => ({
  id: `market.skill.${discussionNumber}`,
  title: text,
  discussionNumber,
  trustTier: 'marketCurated',
  version: 2,
  url: `https://github.example/acme/widgets/discussions/${discussionNumber}`,
  since: '2026-03-02T09:00:00Z',
  notes: notesOn(text),
  paste: { text: '/market curated r3', as: 'comment' },
  alternative: { text: '/market withdraw', as: 'comment' },
});

const queue = (sections) => ({
  kind: 'queue',
  repository: 'acme/widgets',
  ok: true,
  total: Object.values(sections).flat().length,
  sections: Object.entries(sections).map(([name, items]) => ({ name, items })),
});

const shapeOf = ({ type, children = [] }) => [type, ...children.map(shapeOf)];
const markdownShape = (text, language) =>
  shapeOf(parseMarkdown(triageMarkdown(queue({ ready: [itemOf(text)] }), language)).document.tree);

const hostile = fc.string({
  unit: fc.constantFrom(
    '`',
    '```',
    '\n',
    '\r',
    '# ',
    '@mara',
    '<b>',
    '[a](b)',
    '*',
    '|',
    '\\',
    ' ',
    '가',
    '\u202E',
  ),
});

test.each(LANGUAGES)('in %s, community text changes no markup and starts no line', (language) => {
  const lineCount = (text) => triageText(queue({ ready: [itemOf(text)] }), language).split(/[\r\n]/).length;
  const plain = [markdownShape('plain', language), lineCount('plain')];
  fc.assert(
    fc.property(hostile, (text) => {
      expect([markdownShape(text, language), lineCount(text)]).toEqual(plain);
    }),
    { seed: 6, numRuns: 60 },
  );
});

test('an item has its link, its age and the command to copy; an empty section is left out', () => {
  const markdown = triageMarkdown(queue({ ready: [], findings: [itemOf('Stock check')] }), 'en');
  expect(markdown).toContain(
    '**[#7](https://github.example/acme/widgets/discussions/7)** `Stock check` · Curated · version 2 · since 2026-03-02',
  );
  expect(markdown).toContain('```text\n/market curated r3\n```');
  expect(markdown.match(/^## .*/gm)).toEqual(['## Open findings (1)']);
});

test.each(LANGUAGES)(
  'in %s, 10,000 skills in every section fit a job summary, which counts the rest',
  (language) => {
    const items = Array.from({ length: 10_000 }, (_, index) => itemOf('가'.repeat(256), index + 1));
    const names = Object.keys(TRIAGE_WORDS[language].sections);
    const markdown = triageMarkdown(queue(Object.fromEntries(names.map((name) => [name, items]))), language);
    expect(Buffer.byteLength(markdown)).toBeLessThan(MAX_SUMMARY_BYTES);
    const sections = markdown.split(/^## /m).slice(1);
    expect(sections).toHaveLength(names.length);
    for (const section of sections) {
      expect(section).toContain('**[#1]');
      expect(section).toContain(TRIAGE_WORDS[language].more(10_000 - section.match(/^\*\*\[#/gm).length));
    }
  },
);

test('an item shows ten notes and counts the others', () => {
  const item = { ...itemOf('x'), notes: Array(11).fill({ kind: 'comments', count: 2 }) };
  const lines = triageMarkdown(queue({ ready: [item] }), 'en').match(/^- .*/gm);
  expect([lines.length, lines.at(-1)]).toEqual([11, '- … and 1 more']);
});
