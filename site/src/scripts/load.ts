import { local } from '../lib/base.ts';

const requests = new Map<string, Promise<unknown>>();

/** The site has no such file, or no longer. */
export class Gone extends Error {}

export async function request<T>(path: string, cache: RequestCache = 'default'): Promise<T> {
  const response = await fetch(local(path), { cache });
  if (response.status === 404) throw new Gone(`${response.url} was not found`);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

/** Fetches one of the site's JSON files once, unless that fails. */
export function load<T>(path: string): Promise<T> {
  if (!requests.has(path)) {
    const started = request(path);
    started.catch(() => requests.delete(path));
    requests.set(path, started);
  }
  return requests.get(path) as Promise<T>;
}
