import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { FoundFile } from '../settings/reader.ts';
import { NotFoundError } from '../sources/github/failures.ts';
import type { Access } from './github-app.ts';

const CACHE_BYTES = 64 * 2 ** 20;
const BLOBS_IN_FLIGHT = 4;
const SYMBOLIC_LINK = '120000';

type BlobCache = LRUCache<string, Buffer>;

/** Blobs never change, so a catalogue of many files is fetched once. */
export const createBlobCache = (): BlobCache =>
  // The library takes no size of 0.
  new LRUCache({ maxSize: CACHE_BYTES, sizeCalculation: ({ length }) => Math.max(1, length) });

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
  async find(path: string): Promise<FoundFile | 'folder' | null> {
    const { client, owner, repo } = this.#access;
    try {
      const { data } = await client.request('GET /repos/{owner}/{repo}/contents/{+path}', {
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
      if (error instanceof NotFoundError) return null;
      throw error;
    }
  }

  /** Every ordinary file of the repository, or null if there are more than GitHub will list. */
  async list(): Promise<FoundFile[] | null> {
    const { client, owner, repo } = this.#access;
    const { data } = await client.request('GET /repos/{owner}/{repo}/git/trees/{tree_sha}', {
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

  #file(path: string, sha: string, size: number): FoundFile {
    const { client, id, owner, repo } = this.#access;
    const fetchBlob = async (): Promise<Buffer> => {
      const { data } = await client.request('GET /repos/{owner}/{repo}/git/blobs/{file_sha}', {
        owner,
        repo,
        file_sha: sha,
      });
      return Buffer.from(data.content, 'base64');
    };
    const read = async (): Promise<Buffer> => {
      const key = `${id} ${sha}`;
      const blob = this.#cache.get(key) ?? (await this.#limit(fetchBlob));
      this.#cache.set(key, blob);
      return blob;
    };
    return { path, sha, size, read };
  }
}
