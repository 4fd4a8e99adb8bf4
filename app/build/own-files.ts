import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { ForgeError } from '../../contract/error.ts';
import { PUBLISHED_SCHEMAS } from '../../contract/published/market.schema.ts';
import { PATHS } from '../../contract/published/publication.ts';
import { publishedIn } from '../publish/write.ts';

/** The list of what `build` wrote, kept in the output folder. */
export const MANIFEST = '.skill-market-build.json';

const ALWAYS_PUBLISHED = [
  PATHS.index,
  PATHS.credits,
  PATHS.graph,
  PATHS.catalog,
  ...Object.keys(PUBLISHED_SCHEMAS).map(PATHS.schema),
];

/** The files in `out` that the Forge wrote: by an earlier `build`, or by `sync --out`. */
export function ownFiles(out: string): Set<string> {
  const built = builtFiles(out);
  const isMarket = built.includes(PATHS.index) || holdsOurIndex(out);
  return new Set(isMarket ? [...built, ...ALWAYS_PUBLISHED, ...publishedIn(out)] : built);
}

export function recordFiles(out: string, paths: Iterable<string>): void {
  writeFileAtomic.sync(join(out, MANIFEST), `${JSON.stringify({ files: [...paths].sort() }, null, 1)}\n`);
}

function builtFiles(out: string): string[] {
  const file = join(out, MANIFEST);
  if (!existsSync(file)) return [];
  try {
    return JSON.parse(readFileSync(file, 'utf8')).files.map(String);
  } catch {
    throw new ForgeError(
      `${file} is damaged, so the last build's files cannot be told from others. Build into a new folder.`,
    );
  }
}

/** Other forges publish a file of the same name, but only ours says where to propose. */
function holdsOurIndex(out: string): boolean {
  try {
    return 'propose' in JSON.parse(readFileSync(join(out, PATHS.index), 'utf8')).meta;
  } catch {
    return false;
  }
}
