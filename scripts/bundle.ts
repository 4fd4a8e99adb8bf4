// `npm run bundle`: rewrites the Action's committed bundle or, with --check, says whether it matches the source.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { PACKAGE_ROOT } from '../app/host/package-info.ts';
import { actionBundle, BUNDLE_FOLDER } from './action-bundle.ts';

const folder = join(PACKAGE_ROOT, BUNDLE_FOLDER);
const wanted = await actionBundle(PACKAGE_ROOT);

if (process.argv.includes('--check')) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const found = new Map(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  if (!isDeepStrictEqual(found, wanted)) {
    console.error(`${BUNDLE_FOLDER} does not match the source. Run: npm ci && npm run bundle`);
    process.exitCode = 1;
  }
} else {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of wanted) writeFileSync(join(folder, name), text);
}
