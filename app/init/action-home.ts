import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UsageError } from '../../contract/error.ts';
import { foldName } from '../../contract/text.ts';
import { readIfFile } from '../store/directory-files.ts';
import { askGit } from '../store/git-process.ts';
import { isPinned } from './pins.ts';
import { GITHUB, parseRemote, remoteOf } from './repository.ts';
import { CHECK_WORKFLOW, MARKET_WORKFLOW, type Repository, TRIAGE_WORKFLOW, WORKFLOWS } from './setup.ts';

/** No account's name can start with an underscore, so nobody can ever publish code here. */
export const PLACEHOLDER_ACTION = '_REPLACE_ME_/skill-market-forge@main';

const ACTION_REFERENCE = /^([\w-]+(\/[\w.-]+)+@[\w./+-]+|\.\/[\w./-]*)$/;

/** What follows `uses:`: as given, or else the very commit from which this package was installed. */
export async function actionHome(given: string | undefined, packageRoot: string): Promise<string> {
  if (given === undefined) {
    return installedFrom(packageRoot) ?? (await clonedFrom(packageRoot)) ?? PLACEHOLDER_ACTION;
  }
  if (ACTION_REFERENCE.test(given)) return given;
  throw new UsageError(
    '--action takes OWNER/REPO@REF: the repository that holds the Forge, and a tag or commit.',
  );
}

/** A commit that an earlier `init` pinned moves on to `own`. A tag, a branch or another repository was the user's choice. */
export const upgradedAction = (inUse: string, own: string): string =>
  isPinned(inUse) && foldName(inUse).split('@')[0] === foldName(own).split('@')[0] ? own : inUse;

/** What an earlier `init` wrote, or its user pinned since. An edited workflow may have been left behind at another. */
export function actionInUse(root: string, remembered?: string): string | undefined {
  const used = [TRIAGE_WORKFLOW, MARKET_WORKFLOW, CHECK_WORKFLOW]
    .map((name) => readIfFile(join(root, WORKFLOWS, name))?.toString() ?? '')
    .map((text) => /id: market\s+uses: ['"]?([^\s'"]+)/.exec(text)?.[1] ?? '')
    .filter((action) => action !== PLACEHOLDER_ACTION && ACTION_REFERENCE.test(action));
  return used.find((action) => action === remembered) ?? used[0];
}

/** npm notes the source of each package beside it. */
function installedFrom(packageRoot: string): string | undefined {
  const lockFile = join(packageRoot, '..', '.package-lock.json');
  if (!existsSync(lockFile)) return undefined;
  const { packages } = JSON.parse(readFileSync(lockFile, 'utf8'));
  const [address = '', commit] = String(packages?.[`node_modules/${basename(packageRoot)}`]?.resolved).split(
    '#',
  );
  return onGitHub(parseRemote(address), commit);
}

async function clonedFrom(cwd: string): Promise<string | undefined> {
  if (!existsSync(join(cwd, '.git'))) return undefined;
  // A commit that was never pushed could not be fetched by a runner.
  const pushed = await askGit(['merge-base', 'HEAD', '@{upstream}'], { cwd });
  return onGitHub(await remoteOf(cwd), pushed);
}

function onGitHub(source: Repository | undefined, commit: string | undefined): string | undefined {
  return source?.serverUrl === GITHUB && commit ? `${source.name}@${commit}` : undefined;
}
