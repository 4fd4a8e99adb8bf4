import type { Measurement, Result } from '../../../contract/pack/schemas/records.schema.ts';
import { MAX_MISMATCH_LENGTH } from '../../../contract/pack/terms.ts';
import type { CoreRecord } from './core-record.ts';
import { sortedJson } from './values.ts';

export interface Mismatch {
  id: string;
  expected: unknown;
  actual: unknown;
}

export interface TestJudgement {
  test: string;
  status: 'pass' | 'fail' | 'error' | 'not_run';
  mismatches?: Mismatch[];
  note?: string;
}

export interface Judgement extends Record<TestJudgement['status'], number> {
  tests: TestJudgement[];
  all_pass: boolean;
  /** Whether each customization differs from its default. Never the value. */
  customized: Record<string, boolean>;
  coverage: Record<'tests_total' | 'tests_ran' | 'observations_total' | 'observations_matched', number>;
}

type Substitute = (value: unknown) => unknown;

/** Compares a result that `validateResult` accepted with the golden record, exactly. */
export function judgeResult(core: CoreRecord, result: Result): Judgement {
  const substitute = substitution(core, result);
  const golden = new Map(core.golden.tests.map(({ test, observations = {} }) => [test, observations]));
  const measured = new Map(result.tests.map((measurement) => [measurement.test, measurement]));
  const tests = core.manifest.tests.map((test) =>
    judgeTest(measured.get(test) ?? { test, status: 'not_run' }, golden.get(test) ?? {}, substitute),
  );
  const count = (status: TestJudgement['status']): number =>
    tests.filter((test) => test.status === status).length;
  const observed = (list: TestJudgement[]): number =>
    list.flatMap(({ test }) => Object.keys(golden.get(test) ?? {})).length;
  const ran = tests.filter(({ status }) => status === 'pass' || status === 'fail');
  return {
    tests,
    pass: count('pass'),
    fail: count('fail'),
    error: count('error'),
    not_run: count('not_run'),
    all_pass: count('pass') === tests.length,
    customized: Object.fromEntries(
      core.manifest.customization.map((item) => [item.id, result.customization[item.id] !== item.default]),
    ),
    coverage: {
      tests_total: tests.length,
      tests_ran: ran.length,
      observations_total: observed(tests),
      observations_matched: observed(ran) - ran.flatMap(({ mismatches = [] }) => mismatches).length,
    },
  };
}

function judgeTest(
  { test, status, observations = {}, note }: Measurement,
  golden: Record<string, unknown>,
  substitute: Substitute,
): TestJudgement {
  if (status !== 'ran') return { test, status, note };
  const mismatches = Object.entries(golden)
    .map(([id, value]) => ({ id, expected: substitute(value), actual: observations[id] }))
    .filter(({ expected, actual }) => sortedJson(expected) !== sortedJson(actual))
    .map(({ id, expected, actual }) => ({ id, expected: bounded(expected), actual: bounded(actual) }));
  return mismatches.length === 0 ? { test, status: 'pass' } : { test, status: 'fail', mismatches };
}

/** Puts the rebuild's texts in place of the defaults in one pass, so that what it inserts stays. */
function substitution({ manifest }: CoreRecord, { customization }: Result): Substitute {
  const texts = manifest.customization.filter(({ kind }) => kind === 'text');
  if (texts.length === 0) return (value) => value;
  const chosen = new Map(texts.map((item) => [item.default, customization[item.id]]));
  const literals = [...chosen.keys()]
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const defaults = new RegExp(literals.join('|'), 'g');
  const substitute: Substitute = (value) => {
    if (Array.isArray(value)) return value.map(substitute);
    return typeof value === 'string' ? value.replace(defaults, (found) => chosen.get(found) ?? found) : value;
  };
  return substitute;
}

function bounded(value: unknown): unknown {
  // A code point is at most two units, so this is enough of the text to tell.
  const points = [...JSON.stringify(value).slice(0, 2 * MAX_MISMATCH_LENGTH + 1)];
  if (points.length <= MAX_MISMATCH_LENGTH) return value;
  return { truncated: true, preview: points.slice(0, MAX_MISMATCH_LENGTH).join('') };
}
