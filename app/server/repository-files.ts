import pLimit from 'p-limit';
import { type Access, refusalStatus } from './github-app.ts';

const CACHE_BYTES = 64 * 2 ** 20;
const BLOBS_IN_FLIGHT = 4;
const SYMBOLIC_LINK = '120000';

/** A file whose size is known before it is fetched. */
export interface RemoteFile {
  path: string;
  sha: string;
  size: number;
  read: () => Promise<Buffer>;
}

/** Blobs never change, so a catalogue of many files is fetched once. The least recently used go first. */
export class BlobCache {
  readonly #blobs = new Map<string, Buffer>();
  #bytes = 0;

  async get(key: string, fetchBlob: () => Promise<Buffer>): Promise<Buffer> {
    const blob = this.#blobs.get(key) ?? (await fetchBlob());
    if (!this.#blobs.delete(key)) this.#bytes += blob.length;
    this.#blobs.set(key, blob);
    for (const [oldest, { length }] of this.#blobs) {
      if (this.#bytes <= CACHE_BYTES) break;
      this.#blobs.delete(oldest);
      this.#bytes -= length;
    }
    return blob;
  }
}

/** A repository's files at one commit, or on its default branch, through REST. Nothing touches the disk. */
export class RepositoryFiles {
  readonly #access: Access;
  readonly #cache: BlobCache;
  readonly #ref: string | undefined;
  readonly #limit = pLimit(BLOBS_IN_FLIGHT);

  constructor(access: Access, cache: BlobCache, ref?: string) {
    this.#access = access;
    this.#cache = cache;
    this.#ref = ref;
  }

  /** Null if nothing is there but, at most, a submodule or a link that leads out of the repository. */
  async find(path: string): Promise<RemoteFile | 'folder' | null> {
    const { octokit, owner, repo } = this.#access;
    try {
      const { data } = await octokit.request('GET /repos/{owner}/{repo}/contents/{+path}', {
        owner,
        repo,
        path: path.split('/').map(encodeURIComponent).join('/'),
        ref: this.#ref,
      });
      if (Array.isArray(data)) return 'folder';
      if (data.type !== 'file') return null;
      // GitHub leaves out the content of a file above 1 MB.
      if (!data.content && data.size > 0) return this.#file(path, data.sha, data.size);
      const bytes = Buffer.from(data.content, 'base64');
      return { path, sha: data.sha, size: bytes.length, read: async () => bytes };
    } catch (error) {
      if (refusalStatus(error) === 404) return null;
      throw error;
    }
  }

  /** Every ordinary file of the repository, or null if there are more than GitHub will list. */
  async list(): Promise<RemoteFile[] | null> {
    const { octokit, owner, repo } = this.#access;
    const { data } = await octokit.rest.git.getTree({
      owner,
      repo,
      tree_sha: this.#ref ?? 'HEAD',
      recursive: '1',
    });
    if (data.truncated) return null;
    return data.tree
      .filter(({ type, mode }) => type === 'blob' && mode !== SYMBOLIC_LINK)
      .map(({ path, sha, size = 0 }) => this.#file(path, sha, size));
  }

  #file(path: string, sha: string, size: number): RemoteFile {
    const { octokit, id, owner, repo } = this.#access;
    const fetchBlob = async (): Promise<Buffer> =>
      Buffer.from((await octokit.rest.git.getBlob({ owner, repo, file_sha: sha })).data.content, 'base64');
    return { path, sha, size, read: () => this.#cache.get(`${id} ${sha}`, () => this.#limit(fetchBlob)) };
  }
}
