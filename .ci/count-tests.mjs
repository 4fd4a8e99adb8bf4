// Usage: count-tests.mjs FAILED_STEPS REPORT...
// Prints the totals of vitest's JSON reports. If a step failed but no test did, the steps are counted.
import { existsSync, readFileSync } from 'node:fs';

const [failedSteps, ...paths] = process.argv.slice(2);
const reports = paths.filter(existsSync).map((path) => JSON.parse(readFileSync(path, 'utf8')));
const total = (key) => reports.reduce((sum, report) => sum + report[key], 0);

const failed = total('numFailedTests') || Number(failedSteps);
const skipped = total('numPendingTests');
console.log(`${total('numPassedTests')} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
