import { expect, test } from 'vitest';
import { accessOf, describeAccess, missingDoors } from '../../../market/draft/access.ts';

const CATALOG = new Map([
  ['send', { effect: 'action', doors: ['mail', 'contacts'] }],
  ['list', { effect: 'read', doors: ['contacts'] }],
  ['add', { effect: 'read', doors: [] }],
  ['silent', {}],
]);
const access = (...callers) =>
  accessOf(
    callers.map((engine) => ({ engine })),
    CATALOG,
  );

test("access is the union over a plan's callers", () => {
  expect(access('send', null, 'list', 'send')).toEqual({
    effects: ['read', 'action'],
    doors: ['contacts', 'mail'],
    unknownCallers: [],
    known: true,
  });
});

test.each([
  [['add'], 'reads data; needs no permission'],
  [['list'], 'reads data; needs permission for contacts'],
  [['add', 'silent', 'gone'], 'unknown (no permissions are declared for silent, gone); reads data'],
  [[null], 'unknown'],
])('%j is described as "%s"', (callers, words) => {
  expect(describeAccess(access(...callers), 'en')).toBe(words);
});

test('doors are compared as people type them', () => {
  expect(missingDoors(access('send'), [' MAIL '])).toEqual(['contacts']);
});
