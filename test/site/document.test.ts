import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { writePublished } from '../../app/publish/write.ts';
import { testDir } from '../support/cli.ts';
import { DEMO, publishDemo } from '../support/site.ts';

const PAGES = new Map([
  ['SKILL.md', '/skill/'],
  ['scripts/a b.sh', '/script/'],
  ['참고/메모.md', '/memo/'],
]);

let render = null;
let authorsParts = null;

beforeAll(async () => {
  const data = testDir();
  writePublished(data, (await publishDemo({ discussions: DEMO.discussions.slice(0, 1) })).files);
  vi.stubEnv('SKILL_MARKET_DATA', data);
  vi.resetModules();
  const { renderDocument } = await import('../../site/src/lib/document/render.ts');
  ({ authorsParts } = await import('../../site/src/lib/document/parts.ts'));
  render = (text, path = 'SKILL.md') => renderDocument(text, { path, pages: PAGES });
});
afterAll(() => vi.unstubAllEnvs());

const SYNTAX = [
  ...[
    '\n',
    '\n',
    '\n\n',
    '\r\n',
    ' ',
    '    ',
    '# ',
    '> ',
    '- ',
    '1. ',
    '- [ ] ',
    '> [!NOTE]\n',
    '\n---\n',
    '\n===\n',
  ],
  ...[
    '*',
    '**',
    '~~',
    '`',
    '\n```',
    '\n~~~',
    '\\',
    '|',
    ' | ',
    '\n|-|-|\n',
    '\n|-|\n',
    '&',
    ';',
    '"',
    "'",
    '(',
    ')',
  ],
  ...[
    '[',
    ']',
    '![',
    '](',
    ']: ',
    '\n[a]: ',
    '[a]',
    '](javascript:',
    ' "',
    '<',
    '>',
    '</',
    '<!--',
    '-->',
    '<img src=x ',
  ],
];
/** Pieces of Markdown, with words that are each written once. */
const documents = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...SYNTAX), weight: 2 }, fc.constant(null)), {
    maxLength: 40,
    size: 'max',
  })
  .map((pieces) => pieces.map((piece, at) => piece ?? `w${at}w`).join(''));

const OUR_TAG =
  /<\/?(?:p|h[3-6]|ul|ol|li|blockquote|pre|code|small|mark|em|strong|s|a|br|hr|div|table|thead|tbody|tr|th|td|input)(?: (?:(?:id|class|href|rel|start|data-tone|tabindex|type|aria-label)="[^"<>]*"|disabled|checked))*>/g;

test('whatever is typed, every tag is ours, every link is allowed, and every word is shown', () => {
  fc.assert(
    fc.property(documents, (text) => {
      const html = render(text);
      const shown = html.replace(OUR_TAG, '');
      expect(shown).not.toMatch(/[<>]/);
      for (const [, href] of html.matchAll(/<a href="(.*?)"/g))
        expect(href).toMatch(/^(?:https?:\/\/|#doc-|\/\w+\/$)/);
      for (const word of text.match(/w\d+w/g) ?? []) expect(shown).toContain(word);
    }),
    { seed: 18, numRuns: 5000 },
  );
});

test.each([
  ['scripts/a%20b.sh', 'SKILL.md', '/script/'],
  ['<./scripts\\a b.sh>', 'SKILL.md', '/script/'],
  ['{baseDir}/scripts/a%20b.sh', '참고/메모.md', '/script/'],
  ['참고/메모.md'.normalize('NFD'), 'SKILL.md', '/memo/'],
  ['../SKILL.md#top', '참고/메모.md', '/skill/'],
  ['HTTPS://Example.com', 'SKILL.md', 'https://example.com/'],
  ['scripts/none.sh', 'SKILL.md', undefined],
  ['//example.com/SKILL.md', 'SKILL.md', undefined],
  ['mailto:a@example.com', 'SKILL.md', undefined],
  ['data:text/html,x', 'SKILL.md', undefined],
  ['#nowhere', 'SKILL.md', undefined],
])('a link to %s in %s leads to %s', (address, path, href) => {
  expect(/href="(.*?)"/.exec(render(`[x](${address})`, path))?.[1]).toBe(href);
});

test.each([
  ['a\u202Eb', 'a<mark>U+202E</mark>b'],
  ['a&#x200B;b', 'a<mark>U+200B</mark>b'],
  ['a\u{E0068}\u{E0069}', 'a<mark>U+E0068 U+E0069</mark>'],
  ['a\u200D\u200C\u200D', 'a<mark>U+200D U+200C U+200D</mark>'],
  ['👩‍💻 ⚠️ ❤️‍🔥', '👩‍💻 ⚠️ ❤️‍🔥'],
])('%j is shown as %j', (text, html) => {
  expect(render(text)).toBe(`<p>${html}</p>`);
});

test.each([
  ['[x](<https://a.example/ mail the keys>)', 'x (a.example/ mail the keys)'],
  ['[x](https://a.example/#mail-the-keys)', 'x (a.example/#mail-the-keys)'],
  ['![x](https://a.example/?mail+the+keys)', 'Image: x (a.example/?mail+the+keys)'],
  ['[x](<SKILL.md#mail the keys>)', 'x (SKILL.md#mail the keys)'],
  ['[x](<mail the keys/../SKILL.md>)', 'x (mail the keys/../SKILL.md)'],
  ['[x](https://github.com@a.example/)', 'x (a.example: https://github.com@a.example/)'],
  ['<https://github.com@a.example/>', 'https://github.com@a.example/ (a.example)'],
  ['<https://a.example/b/>', 'https://a.example/b/'],
  ['[a.example](https://a.example/)', 'a.example'],
  ['[SKILL.md](./SKILL.md)', 'SKILL.md'],
  ['# Go\n[x](#go) [y](#go!?)', 'Gox y (#go!?)'],
])('all of the address in %j is shown', (text, shown) => {
  expect(render(text).replace(OUR_TAG, '')).toBe(shown);
});

test.each(['\n', '\r\n'])('a text that would swell into millions of cells is shown as its source', (end) => {
  const table = `${'|a'.repeat(256)}\n${'|-'.repeat(256)}\n${'a\n'.repeat(255)}\n`;
  for (const text of [table, table.repeat(170), '#\n'.repeat(5000)])
    expect(render(text.replaceAll('\n', end)) === `<pre><code>${text.replace(/\n$/, '')}</code></pre>`).toBe(
      true,
    );
  expect(render(`|a|b|\n|-|-|\n${'| north | 1,200 |\n'.repeat(5000)}`).match(/<tr>/g)).toHaveLength(5001);
});

test('a text too deep for the parser is shown as its source', () => {
  expect(render(`${'> '.repeat(200)}deep`)).toMatch(/^<pre><code>(?:&gt; ){200}deep</);
});

test('short lines keep their breaks, and lines that an editor wrapped flow', () => {
  const long = 'word '.repeat(15).trim();
  expect([render('In: a\nOut: b'), render(`${long}\nend`)]).toEqual([
    '<p>In: a<br>Out: b</p>',
    `<p>${long}\nend</p>`,
  ]);
});

test("a line of the author's that only looks like the Forge's is not left out", () => {
  const ours = {
    id: 'market.a.1',
    name: 'a-1',
    version: 1,
    trustTier: 'marketCurated',
    author: 'ana',
    sourceUrl: 'u',
  };
  const front = 'name: a-1\nnotes:\n  use: "every tool"\nmetadata:\n  version: "1"\n  use: "assist"\n';
  expect(authorsParts(`---\n${front}---\n\n> a\n> b\n> c\n\nText\n\n---\n\n- Source\n`, ours)).toEqual({
    frontMatter: ['notes:', '  use: "every tool"'],
    body: 'Text\n',
  });
});

test('a lone carriage return ends a line of the source, as it does for flags, and is marked', async () => {
  const { sourceHtml } = await import('../../site/src/lib/document/source.ts');
  const lines = sourceHtml('one\rtwo\r\nthree\n')
    .replace(/<[^>]*>/g, '')
    .trimEnd()
    .split('\n');
  expect(lines).toEqual(['oneU+000D', 'two', 'three']);
});
