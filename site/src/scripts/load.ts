import { local } from '../lib/base.ts';

const requests = new Map<string, Promise<unknown>>();

async function request(path: string): Promise<unknown> {
  const response = await fetch(local(path));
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
