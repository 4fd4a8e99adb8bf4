import { toString as textOf } from 'mdast-util-to-string';
import { describe, expect, test } from 'vitest';
import { withinTime } from '../../../../app/host/within-time.ts';
import { extract } from '../../../../market/draft/index.ts';
import * as limits from '../../../../market/text/markdown/limits.ts';
import { parseMarkdown } from '../../../../market/text/markdown/parse.ts';

const limitOf = (text, timer) => parseMarkdown(text, timer).limit;
const visible = (text) => textOf(parseMarkdown(text).document.tree);

describe('limits', () => {
  test.each([
    ['length', limits.MAX_CHARACTERS, (count) => '😀'.repeat(count)],
    ['lines', limits.MAX_LINES, (count) => `${'\n'.repeat(count - 1)}a`],
    ['depth', limits.MAX_LINE_MARKERS, (count) => `${'> '.repeat(count)}a`],
    ['depth', limits.MAX_LINE_PREFIX, (count) => `${' '.repeat(count)}a`],
    ['depth', limits.MAX_TREE_DEPTH - 2, (count) => `${'**'.repeat(count)}a${'**'.repeat(count)}`],
    ['markers', limits.MAX_MARKERS, (count) => '> a\n'.repeat(count)],
    ['punctuation', limits.MAX_INLINE_MARKS, (count) => 'a* '.repeat(count)],
  ])('%s: %i passes and one more does not', (limit, most, make) => {
    expect(limitOf(make(most))).toBeUndefined();
    expect(limitOf(make(most + 1))).toBe(limit);
  });

  test('fenced code, rules and snake_case cost nothing', () => {
    expect(limitOf(`\`\`\`\n${'[>'.repeat(2000)}\n${'>'.repeat(50)}\n\`\`\``)).toBeUndefined();
    expect(limitOf(`${'- '.repeat(30)}\n\n${'a_b '.repeat(600)}`)).toBeUndefined();
  });

  test('the timer stops what the guard cannot see', () => {
    const hidden = `<div>\n\`\`\`\n\n${'>'.repeat(60_000)}`;
    expect(limitOf(hidden, (work) => withinTime(work, 50))).toBe('time');
  });

  test('a pasted proposal is parsed under the same limits', () => {
    const { document } = parseMarkdown(`\`\`\`md\n## Inputs\n${'> '.repeat(50)}a\n\`\`\``);
    expect(extract(document, { kind: 'body', labels: {} })).toEqual({ pastedLimit: 'depth' });
  });
});

describe('the tree', () => {
  test('leaves front matter out, and its positions index into the text', () => {
    const { document } = parseMarkdown('---\nname: x\n---\nHello');
    const [{ position }] = document.tree.children;
    expect(document.frontMatter).toBe('name: x');
    expect(document.text.slice(position.start.offset, position.end.offset)).toBe('Hello');
    expect(position.start.line).toBe(4);
  });

  test('takes text between two rules for text', () => {
    expect(visible('---\nJust a note.\n\n---')).toBe('Just a note.');
  });

  test.each([
    'On Tue, 3 Mar 2026 at 09:12, Sam <sam@example.com> wrote:\n> old',
    'On Tue, 3 Mar 2026 at 09:12, Sam\n<sam@example.com> wrote:\n\nold',
    '2026년 3월 3일 (화) 오전 9:12, 샘 <sam@example.com>님이 작성:\n\nold',
    '-----Original Message-----\nold',
    'From: Sam\nSent: Tuesday\n\nold',
  ])('leaves out the copy of an e-mail: %j', (copy) => {
    expect(visible(`new\n\n${copy}`)).toBe('new');
  });

  test('keeps a reply below the quote, and a mail shown as code', () => {
    expect(visible('On 3 Mar 2026, Sam wrote:\n> old\n\nnew')).toContain('new');
    expect(visible('```\n-----Original Message-----\n```\nnew')).toContain('new');
  });
});
