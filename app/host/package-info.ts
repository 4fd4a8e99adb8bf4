import { createRequire } from 'node:module';
import { dirname } from 'node:path';

// By the package's own name, which resolves the same from the source and from dist/.
const require = createRequire(import.meta.url);
const MANIFEST = 'skill-market-forge/package.json';

export const PACKAGE_ROOT: string = dirname(require.resolve(MANIFEST));
export const FORGE_VERSION: string = require(MANIFEST).version;
