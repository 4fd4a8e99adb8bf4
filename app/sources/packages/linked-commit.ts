// Finds where the ref ends in an address, and the commit that it names now.
import type { Get } from './rest.ts';

export interface Place {
  commit: string;
  /** The id of the commit's root tree. */
  tree: string;
  /** What is left of the address. */
  path: string[];
}

interface Pointer {
  object: { type: string; sha: string };
}

const COMMIT_ID = /^[\da-f]{40}$/i;
const SHORT_COMMIT_ID = /^[\da-f]{4,39}$/i;
const MAX_REF_NAMES = 8;
const MAX_NESTED_TAGS = 4;

/** `get` is at the repository. A whole commit id comes first, so that no branch can pose as a pinned address. */
export async function findCommit(get: Get, names: string[], defaultBranch: string): Promise<Place | null> {
  const [first = 'HEAD', second = '', ...rest] = names;
  const path = names.slice(1);
  if (COMMIT_ID.test(first)) return commitAt(get, first.toLowerCase(), path);
  if (first === 'HEAD') return refAt(get, ['heads', ...defaultBranch.split('/')], path);
  if (first === 'refs' && ['heads', 'tags'].includes(second)) return leadingRef(get, second, rest);

  const named = (await leadingRef(get, 'heads', names)) ?? (await leadingRef(get, 'tags', names));
  if (named || !SHORT_COMMIT_ID.test(first)) return named;
  const found = await get<{ sha: string }>(`/commits/${first.toLowerCase()}`, ({ sha }) => sha);
  return found && commitAt(get, found.sha, path);
}

/** Git cannot hold both `a` and `a/b`, so at most one matches. */
async function leadingRef(get: Get, kind: string, names: string[]): Promise<Place | null> {
  for (let length = 1; length <= Math.min(names.length, MAX_REF_NAMES); length++) {
    const place = await refAt(get, [kind, ...names.slice(0, length)], names.slice(length));
    if (place) return place;
  }
  return null;
}

async function refAt(get: Get, ref: string[], path: string[]): Promise<Place | null> {
  const point = async (route: string): Promise<Pointer['object'] | undefined> =>
    (await get<Pointer>(route, ({ object }) => object?.sha))?.object;
  let target = await point(`/git/ref/${ref.map(encodeURIComponent).join('/')}`);
  for (let depth = 0; target?.type === 'tag' && depth < MAX_NESTED_TAGS; depth++) {
    target = await point(`/git/tags/${target.sha}`);
  }
  return target?.type === 'commit' ? commitAt(get, target.sha, path) : null;
}

async function commitAt(get: Get, id: string, path: string[]): Promise<Place | null> {
  const found = await get<{ sha: string; tree: { sha: string } }>(
    `/git/commits/${id}`,
    ({ sha, tree }) => COMMIT_ID.test(sha) && tree?.sha,
  );
  return found && { commit: found.sha, tree: found.tree.sha, path };
}
