// Reads a few status files from an install branch, and fetches no skill.
import { ForgeError, messageOf } from '../../../contract/error.ts';
import { PATHS } from '../../../contract/published/publication.ts';
import { describeRemote } from '../../store/git-remote.ts';
import { RemoteTree } from '../../store/git-tree.ts';
import type { RemoteBranch } from '../../store/remote-branch.ts';

/** No helper of git may ask the user, nor hand on a token that it finds in the environment. */
const UNATTENDED = {
  GIT_ASKPASS: '',
  GCM_INTERACTIVE: 'never',
  SSH_ASKPASS: 'false',
  SSH_ASKPASS_REQUIRE: 'force',
  GITHUB_TOKEN: '',
  GH_TOKEN: '',
  GITHUB_ENTERPRISE_TOKEN: '',
  GH_ENTERPRISE_TOKEN: '',
};

/** By path. The branch's first status is among them, to tell whose market it is. */
export async function readBranch(
  target: RemoteBranch,
  numbers: readonly number[],
): Promise<Map<string, Uint8Array | undefined>> {
  const paths = new Set(numbers.map(PATHS.status));
  let tree: RemoteTree | undefined;
  try {
    tree = await RemoteTree.open(target, UNATTENDED);
    return await tree.readSome('status', (path, at) => at === 0 || paths.has(path));
  } catch (error) {
    // The store's own advice is for those who push.
    const [, said] = messageOf(error).split('\ngit said: ');
    if (said === undefined) throw error;
    throw new ForgeError(
      `Cannot read ${describeRemote(target)}. Check that your git can fetch it without asking for a login, or set GITHUB_TOKEN and name it as the market. git said: ${said}`,
    );
  } finally {
    await tree?.close();
  }
}
