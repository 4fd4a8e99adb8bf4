import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These build a site, drive a browser or start many processes. */
const SLOW = /\/test\/(site|faults|app\/(action|check\/pack-tests|publish\/build|server|store))\//;

/** With no times from an earlier run, vitest goes by size, and may leave one worker a slow file at the end. */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}
