// Astro makes only deferred modules, with names that a deploy may remove. This script must be neither.
import { createRequire } from 'node:module';
import { sha256 } from '../../../contract/text.ts';
import { local } from './base.ts';

const esbuild: typeof import('esbuild') = createRequire(import.meta.url)('esbuild');

const { outputFiles } = await esbuild.build({
  entryPoints: ['./src/scripts/browse/early.ts'],
  bundle: true,
  minify: true,
  format: 'iife',
  write: false,
  define: { 'import.meta.env.BASE_URL': JSON.stringify(local()) },
});

export const earlyScript = outputFiles[0]?.text ?? '';

/** The version keeps a cached script from a newer page. A cached page still finds a script. */
export const earlyScriptAddress = `${local('browse.js')}?v=${sha256(earlyScript).slice(0, 8)}`;
