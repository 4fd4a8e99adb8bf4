// Test files share a process and its modules, so each leaves them as it found them.
import { afterAll, vi } from 'vitest';
import { removeTestDirs } from '../cli.ts';

afterAll(() => {
  vi.unstubAllEnvs();
  removeTestDirs();
});
