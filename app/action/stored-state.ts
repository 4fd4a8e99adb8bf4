// One REST request, where reading the branch with git would take several.
import { STORE_PATHS } from '../../contract/store/layout.ts';
import type { Manifest } from '../../contract/store/manifest.schema.ts';

export type StoredState = Pick<Manifest, 'threads' | 'held' | 'categories'>;

const TIMEOUT_MS = 15_000;
/** Of the hour's REST requests. A takedown needs some, to look up its author and to deploy the site. */
const REQUESTS_KEPT = 200;

/** What the state branch knows of threads and categories. Null if that cannot be told, whatever the cause. */
export async function storedState(env: NodeJS.ProcessEnv): Promise<StoredState | null> {
  const {
    GITHUB_API_URL: api,
    GITHUB_REPOSITORY: repository,
    GITHUB_TOKEN: token,
    INPUT_BRANCH: branch,
  } = env;
  if (!api || !repository || !token || !branch) return null;
  const get = async <Answer>(path: string): Promise<Partial<Answer> | null> =>
    fetch(`${api}/${path}`, {
      headers: { authorization: `Bearer ${token}`, accept: 'application/vnd.github+json' },
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
      .then((response) => response.json() as Promise<Answer>)
      .catch(() => null);

  // Asking is free. Without it, enough events in other categories would spend every request.
  const limits = await get<{ resources: { core?: { remaining: number } } }>('rate_limit');
  if ((limits?.resources?.core?.remaining ?? REQUESTS_KEPT) < REQUESTS_KEPT) return null;
  const file = await get<{ content: string }>(
    `repos/${repository}/contents/${STORE_PATHS.manifest}?ref=${encodeURIComponent(branch.trim())}`,
  );
  try {
    const { threads, held, categories, synced } = JSON.parse(
      Buffer.from(file?.content ?? '', 'base64').toString(),
    );
    return synced && [threads, held, categories].every(Array.isArray) ? { threads, held, categories } : null;
  } catch {
    return null;
  }
}
