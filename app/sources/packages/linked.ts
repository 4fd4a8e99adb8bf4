import { createHash } from 'node:crypto';
import pLimit from 'p-limit';
import { ForgeError } from '../../../contract/error.ts';
import { type LinkedFolder, type PackageFile, refused, type Unpacked } from '../../../contract/package.ts';
import { foldName } from '../../../contract/text.ts';
import { parseFolderAddress, pinnedAddress } from '../../../market/folder/address.ts';
import { unlessPointers } from '../../../market/folder/lfs.ts';
import { Budget } from '../github/budget.ts';
import { createClient, statusOf } from '../github/client.ts';
import { ForbiddenError } from '../source.ts';
import { findCommit } from './linked-commit.ts';
import { listFolder, type TreeListed } from './linked-tree.ts';
import { type Get, type RestAccess, restAt } from './rest.ts';

export const BLOBS_IN_FLIGHT = 4;

interface Repository {
  full_name: string;
  private: boolean;
  visibility?: string;
  default_branch: string;
}

/** A failure that may pass throws. */
export async function readLinkedFolder(
  access: RestAccess & { serverUrl: string },
  address: string,
  ownRepository: string,
): Promise<LinkedFolder> {
  const parsed = parseFolderAddress(address, access.serverUrl);
  if (!parsed) return refused('not-a-folder');
  const budget = access.token ? new Budget() : undefined;
  await budget?.learn(createClient(access), 'core');
  const found = await findRepository({ ...access, budget }, parsed.repository);
  // One answer for what is private and what does not exist, before anything else is asked.
  if (!found || !mayRead(found.repository, ownRepository)) return refused('not-public');

  const { full_name: name, default_branch: defaultBranch } = found.repository;
  const get = restAt(found.access, `/repos/${name}`);
  try {
    const place = await findCommit(get, parsed.names, defaultBranch);
    if (!place) return refused('not-a-folder');
    const listing = await listFolder(get, place);
    if ('problem' in listing) return listing;
    // Half a package is of no use.
    found.access.budget?.require(new Set(listing.chosen.map(({ sha }) => sha)).size);
    const read = await readFiles(get, listing.chosen);
    if ('problem' in read) return read;
    return { files: read.files, url: pinnedAddress(access.serverUrl, name, place.commit, listing.path) };
  } catch (error) {
    if (!(error instanceof ForbiddenError)) throw error;
    throw new ForgeError(
      `GitHub does not let this token read the files of ${name}. Give it read access to Contents; in a workflow, that is "contents: read".`,
    );
  }
}

/** Judged by the name that it has now: an old name may lead anywhere. */
const mayRead = (repository: Repository, own: string): boolean =>
  (repository.private === false && (repository.visibility ?? 'public') === 'public') ||
  foldName(repository.full_name) === foldName(own);

/** An organisation may turn tokens away (single sign-on, an IP list) from a repository that anyone can read. */
async function findRepository(
  access: RestAccess,
  name: string,
): Promise<{ repository: Repository; access: RestAccess } | null> {
  try {
    const repository = await restAt(access, '/repos/')<Repository>(name, ({ full_name }) => full_name);
    return repository && { repository, access };
  } catch (error) {
    if (!(error instanceof ForbiddenError)) throw error;
    if (!access.token) return null;
    const open = await findRepository({ ...access, token: undefined, budget: undefined }, name);
    // A token that is no good at all says nothing about the repository, which may be the market's own.
    if (!open && statusOf(error) === 401) throw error;
    return open;
  }
}

async function readFiles(get: Get, chosen: TreeListed[]): Promise<Unpacked> {
  const limit = pLimit(BLOBS_IN_FLIGHT);
  const ids = [...new Set(chosen.map(({ sha }) => sha))];
  const blobs = new Map(
    await limit.map(ids, async (id) => [id, await readBlob(get, id)] as const).finally(limit.clearQueue),
  );
  const files: PackageFile[] = [];
  for (const { path, sha, size, executable } of chosen) {
    const blob = blobs.get(sha);
    if (!blob) return refused('unavailable', path);
    // The limits were held against the listed size.
    if (blob.length !== size) return refused('damaged', path);
    files.push({ path, bytes: new Uint8Array(blob), executable });
  }
  return unlessPointers(files);
}

/** Bytes that do not give the id were spoilt on the way, so they are asked for again. */
async function readBlob(get: Get, id: string): Promise<Buffer | null> {
  let bytes = Buffer.alloc(0);
  const answer = await get<{ content?: string }>(`/git/blobs/${id}`, ({ content }) => {
    bytes = Buffer.from(content ?? '', 'base64');
    return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
  });
  return answer && bytes;
}
