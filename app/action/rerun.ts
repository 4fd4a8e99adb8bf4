// A re-run has the event and the commit of its first attempt, and may have that attempt's site.
import type { BuildStamp } from '../../contract/published/stamp.ts';
import { tipOf } from '../store/git-notes.ts';
import { readEvent } from './event.ts';
import { restAccess, stateRemote } from './inputs.ts';
import { thisAttempt } from './stamp.ts';

interface Repository {
  private?: boolean;
  has_pages?: boolean;
  default_branch?: string;
}

/** As it is now: on a first attempt, the event says. */
export async function presentRepository(): Promise<Repository> {
  if (thisAttempt() === 1) return readEvent().repository ?? {};
  const { client, owner, repo } = restAccess();
  return (await client.request('GET /repos/{owner}/{repo}', { owner, repo })).data;
}

/** Why this attempt must not deploy that build, if it must not. */
export async function whyNotAgain(stamp: BuildStamp): Promise<string | undefined> {
  if (thisAttempt() === 1) return undefined;
  const now = await presentRepository();
  const isEmptySite = stamp.state === null;
  if (isEmptySite) return now.private ? undefined : 'the repository has become public since this run began';
  if (now.private && readEvent().repository?.private === false)
    return 'the repository has become private since this run began';
  const remote = await stateRemote();
  const [state, source] = await Promise.all([
    // Refusing this attempt's own build for later news would let a busy thread hold every deploy back.
    stamp.attempt === thisAttempt() ? stamp.state : tipOf(remote),
    // Not the checkout's commit, which may be the first attempt's.
    now.default_branch && tipOf({ ...remote, branch: now.default_branch }),
  ]);
  if (stamp.state === state && stamp.source === source) return undefined;
  return 'the market has changed since this site was built, and it could undo a takedown';
}
