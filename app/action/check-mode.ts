import { existsSync, lstatSync } from 'node:fs';
import { setOutput } from '@actions/core';
import { ForgeError, messageOf } from '../../contract/error.ts';
import {
  type CheckReport,
  checkOnDisk,
  checkPullRequest,
  marketSkills,
  printForGitHub,
} from '../check/index.ts';
import { findingsOf } from '../check/text.ts';
import { warn } from '../host/output.ts';
import { diskReader } from '../settings/disk.ts';
import { loadSettings } from '../settings/load.ts';
import { type ChangedFiles, changedFiles } from '../sources/github/changed-files.ts';
import { readEvent } from './event.ts';
import { restAccess, settingsInputs, stateBranch } from './inputs.ts';

export async function run(): Promise<void> {
  const changed = await changes();
  // The whole checkout is the safe answer when the changes are not known.
  const report = await (changed?.isWhole ? checkChanges(changed) : checkEverything());
  await printForGitHub(report);
  setOutput('errors', findingsOf(report).filter(({ severity }) => severity === 'error').length);
  if (!report.ok) process.exitCode = 1;
}

async function changes(): Promise<ChangedFiles | null> {
  const pullRequest = readEvent().pull_request;
  if (!pullRequest) return null;
  try {
    const { client, owner, repo } = restAccess();
    return await changedFiles(client, { owner, repo }, pullRequest.number);
  } catch (error) {
    warn(`Checking every file, because the changed ones could not be listed: ${messageOf(error)}`);
    return null;
  }
}

const checkEverything = async (): Promise<CheckReport> =>
  checkOnDisk({ ...settingsInputs(), paths: ['.'], skills: await marketSkills({ stateBranch, warn }) });

const checkChanges = async ({ touched, present }: ChangedFiles): Promise<CheckReport> =>
  checkPullRequest({
    files: diskReader(),
    changed: { touched, present: present.filter(isPlainFile) },
    named: settingsInputs(),
    withSettings: await settingsAreBroken(),
    stateBranch,
    warn,
  });

/** Not a link, which a stranger could point anywhere. */
function isPlainFile(path: string): boolean {
  return existsSync(path) && lstatSync(path).isFile();
}

/** Settings that do not load stop every sync, so they are reported whoever broke them. */
async function settingsAreBroken(): Promise<boolean> {
  try {
    await loadSettings(settingsInputs());
    return false;
  } catch (error) {
    if (error instanceof ForgeError) return true;
    throw error;
  }
}
