import { MIN_TESTS } from '../../../contract/pack/terms.ts';
import type { PackCode } from '../../words/en/pack-format.ts';
import {
  type Block,
  blocksOf,
  composeHangul,
  type PackDocument,
  type Section,
  sectionOf,
} from './document.ts';
import type { Json } from './json-block.ts';
import type { Reporter } from './reporter.ts';
import { listOf, repeatsIn } from './values.ts';

/** The subsection of each listed test that has one, by id. */
export type Tests = Map<string, Section>;

export function checkTests(document: PackDocument, { value, flag }: Json, reporter: Reporter): Tests {
  const ids = listOf(value.tests);
  const listed = new Set(ids);
  if (Array.isArray(value.tests) && listed.size < MIN_TESTS)
    flag('TESTS_TOO_FEW', ['tests'], 'tooFew', MIN_TESTS);
  for (const index of repeatsIn(ids)) flag('TEST_ID_DUPLICATE', ['tests', index], 'repeated');

  const section = sectionOf(document.sections, 'tests');
  const tests: Tests = new Map();
  for (const subsection of section?.subsections ?? []) {
    const [id = ''] = subsection.title.split(/\s/, 1);
    if (tests.has(id)) reporter.add('TEST_ID_DUPLICATE', subsection.line);
    else if (listed.has(id)) tests.set(id, subsection);
  }
  for (const [index, id] of ids.entries()) {
    if (typeof id === 'string' && !tests.has(id)) flag('TEST_SECTION_MISSING', ['tests', index], 'unmatched');
  }
  for (const { hasProse, line } of tests.values())
    if (!hasProse) reporter.add('TEST_PROCEDURE_MISSING', line);
  warnOfHeadings([...tests.values()], section?.line ?? 1, reporter);
  return tests;
}

function warnOfHeadings(tests: Section[], sectionLine: number, reporter: Reporter): void {
  const says = ({ title }: Section, words: RegExp): boolean => words.test(composeHangul(title));
  if (!tests.some((test) => says(test, /오류|실패|error|fail|invalid/i)))
    reporter.add('NO_ERROR_CASE', sectionLine);
  for (const test of tests) if (says(test, /\(원본 미실행\)/)) reporter.add('ORIGINAL_NOT_RUN', test.line);
}

/** A test's blocks of one language, of which there should be exactly one. */
export function testBlocks(
  test: Section,
  language: string,
  codes: { missing: PackCode; duplicate: PackCode },
  reporter: Reporter,
): Block[] {
  const blocks = blocksOf(test, language);
  if (blocks.length === 0) reporter.add(codes.missing, test.line);
  for (const { line } of blocks.slice(1)) reporter.add(codes.duplicate, line);
  return blocks;
}
