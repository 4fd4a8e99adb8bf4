import { onTestFinished } from 'vitest';
import { type GitHub, type GitHubOptions, startGitHub } from '../../fixtures/github/index.ts';

/** A GitHub double that is closed when the running test ends. */
export async function testGitHub(options: GitHubOptions = {}): Promise<GitHub> {
  const github = await startGitHub(options);
  onTestFinished(() => github.close());
  return github;
}
