// Reads a few status files from an install branch, and fetches nothing else.
import { ForgeError } from '../../../contract/error.ts';
import { PATHS } from '../../../contract/published/publication.ts';
import { createClone } from '../../store/git-clone.ts';
import {
  describeRemote,
  type RemoteBranch,
  remoteConfig,
  withoutCredentials,
} from '../../store/git-remote.ts';

/** No helper may ask the user, nor hand on a token that it finds in the environment. */
const UNATTENDED = {
  GIT_ASKPASS: '',
  GCM_INTERACTIVE: 'never',
  SSH_ASKPASS: 'false',
  SSH_ASKPASS_REQUIRE: 'force',
  GITHUB_TOKEN: '',
  GH_TOKEN: '',
};

/** By path. One more status is among them, if there is any, to tell whose market it is. */
export async function readBranch(
  target: RemoteBranch,
  numbers: readonly number[],
  maxBytes: number,
): Promise<Map<string, Uint8Array>> {
  const config = [
    ['fetch.negotiationAlgorithm', 'noop'],
    ['credential.interactive', 'false'],
  ] as const;
  const clone = await createClone(remoteConfig({ ...target, config }));
  async function git(...args: string[]): Promise<string> {
    const { ok, stdout, stderr } = await clone.runWith(UNATTENDED, args);
    if (ok) return stdout.toString();
    throw new ForgeError(
      `Cannot read ${describeRemote(target)}. Check that your git can fetch it without asking for a login, or name the market with --market. git said: ${withoutCredentials(stderr.trim())}`,
    );
  }
  // With this filter an object comes alone, so the folders of 10,000 skills stay on the server.
  const fetch = (...wanted: string[]): Promise<string> =>
    git('fetch', '--quiet', '--no-tags', '--filter=tree:0', 'state', ...wanted);
  async function list(tree: string | undefined, type: string): Promise<Map<string, string>> {
    if (!tree) return new Map();
    await fetch(tree);
    const entries = (await git('ls-tree', tree)).matchAll(/^\d+ (\w+) (\w+)\t(.+)$/gm);
    return new Map(
      [...entries].flatMap(([, kind, id = '', name = '']) => (kind === type ? [[name, id]] : [])),
    );
  }
  try {
    await fetch('--depth=1', `+refs/heads/${target.branch}:refs/heads/fetched`);
    const root = /^tree (\w+)/.exec(await git('cat-file', 'commit', 'refs/heads/fetched'))?.[1];
    const listed = [...(await list((await list(root, 'tree')).get('status'), 'blob'))];
    const paths = new Set(numbers.map(PATHS.status));
    const wanted = listed.filter(([name], at) => at === 0 || paths.has(`status/${name}`));
    if (wanted.length > 0) await fetch(...wanted.map(([, id]) => id));
    for (const [name, id] of wanted) {
      if (Number(await git('cat-file', '-s', id)) > maxBytes)
        throw new ForgeError(
          `status/${name} on ${describeRemote(target)} is too large to be a skill's status.`,
        );
    }
    const blobs = await clone.readBlobs(wanted.map(([, id]) => id));
    return new Map(wanted.map(([name], at) => [`status/${name}`, blobs[at] ?? new Uint8Array()]));
  } finally {
    await clone.remove();
  }
}
