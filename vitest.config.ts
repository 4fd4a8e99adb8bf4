import { defineConfig } from 'vitest/config';
import { SlowestFirst } from './test/support/setup/slowest-first.ts';

export default defineConfig({
  plugins: [
    {
      // Under Vite's `development` condition, the Markdown parser is a slow debugging build that no user runs.
      name: 'libraries-as-installed',
      configResolved({ ssr }) {
        ssr.resolve = { ...ssr.resolve, conditions: ['node'] };
      },
    },
  ],
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: [
      'test/support/setup/compile.ts',
      'test/support/setup/memory-disk.ts',
      'test/support/setup/lean-chromium.ts',
    ],
    setupFiles: 'test/support/setup/each-file.ts',
    // A worker loads the source, the libraries and GitHub's schema once, not for every file.
    isolate: false,
    sequence: { sequencer: SlowestFirst },
    // Most tests wait for a process or a server, so no core is kept back. More workers than cores is slower.
    maxWorkers: '100%',
    // Concurrent tests each start a browser. Two fill one another's waits.
    maxConcurrency: 2,
    // Tests start real processes, so these only catch a hang. Speed is the benchmark's job.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
