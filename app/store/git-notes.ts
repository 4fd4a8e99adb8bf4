// Small facts about runs, each in a ref of its own beside the branches. No clone fetches one, no ruleset covers it,
// and it has no history: each is a lone commit that replaces the last.
import { ForgeError } from '../../contract/error.ts';
import { type Clone, createClone } from './git-clone.ts';
import type { GitResult } from './git-process.ts';
import { REMOTE, remoteConfig, remoteTip, withoutCredentials } from './git-remote.ts';
import type { RemoteBranch } from './remote-branch.ts';

const FILE = 'note.json';
const FETCHED = 'refs/heads/note';
const refOf = (name: string): string => `refs/skill-market/${name}`;

async function withClone<Result>(
  target: RemoteBranch,
  work: (clone: Clone) => Promise<Result>,
): Promise<Result> {
  const clone = await createClone(remoteConfig(target));
  try {
    return await work(clone);
  } finally {
    await clone.remove();
  }
}

const failure = (what: string, { stderr }: GitResult): ForgeError =>
  new ForgeError(`Cannot ${what}. git said: ${withoutCredentials(stderr.trim())}`);

/** The branch's newest commit, of which nothing is fetched. */
export const tipOf = (target: RemoteBranch): Promise<string | null> =>
  withClone(target, (clone) => remoteTip(clone, target));

export const readNote = (
  target: RemoteBranch,
  name: string,
): Promise<{ commit: string; text: string } | null> =>
  withClone(target, async (clone) => {
    const result = await clone.run([
      'fetch',
      '--quiet',
      '--no-tags',
      '--depth=1',
      REMOTE,
      `${refOf(name)}:${FETCHED}`,
    ]);
    if (result.stderr.includes("couldn't find remote ref")) return null;
    if (!result.ok) throw failure(`read ${refOf(name)}`, result);
    const [commit, { stdout }] = await Promise.all([
      clone.resolve(FETCHED),
      clone.run(['cat-file', 'blob', `${FETCHED}:${FILE}`]),
    ]);
    return { commit, text: String(stdout) };
  });

/** Gives its commit, which is always a new one. With `over`, gives null unless the ref was still at that commit. */
export const writeNote = (
  target: RemoteBranch,
  name: string,
  text: string,
  over?: { commit: string | null },
): Promise<string | null> =>
  withClone(target, async (clone) => {
    const ref = refOf(name);
    const commit = await clone.writeCommit(null, new Map([[FILE, text]]), `Note ${name}`, []);
    const force = over ? `--force-with-lease=${ref}:${over.commit ?? ''}` : '--force';
    const result = await clone.run(['push', '--quiet', force, REMOTE, `${commit}:${ref}`]);
    if (result.ok) return commit;
    if (over && /stale info|cannot lock ref|failed to update ref|already exists/.test(result.stderr))
      return null;
    throw failure(`push ${ref}`, result);
  });
