// How the Forge knows an install branch for its own, and what its newest commit was made from.
import { ForgeError } from '../../contract/error.ts';
import type { InstallNote } from '../../contract/store/install.schema.ts';
import { isInstallNote } from '../../contract/store/install.validators.ts';
import type { Install } from '../../contract/store/manifest.schema.ts';
import { parseOrNull } from '../../contract/text.ts';
import { BRANCH_ATTRIBUTES } from '../../market/publish/agent-files/branch.ts';
import { BRANCH_PATHS } from '../../market/publish/agent-files/paths.ts';
import type { RemoteTree } from './git-tree.ts';

const { attributes, gemini, marketplace, skills, plugins, statuses } = BRANCH_PATHS;
export const TOP_NAMES: string[] = [
  attributes,
  gemini,
  marketplace.replace(/\/.*/, ''),
  skills,
  plugins,
  statuses,
];

/** No retry mends it. */
export class ForeignBranchError extends ForgeError {
  constructor(branch: string) {
    super(
      `The branch ${branch} is not an install branch as the Forge makes it, and was left as it is. Name a branch that does not exist yet, or delete this one to have it made afresh.`,
    );
  }
}

/** Enough for the branch that the store remembers, where a file added by hand must not stop a takedown. */
export const isMarked = async (tree: RemoteTree): Promise<boolean> =>
  !tree.tip || String(await tree.read(attributes)) === BRANCH_ATTRIBUTES;

/** Before a branch is taken on or forced. By all its files, as a merge can carry the mark to any branch. */
export async function assertInstallBranch(tree: RemoteTree, branch: string): Promise<void> {
  if (!tree.tip) return;
  const isOwn = (await tree.names()).every((name) => TOP_NAMES.includes(name)) && (await isMarked(tree));
  if (!isOwn) throw new ForeignBranchError(branch);
}

export const withNote = (subject: string, note: InstallNote | null): string =>
  note ? `${subject}\n\nFollows: ${JSON.stringify(note)}` : subject;

/** Null after a commit that somebody made by hand. */
export async function noteOn(tree: RemoteTree): Promise<InstallNote | null> {
  const note = parseOrNull(/^Follows: (.*)$/m.exec(await tree.message())?.[1] ?? '');
  return isInstallNote(note) ? note : null;
}

/** The threads that the branch may be behind in. Null if the store no longer knows that token, or never did. */
export function changedSince({ changes }: Install, token: string | undefined): number[] | null {
  const at = changes.findIndex((change) => change.token === token);
  return at < 0 ? null : [...new Set(changes.slice(at + 1).flatMap(({ threads }) => threads))];
}
