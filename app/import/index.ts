export { importMarket } from './import.ts';
export { describeImport } from './report.ts';
