import { Value } from '@sinclair/typebox/value';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIST_FIELDS } from '../../../contract/fields.ts';
import { DraftFields } from '../../../contract/published/draft.schema.ts';
import { cleanText } from '../../../contract/text.ts';
import { draftOf, read, readCases } from './support.ts';

const RUNS = { seed: 20_261, numRuns: 250 };
const MARKUP = [
  '---',
  '```',
  '```json',
  '```yaml',
  '<details>',
  '<summary>',
  '</summary>',
  '<table><tr><td>',
  '</td>',
  '<li>',
  '</ul>',
  '<!--',
  '|',
  '|-|-|',
  '- ',
  '  ',
  '1. ',
  '## ',
  '**',
  ': ',
  '(',
  '->',
  '{"a":',
  '__proto__: ',
  'constructor',
  '&a *a',
];
const LINES = JSON.parse(readCases('proposals.json')).cases.flatMap(({ body }) =>
  cleanText(body).split('\n'),
);

const piece = fc.oneof(
  fc.constantFrom(...LINES),
  fc.constantFrom(...MARKUP),
  fc.string({ unit: 'binary', maxLength: 6 }),
);
const post = fc
  .array(fc.tuple(piece, fc.constantFrom('\n', '\n', '\n\n', ' ', '')), { maxLength: 30, size: 'max' })
  .map((parts) => parts.flat().join(''));

test('any posts give a well-formed draft', () => {
  fc.assert(
    fc.property(post, post, (body, comment) => {
      const { fields, gaps } = draftOf([body, comment]);
      expect(Value.Check(DraftFields, fields)).toBe(true);
      expect(fields.missingDetails).toHaveLength(gaps.length);
      for (const field of LIST_FIELDS) {
        expect(fields.origins.items[field]).toHaveLength(fields[field].length);
        expect(fields[field].filter((item) => item.trim() === '' || item.includes('\n'))).toEqual([]);
      }
    }),
    RUNS,
  );
});

test('an extraction survives JSON, and every word of its items is in the post', () => {
  const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...LINES), { maxLength: 30, size: 'max' }), (lines) => {
      const text = lines.join('\n');
      const extraction = read(text);
      expect(JSON.parse(JSON.stringify(extraction))).toEqual(extraction);
      const words = Object.values(extraction.lists ?? {})
        .flat()
        .flatMap(wordsOf);
      expect(words.filter((word) => !text.includes(word))).toEqual([]);
    }),
    RUNS,
  );
});
