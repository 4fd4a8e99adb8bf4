// Walks down to a linked folder and lists only that, so the repository may be of any size.
import { MAX_PATH_BYTES, type PackageProblem, refused } from '../../../contract/package.ts';
import { shorten } from '../../../contract/text.ts';
import { chooseFiles, isSkillFile, type Listed } from '../../../market/folder/listing.ts';
import type { Place } from './linked-commit.ts';
import type { Get } from './rest.ts';

export interface TreeListed extends Listed {
  sha: string;
  executable: boolean;
}

interface Tree {
  sha: string;
  entries: TreeListed[];
  truncated: boolean;
}

interface TreeAnswer {
  tree: { path: string; mode: string; type: string; sha: string; size?: number }[];
  truncated: boolean;
}

type Refusal = { problem: PackageProblem };

/** `path` is the folder's, as the repository spells it. */
export async function listFolder(
  get: Get,
  place: Place,
): Promise<{ path: string[]; chosen: TreeListed[] } | Refusal> {
  const found = await descend(get, place);
  if ('problem' in found) return found;
  const { path, folder } = found;
  const isFlat = folder.entries.every(({ kind }) => kind !== 'folder');
  const all = isFlat ? folder : await readTree(get, folder.sha, '?recursive=1');
  if (!all) return refused('unavailable');
  if (
    !folder.truncated &&
    !folder.entries.some((entry) => isSkillFile(entry) && !entry.path.includes('\\'))
  ) {
    const deeper = all.entries.find(isSkillFile);
    return refused('no-skill-file', deeper ? shorten(deeper.path, 2 * MAX_PATH_BYTES) : null);
  }
  // GitHub cuts a listing at 100,000 entries or 7 MB, far past what a package may hold.
  if (all.truncated) return refused('too-many-files');
  const listing = chooseFiles(all.entries);
  return 'problem' in listing ? listing : { path, chosen: listing.chosen };
}

async function descend(get: Get, place: Place): Promise<{ path: string[]; folder: Tree } | Refusal> {
  const path: string[] = [];
  let folder = await readTree(get, place.tree);
  for (const [at, name] of place.path.entries()) {
    if (!folder) break;
    // A post's text is composed when it is read, and a folder that was made on macOS may not be.
    const entry =
      folder.entries.find((each) => each.path === name) ??
      folder.entries.find((each) => each.path.normalize('NFC') === name.normalize('NFC'));
    if (!entry) return refused(folder.truncated ? 'too-many-files' : 'not-a-folder');
    if (at === place.path.length - 1 && isSkillFile(entry)) break;
    path.push(entry.path);
    if (entry.kind !== 'folder')
      return refused(entry.kind === 'file' ? 'not-a-folder' : entry.kind, path.join('/'));
    folder = await readTree(get, entry.sha);
  }
  return folder ? { path, folder } : refused('not-a-folder');
}

async function readTree(get: Get, sha: string, query = ''): Promise<Tree | null> {
  const answer = await get<TreeAnswer>(`/git/trees/${sha}${query}`, ({ tree }) => Array.isArray(tree));
  return answer && { sha, entries: answer.tree.map(listedOf), truncated: answer.truncated };
}

function listedOf({ path, mode, type, sha, size = 0 }: TreeAnswer['tree'][number]): TreeListed {
  const ofBlob = mode === '120000' ? 'link' : 'file';
  const kind = type === 'blob' ? ofBlob : type === 'tree' ? 'folder' : 'submodule';
  return { path, kind, size, sha, executable: mode === '100755' };
}
