// Compiles, once a run, what the tests start as processes: through tsx, each start takes a second longer.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { TestProject } from 'vitest/node';
import { actionBundle, BUNDLE_FOLDER } from '../../../scripts/action-bundle.ts';

const ENTRIES = [
  'app/cli.ts',
  'app/store/directory.ts',
  'app/sync/read-ahead-worker.ts',
  'test/market/folder/archive/unpack-file.ts',
];

/** Bundled, these would miss files of their own, or the names that `import()` gives. */
const UNBUNDLED = ['bullmq', 'ioredis', 'pdf-lib', 'pino', 'playwright-core', 'probot', 'write-file-atomic'];

/** For the libraries that are CommonJS. */
const REQUIRE = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`;

export default async function setup(project: TestProject): Promise<() => void> {
  const { root } = project.config;
  // Inside the package, so that its own name resolves. Each run has a new folder, so none is stale or shared.
  const builds = join(root, 'test/.builds');
  mkdirSync(builds, { recursive: true });
  const outdir = mkdtempSync(join(builds, 'run-'));
  const compile = async (): Promise<void> => {
    await build({
      absWorkingDir: root,
      entryPoints: ENTRIES,
      entryNames: '[name]',
      outdir,
      bundle: true,
      splitting: true,
      minifyWhitespace: true,
      lineLimit: 200,
      format: 'esm',
      platform: 'node',
      external: UNBUNDLED,
      banner: { js: REQUIRE },
    });
    mkdirSync(join(outdir, BUNDLE_FOLDER), { recursive: true });
    for (const [name, text] of await actionBundle(root))
      writeFileSync(join(outdir, BUNDLE_FOLDER, name), text);
  };
  await compile();
  project.onTestsRerun(compile);
  project.provide('compiled', outdir);
  return () => rmSync(outdir, { recursive: true, force: true });
}
