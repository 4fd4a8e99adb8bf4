// npm run bench [-- NAME…]: all the parts, or those whose names start so, such as `sync-small` or `site`.
import { availableParallelism } from 'node:os';
import { benchAudit } from './audit.ts';
import { benchColdEvent } from './cold-event.ts';
import { benchInstallBranch } from './install-branch.ts';
import { benchSearch } from './search.ts';
import { benchSite } from './site.ts';
import { benchSync } from './sync.ts';

const PARTS: Record<string, () => Promise<object>> = {
  'cold-event': () => benchColdEvent(),
  'sync-small': () => benchSync(100, { packages: false }),
  'sync-large': () => benchSync(10_000, { packages: false }),
  'packages-small': () => benchSync(100, { packages: true }),
  'packages-large': () => benchSync(10_000, { packages: true }),
  'install-100': () => benchInstallBranch(100),
  'install-1k': () => benchInstallBranch(1000),
  'install-10k': () => benchInstallBranch(10_000),
  site: () => benchSite(),
  search: () => benchSearch(),
  audit: () => benchAudit(10_000),
};

const rounded = (_: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toFixed(2)) : value;

const wanted = process.argv.slice(2);
console.log(`Node ${process.version}, ${availableParallelism()} cores`);
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
  console.log(`\n${name}`);
  console.table(JSON.parse(JSON.stringify(await part(), rounded)));
}
