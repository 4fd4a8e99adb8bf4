// A branch that is changed without being fetched: only the folders and files that are asked for come down.

import type { Files } from '../../contract/published/publication.ts';
import type { Clone } from './git-clone.ts';
import { fetchObjects, openClone, pushCommit, TREELESS } from './git-remote.ts';
import { assertInside } from './paths.ts';
import type { RemoteBranch } from './remote-branch.ts';

export interface TreeChange {
  /** Files or whole folders, removed before `files` are written. */
  removed: readonly string[];
  files: Files;
  executable: ReadonlySet<string>;
}

export interface Draft {
  /** The names in these top folders whose content the commit changes. */
  changedIn(folder: string): Promise<string[]>;
  isEmpty: boolean;
  push(): Promise<'committed' | 'lost-race'>;
}

/** Objects' ids by name. */
type Listing = Map<string, string>;

export class RemoteTree {
  /** Null if there is no such branch. */
  readonly tip: string | null;
  readonly #clone: Clone;
  readonly #target: RemoteBranch;

  private constructor(clone: Clone, target: RemoteBranch, tip: string | null) {
    this.#clone = clone;
    this.#target = target;
    this.tip = tip;
  }

  static open(target: RemoteBranch, env?: Record<string, string>): Promise<RemoteTree> {
    return openClone(target, { filter: TREELESS, env }, async (clone, tip) => {
      const tree = new RemoteTree(clone, target, tip);
      await tree.names();
      return tree;
    });
  }

  /** Of the newest commit. */
  async message(): Promise<string> {
    const [commit = ''] = this.tip ? (await this.#clone.readBlobs([this.tip])).map(String) : [];
    return commit.slice(commit.indexOf('\n\n') + 2);
  }

  /** At the top. */
  async names(): Promise<string[]> {
    return [...(await this.#list(this.tip, [])).keys()];
  }

  async read(path: string): Promise<Buffer | undefined> {
    const names = path.split('/');
    const id = (await this.#list(this.tip, names.slice(0, -1))).get(names.at(-1) ?? '');
    if (!id) return undefined;
    await this.#fetch([id]);
    return (await this.#clone.readBlobs([id]))[0];
  }

  /** Some files of a top folder, by path, in one fetch. */
  async readSome(
    folder: string,
    isWanted: (path: string, at: number) => boolean,
  ): Promise<Map<string, Buffer | undefined>> {
    const listed = [...(await this.#list(this.tip, [folder]))].map(([name, id]) => ({
      path: `${folder}/${name}`,
      id,
    }));
    const wanted = listed.filter(({ path }, at) => isWanted(path, at));
    const ids = wanted.map(({ id }) => id);
    await this.#fetch(ids);
    const blobs = await this.#clone.readBlobs(ids);
    return new Map(wanted.map(({ path }, at) => [path, blobs[at]]));
  }

  /** Whatever lies deeper than in a top folder is replaced whole, so `removed` must name it. */
  async draft({ removed, files, executable }: TreeChange, message: string): Promise<Draft> {
    const { tip } = this;
    const paths = [...removed, ...files.keys()];
    paths.forEach(assertInside);
    const root = await this.#list(tip, []);
    // Also where they are replaced whole, as a push leaves out only what it knows the remote to have.
    await this.#fetch([...new Set(paths.flatMap((path) => root.get(path.split('/')[0] ?? '') ?? []))]);
    const commit = await this.#clone.writeCommit(tip, files, message, removed, executable);
    return {
      isEmpty: tip !== null && (await this.#clone.treeOf(commit)) === (await this.#clone.treeOf(tip)),
      changedIn: async (folder) => {
        const [before, after] = [await this.#list(tip, [folder]), await this.#list(commit, [folder])];
        return [...after].flatMap(([name, id]) => (before.get(name) === id ? [] : name));
      },
      push: () => pushCommit(this.#clone, this.#target, { commit, parent: tip }),
    };
  }

  close(): Promise<void> {
    return this.#clone.remove();
  }

  async #list(commit: string | null, folders: readonly string[]): Promise<Listing> {
    const listing = async (id: string | undefined): Promise<Listing> => {
      if (!id) return new Map();
      await this.#fetch([id]);
      return this.#clone.listFolder(id);
    };
    let found = await listing(commit ? await this.#clone.treeOf(commit) : undefined);
    for (const folder of folders) found = await listing(found.get(folder));
    return found;
  }

  #fetch(ids: string[]): Promise<void> {
    return fetchObjects(this.#clone, this.#target, ids);
  }
}

export async function withTree<Result>(
  target: RemoteBranch,
  work: (tree: RemoteTree) => Promise<Result>,
): Promise<Result> {
  const tree = await RemoteTree.open(target);
  try {
    return await work(tree);
  } finally {
    await tree.close();
  }
}
