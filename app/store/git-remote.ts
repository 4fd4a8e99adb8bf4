import { unescape as unescapeUrl } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { ForgeError } from '../../contract/error.ts';
import { type Clone, createClone } from './git-clone.ts';
import type { GitConfig, GitResult } from './git-process.ts';
import type { RemoteBranch } from './remote-branch.ts';
import { SecretRefusedError } from './storage.ts';

/** The push failed, and the branch was seen to be as it was. */
export class NotPushedError extends ForgeError {}

export const REMOTE = 'state';
/** In place of a branch's name, for reading. No real branch is allowed it. */
export const DEFAULT_BRANCH = 'HEAD';
const FETCHED_REF = 'refs/heads/fetched';
const RETRY_DELAYS_MS = [500, 1500];
/** How far back to look for a commit whose push got no answer. */
const LOST_ANSWER_DEPTH = 100;

const filtered = (filter: string): GitConfig => [
  [`remote.${REMOTE}.promisor`, 'true'],
  [`remote.${REMOTE}.partialCloneFilter`, filter],
  ['fetch.negotiationAlgorithm', 'noop'],
];

/** Makes a fetch bring only the objects that it names, and commits. */
export const TREELESS = filtered('tree:0');
/** The same, and every folder's listing. That saves a round trip for each level of a path. */
export const BLOBLESS = filtered('blob:none');

const PASSING =
  /error: 5\d\d|HTTP 5\d\d|Internal Server Error|early EOF|hung up|unexpected disconnect|Connection reset|Empty reply|cannot lock ref/i;
const ADVICE: [RegExp, string][] = [
  [
    /protected branch|rule violations|hook declined|GH0(06|13)/i,
    'A branch protection rule or a hook refused the push. Exempt this branch from it, or choose another branch.',
  ],
  [/publickey|Host key verification/, 'ssh was refused. Check that `git fetch` works in your checkout.'],
  [
    /Authentication failed|could not read (Username|Password)|denied|error: 40[13]|not granted/i,
    'The credentials were missing or refused. Set GITHUB_TOKEN to a token with `contents: write` on this repository.',
  ],
  [/error: 30\d/, 'The repository has moved. Point `origin` at its new address.'],
  [
    /refname conflict|exists; cannot create/,
    "The name clashes with another branch's. Choose another branch.",
  ],
];
const FORBIDS_FORCE =
  /force-push|non-fast-forward|protected branch|rule violations|hook declined|GH0(06|13)/i;
const LIFT_PROTECTION =
  'It is protected from forced pushes. Have an admin turn off "Block force pushes" in its ruleset (Settings, Rules), or turn on "Allow force pushes" in its protection rule (Settings, Branches). Purge, then protect it again.';
const GENERAL_ADVICE = 'Check the address, the network and your access to the repository, then run again.';

export const withoutCredentials = (text: string): string => text.replace(/(?<=https?:\/\/)[^/\s]*@/gi, '');

export const describeRemote = ({ branch, remote }: RemoteBranch): string =>
  `the branch ${branch} of ${withoutCredentials(remote)}`;

export function remoteConfig({ remote, pushRemote = remote, token, config = [] }: RemoteBranch): GitConfig {
  const [fetch, push] = [access(remote, token), access(pushRemote)];
  return [
    // Gives up on a connection that has stalled for a minute.
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '60'],
    ...config,
    [`remote.${REMOTE}.url`, fetch.url],
    [`remote.${REMOTE}.pushurl`, push.url],
    // One header a host: GitHub refuses a request with two.
    ...new Map([...fetch.config, ...push.config]),
  ];
}

/** Credentials travel in a header, also those that the user wrote into the URL. */
function access(address: string, token?: string): { url: string; config: GitConfig } {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return { url: address, config: [] };
  const { origin, username, password } = new URL(address);
  const login = password ? unescapeUrl(`${username}:${password}`) : token && `x-access-token:${token}`;
  if (!login) return { url: address, config: [] };
  return {
    url: withoutCredentials(address),
    config: [
      [`http.${origin}/.extraHeader`, `Authorization: Basic ${Buffer.from(login).toString('base64')}`],
      // Git would carry the header to wherever a redirect leads.
      [`http.${origin}/.followRedirects`, 'false'],
    ],
  };
}

/** The branch's newest commit, or null if there is no such branch yet. */
export async function fetchTip(clone: Clone, target: RemoteBranch, depth = 1): Promise<string | null> {
  const ref = target.branch === DEFAULT_BRANCH ? DEFAULT_BRANCH : `refs/heads/${target.branch}`;
  const refspec = `+${ref}:${FETCHED_REF}`;
  for (let attempt = 0; ; attempt++) {
    const result = await clone.run(['fetch', '--quiet', '--no-tags', `--depth=${depth}`, REMOTE, refspec]);
    if (result.ok) return clone.resolve(FETCHED_REF);
    if (result.stderr.includes("couldn't find remote ref")) return null;
    await waitOrFail(attempt, result, `Cannot read ${describeRemote(target)}`);
  }
}

/** The same, without fetching it. */
export async function remoteTip(clone: Clone, target: RemoteBranch): Promise<string | null> {
  const ref = `refs/heads/${target.branch}`;
  for (let attempt = 0; ; attempt++) {
    const result = await clone.run(['ls-remote', '--heads', REMOTE, ref]);
    const lines = String(result.stdout).split('\n');
    if (result.ok) return lines.map((line) => line.split('\t')).find(([, name]) => name === ref)?.[0] ?? null;
    await waitOrFail(attempt, result, `Cannot read ${describeRemote(target)}`);
  }
}

/** Those of them that the clone lacks. */
export async function fetchObjects(clone: Clone, target: RemoteBranch, ids: string[]): Promise<void> {
  const lacking = await clone.lacking(ids);
  for (let attempt = 0; lacking.length > 0; attempt++) {
    const flags = ['--quiet', '--no-tags', '--no-write-fetch-head', '--stdin'];
    const result = await clone.run(['fetch', ...flags, REMOTE], `${lacking.join('\n')}\n`);
    if (result.ok) return;
    await waitOrFail(attempt, result, `Cannot read ${describeRemote(target)}`);
  }
}

/** A server that has no filters sends everything. One that refuses this filter is asked again without it. */
export function openClone<Opened>(
  target: RemoteBranch,
  { filter, env }: { filter: GitConfig; env?: Record<string, string> | undefined },
  open: (clone: Clone, tip: string | null) => Promise<Opened>,
): Promise<Opened> {
  async function openWith(fetchConfig: GitConfig): Promise<Opened> {
    const clone = await createClone(remoteConfig(target), fetchConfig, env);
    try {
      return await open(clone, await fetchTip(clone, target));
    } catch (error) {
      await clone.remove();
      throw error;
    }
  }
  return filter.length > 0 ? openWith(filter).catch(() => openWith([])) : openWith([]);
}

/** Never forces. After a failure, the branch itself shows what happened. */
export async function pushCommit(
  clone: Clone,
  target: RemoteBranch,
  { commit, parent }: { commit: string; parent: string | null },
): Promise<'committed' | 'lost-race'> {
  for (let attempt = 0; ; attempt++) {
    const result = await clone.run(['push', '--quiet', REMOTE, `${commit}:refs/heads/${target.branch}`]);
    if (result.ok) return 'committed';
    assertNoSecret(result, target);
    if (attempt === 0 && /^ ! \[rejected\]/m.test(result.stderr)) return 'lost-race';
    const tip = await fetchTip(clone, target);
    if (tip !== parent) return (await hasLanded(clone, target, commit, tip)) ? 'committed' : 'lost-race';
    await waitOrFail(attempt, result, `Cannot push to ${describeRemote(target)}`, NotPushedError);
  }
}

/** The only forced push. Its lease lets it through only while the branch is at `tip`. */
export async function replaceTip(
  clone: Clone,
  target: RemoteBranch,
  { commit, tip }: { commit: string; tip: string },
): Promise<'committed' | 'lost-race'> {
  const ref = `refs/heads/${target.branch}`;
  const what = `Cannot replace the history of ${describeRemote(target)}`;
  for (let attempt = 0; ; attempt++) {
    const result = await clone.run([
      'push',
      '--quiet',
      `--force-with-lease=${ref}:${tip}`,
      REMOTE,
      `${commit}:${ref}`,
    ]);
    if (result.ok) return 'committed';
    assertNoSecret(result, target);
    const now = await fetchTip(clone, target);
    if (now !== tip) return now === commit ? 'committed' : 'lost-race';
    if (FORBIDS_FORCE.test(result.stderr))
      throw new NotPushedError(
        `${what}. ${LIFT_PROTECTION}\ngit said: ${withoutCredentials(result.stderr.trim())}`,
      );
    await waitOrFail(attempt, result, what, NotPushedError);
  }
}

/** GitHub's push protection names each place as `path: FILE:LINE`. */
function assertNoSecret({ stderr }: GitResult, target: RemoteBranch): void {
  if (!/cannot contain secrets/i.test(stderr)) return;
  const paths = [
    ...new Set([...stderr.matchAll(/\bpath: (\S+?)(?::\d+)?\s*$/gm)].map(([, path = '']) => path)),
  ];
  throw new SecretRefusedError(
    `Cannot push to ${describeRemote(target)}: its push protection found a secret in ${paths.join(', ') || 'the commit'}.`,
    paths,
  );
}

async function hasLanded(
  clone: Clone,
  target: RemoteBranch,
  commit: string,
  tip: string | null,
): Promise<boolean> {
  if (tip === commit) return true;
  const newest = await fetchTip(clone, target, LOST_ANSWER_DEPTH);
  return newest !== null && (await clone.run(['merge-base', '--is-ancestor', commit, newest])).ok;
}

async function waitOrFail(
  attempt: number,
  { stderr }: GitResult,
  what: string,
  Failure = ForgeError,
): Promise<void> {
  const advice = ADVICE.find(([pattern]) => pattern.test(stderr))?.[1];
  const delay = RETRY_DELAYS_MS[attempt];
  if (!advice && delay && PASSING.test(stderr)) return sleep(delay);
  throw new Failure(`${what}. ${advice ?? GENERAL_ADVICE}\ngit said: ${withoutCredentials(stderr.trim())}`);
}
