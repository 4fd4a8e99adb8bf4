import { expect, test } from 'vitest';
import { withinTime } from '../../../app/host/within-time.ts';

test('gives up on endless work, and still runs the next', () => {
  const endless = () => {
    for (;;);
  };
  expect(withinTime(endless, 20)).toBeUndefined();
  expect(withinTime(() => 7)).toBe(7);
});

test('lets an error of the work through', () => {
  expect(() => withinTime(() => JSON.parse('{'))).toThrow(SyntaxError);
});
