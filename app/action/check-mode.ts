import { lstatSync } from 'node:fs';
import { setOutput } from '@actions/core';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { type CheckInput, checkOnDisk, isPackPath, printForGitHub, storedSkills } from '../check/index.ts';
import { holds } from '../check/paths.ts';
import { findingsOf } from '../check/text.ts';
import { warn } from '../host/output.ts';
import { catalogPathFrom, loadSettings } from '../settings/load.ts';
import { changedPaths } from './changed-files.ts';
import { readEvent } from './event.ts';
import { settingsInputs, stateBranch } from './inputs.ts';

export async function run(): Promise<void> {
  const changed = await changes();
  const withSettings = changed === null || (await touchesSettings(changed));
  const report = await checkOnDisk({
    paths: changed?.filter(isPackFile) ?? ['.'],
    ...(withSettings && { ...settingsInputs(), withSettings, skills: await marketSkills() }),
  });
  await printForGitHub(report);
  setOutput('errors', findingsOf(report).filter(({ severity }) => severity === 'error').length);
  if (!report.ok) process.exitCode = 1;
}

/** Null stands for the whole checkout, which is the safe answer when the changes are not known. */
async function changes(): Promise<string[] | null> {
  const pullRequest = readEvent().pull_request;
  if (!pullRequest) return null;
  return changedPaths(pullRequest.number).catch((error: unknown) => {
    warn(`Checking every file, because the changed ones could not be listed: ${messageOf(error)}`);
    return null;
  });
}

/** Not a removed file, and not a link, which a stranger could point anywhere. */
const isPackFile = (path: string): boolean =>
  isPackPath(path) && (lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false);

async function touchesSettings(changed: string[]): Promise<boolean> {
  const inputs = settingsInputs();
  const configPath = inputs.config ?? CONFIG_PATH;
  const touches = (place: string): boolean => changed.some((path) => holds(place, path));
  try {
    const key = (await loadSettings(inputs)).config.catalog;
    const catalog = inputs.catalog ?? (key && catalogPathFrom(key, configPath));
    return touches(configPath) || (catalog ? touches(catalog) : false);
  } catch (error) {
    // Settings that do not load stop every sync, so they are reported whoever broke them.
    if (error instanceof ForgeError) return true;
    throw error;
  }
}

/** The pull request that sets a market up comes before its state branch. */
async function marketSkills(): Promise<CheckInput['skills']> {
  try {
    return await storedSkills(await stateBranch());
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    warn(`The catalogue was not compared with the accepted skills: ${error.message}`);
    return undefined;
  }
}
