// Pages names a deployment by a commit, and may ignore a second one of the same name. A market's site changes
// without a commit to the default branch, so each deploy gets a commit of its own.
import { setOutput } from '@actions/core';
import { ForgeError, messageOf, UsageError } from '../../contract/error.ts';
import { type BuildStamp, parseStamp } from '../../contract/published/stamp.ts';
import { print } from '../host/output.ts';
import { normaliseSiteUrl } from '../publish/build/site-url.ts';
import { readNote, writeNote } from '../store/git-notes.ts';
import { input, stateRemote } from './inputs.ts';
import { checkLiveSite, PAST_THE_CACHE_MS, reportUnchecked, servedStamp } from './live-site.ts';
import { awaitDeployment, pagesSite, startDeployment } from './pages.ts';
import { whyNotAgain } from './rerun.ts';
import { reportWarning } from './runner.ts';
import { newStamp, stampInput } from './stamp.ts';

/** When the deploy was likely ignored, and another way is open. */
const SHORT_PATIENCE_MS = 60_000;
const NOTE = 'pages';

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
  const address = input('site-url') ?? site.url;

  // Pages serves a repeated commit if the run came from workflow_dispatch. Such a run asks for no other.
  const canRedeploy = process.env.GITHUB_EVENT_NAME !== 'workflow_dispatch';
  const askForAnother = (error: unknown): never => {
    setOutput('redeploy', canRedeploy);
    throw error;
  };
  const isSkipped = stamp !== null && (await isOvertaken(stamp, site.isPublic ? address : null));
  if (isSkipped) print('Nothing was deployed: a later build went first, and this one could undo a takedown.');
  const isRepeated = !isSkipped && (await deploy(artifact, stamp).catch(askForAnother)) === 'own commit';
  const isInDoubt = canRedeploy && isRepeated;
  if (!site.isPublic) {
    setOutput('redeploy', isInDoubt);
    return reportUnchecked();
  }
  const patienceMs = isInDoubt ? SHORT_PATIENCE_MS : PAST_THE_CACHE_MS;
  await checkLiveSite(address, stamp, patienceMs).catch(askForAnother);
}

/** The note is ahead of Pages' cache; the site knows of a deploy that could push no note. */
async function isOvertaken({ builtAt }: BuildStamp, address: string | null): Promise<boolean> {
  // Neither may hold a takedown back: not by being unreadable, nor by a clock that ran ahead.
  const deployed = await Promise.all([
    readNote(await stateRemote(), NOTE).then(
      (note) => note && parseStamp(note.text),
      () => null,
    ),
    address === null ? null : servedStamp(normaliseSiteUrl(address)).catch(() => null),
  ]);
  const now = new Date().toISOString();
  return deployed.some((last) => last && last.builtAt > builtAt && last.builtAt <= now);
}

/** Says under which commit the site was deployed. */
async function deploy(artifact: number, stamp: BuildStamp | null): Promise<'new commit' | 'own commit'> {
  try {
    const note = stamp ? JSON.stringify(stamp) : newStamp({ state: null, source: null });
    const commit = await writeNote(await stateRemote(), NOTE, note);
    await awaitDeployment(await startDeployment(artifact, String(commit)));
    return 'new commit';
  } catch (error) {
    reportWarning(
      `Deploying under the run's own commit, as a new one could not be used. ${messageOf(error)}`,
    );
    await awaitDeployment(await startDeployment(artifact, process.env.GITHUB_SHA ?? ''));
    return 'own commit';
  }
}
