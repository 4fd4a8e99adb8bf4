import { isExpectations } from '../../../contract/pack/schemas/tests.validators.ts';
import { BLOCKS, COMPARISONS } from '../../../contract/pack/terms.ts';
import { atFence, checkSchema, type Json, readJson } from './json-block.ts';
import type { Reporter } from './reporter.ts';
import { type Tests, testBlocks } from './tests.ts';
import { objectsOf } from './values.ts';

const CODES = { missing: 'EXPECT_MISSING', duplicate: 'EXPECT_DUPLICATE' } as const;

export function checkExpectations(tests: Tests, reporter: Reporter): void {
  for (const test of tests.values()) {
    for (const block of testBlocks(test, BLOCKS.expect, CODES, reporter)) {
      const json = readJson(atFence(block), 'EXPECT_JSON', reporter);
      if (json) checkItems(json);
    }
  }
}

function checkItems(json: Json<unknown>): void {
  checkSchema(json, isExpectations, () => 'EXPECT_INVALID');
  for (const [index, item] of objectsOf(json.value).entries()) {
    const comparisons = COMPARISONS.filter((key) => key in item).length;
    if (comparisons !== 1) json.flag('EXPECT_INVALID', [index], 'comparisons', comparisons);
    if (typeof item.matches === 'string' && !compiles(item.matches))
      json.flag('EXPECT_INVALID', [index, 'matches']);
  }
}

/** The expression is never run. */
function compiles(expression: string): boolean {
  try {
    new RegExp(expression);
    return true;
  } catch {
    return false;
  }
}
