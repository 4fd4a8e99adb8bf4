import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Tests start real processes, so these only catch a hang. Speed is the benchmark's job.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
