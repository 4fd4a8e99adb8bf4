import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PATHS } from '../../contract/published/publication.ts';

/** The suffix of a file that a killed run had not yet moved into place. */
const PENDING = '.pending';

/** All that `sync --out` wrote before it kept a manifest. A new kind of file does not belong here. */
const NAMES = [
  /^(?:marketIndex|marketCredits|marketGraph|catalog)\.json$/,
  /^schemas\/(?:marketIndex|marketCredits|marketGraph|catalog|item|version)\.schema\.json$/,
  /^items\/market\.[^/]+\.\d+\.json$/,
  /^versions\/market\.[^/]+\.\d+\/\d+\.json$/,
  /^packs\/[0-9a-f]{64}\.(?:pack\.md|core\.json)$/,
];

export const hasKnownName = (path: string): boolean => NAMES.some((name) => name.test(path));

/** The files in `out` that a Forge published without listing them, told by their names. */
export function unlistedFiles(out: string, listed: readonly string[]): string[] {
  const isMarket =
    listed.includes(PATHS.index) || ['', PENDING].some((end) => isOurIndex(join(out, PATHS.index + end)));
  return ['', 'schemas/', 'items/', 'versions/', 'packs/']
    .filter((folder) => statSync(resolve(out, folder), { throwIfNoEntry: false })?.isDirectory())
    .flatMap((folder) =>
      readdirSync(join(out, folder), { recursive: folder === 'versions/', encoding: 'utf8' }).map(
        (path) => folder + path.replaceAll('\\', '/'),
      ),
    )
    .filter((path) =>
      path.endsWith(PENDING) ? hasKnownName(path.slice(0, -PENDING.length)) : isMarket && hasKnownName(path),
    );
}

/** Other forges publish files of the same names, but only our index says where to propose. */
function isOurIndex(file: string): boolean {
  try {
    return 'propose' in JSON.parse(readFileSync(file, 'utf8')).meta;
  } catch {
    return false;
  }
}
