// Pages names a deployment by a commit, and may ignore a second one of the same name. A market's site changes
// without a commit to the default branch, so each deploy gets a commit of its own.
import { setOutput } from '@actions/core';
import { ForgeError, messageOf, UsageError } from '../../contract/error.ts';
import type { BuildStamp } from '../../contract/published/stamp.ts';
import { writeNote } from '../store/git-notes.ts';
import { readEvent } from './event.ts';
import { input, restAccess, stateRemote } from './inputs.ts';
import { checkLiveSite, PAST_THE_CACHE_MS, reportUnchecked } from './live-site.ts';
import { awaitDeployment, pagesSite, startDeployment } from './pages.ts';
import { reportWarning } from './runner.ts';
import { isOutdated, stampInput, thisAttempt } from './stamp.ts';

/** When the deploy was likely ignored, and another way is open. */
const SHORT_PATIENCE_MS = 60_000;

export async function run(): Promise<void> {
  const artifact = Number(input('artifact'));
  if (!Number.isSafeInteger(artifact))
    throw new UsageError(
      'The input artifact must be the output artifact_id of actions/upload-pages-artifact.',
    );
  const stamp = stampInput();
  const hindrance = stamp && (await whyNotAgain(stamp));
  if (hindrance) {
    setOutput('redeploy', true);
    throw new ForgeError(
      `Nothing was deployed: ${hindrance}. The job redeploy starts a new run. In a workflow without it, start one yourself.`,
    );
  }
  const site = await pagesSite();
  if (!site) throw new ForgeError('Pages is off. Set its source to "GitHub Actions", under Settings, Pages.');
  setOutput('url', site.url);

  const { id, isFresh } = await start(artifact, stamp);
  await awaitDeployment(id);

  // Pages serves a repeated commit if the run came from workflow_dispatch. Such a run asks for no other.
  const canRedeploy = process.env.GITHUB_EVENT_NAME !== 'workflow_dispatch';
  const isInDoubt = canRedeploy && !isFresh;
  if (!site.isPublic) {
    setOutput('redeploy', isInDoubt);
    return reportUnchecked();
  }
  const patienceMs = isInDoubt ? SHORT_PATIENCE_MS : PAST_THE_CACHE_MS;
  await checkLiveSite(input('site-url') ?? site.url, stamp, patienceMs).catch((error) => {
    setOutput('redeploy', canRedeploy);
    throw error;
  });
}

/** A re-run has the event of its first attempt, and may have that attempt's site. */
async function whyNotAgain(stamp: BuildStamp): Promise<string | undefined> {
  if (await isOutdated(stamp))
    return 'the market has changed since this site was built, and it could undo a takedown';
  if (thisAttempt() === 1 || readEvent().repository?.private !== false) return undefined;
  const { client, owner, repo } = restAccess();
  const { data } = await client.request('GET /repos/{owner}/{repo}', { owner, repo });
  return data.private ? 'the repository has become private since this run began' : undefined;
}

async function start(artifact: number, stamp: BuildStamp | null): Promise<{ id: string; isFresh: boolean }> {
  try {
    const commit = await writeNote(await stateRemote(), 'pages', JSON.stringify(stamp));
    return { id: await startDeployment(artifact, String(commit)), isFresh: true };
  } catch (error) {
    reportWarning(
      `Deploying under the run's own commit, as a new one could not be used. ${messageOf(error)}`,
    );
    return { id: await startDeployment(artifact, process.env.GITHUB_SHA ?? ''), isFresh: false };
  }
}
