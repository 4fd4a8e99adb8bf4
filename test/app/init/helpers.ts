import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { testDir } from '../../support/cli.ts';
import { git } from '../../support/git.ts';

// On a GitHub runner this would name the real server.
delete process.env.GITHUB_SERVER_URL;

export const action = 'acme/forge@v1';

/** `init` only reads the remote's address, and never contacts it. */
export function cloneOfWidgets(files = {}) {
  const dir = testDir(files);
  git(dir, 'init', '--initial-branch=main');
  git(dir, 'remote', 'add', 'origin', 'git@github.com:acme/widgets.git');
  return dir;
}

export const readYaml = (dir, path) => parse(readFileSync(join(dir, path), 'utf8'));
