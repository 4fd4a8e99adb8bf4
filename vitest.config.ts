import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Most tests wait for a process or a server, so no core is kept back.
    maxWorkers: '100%',
    // Tests start real processes, so these only catch a hang. Speed is the benchmark's job.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
