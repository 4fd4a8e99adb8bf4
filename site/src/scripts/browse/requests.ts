// A request that hangs would be shared by every later search, so the visitor's next try can give it up.
import { local } from '../../lib/base.ts';

/** A slow request is worth keeping while the visitor types. */
const STALLED_MS = 5000;

const loaded = new Map<string, Promise<unknown>>();
const open = new Map<AbortController, number>();

/** The site has no such file, or no longer. */
export class Gone extends Error {}

/** The signal for one request. */
export function waiting(): AbortSignal {
  const controller = new AbortController();
  open.set(controller, performance.now());
  return controller.signal;
}

export function giveUpStalled(): void {
  for (const [controller, since] of open) {
    if (performance.now() - since < STALLED_MS) continue;
    controller.abort();
    open.delete(controller);
  }
}

export async function request<T>(path: string, cache: RequestCache, signal = waiting()): Promise<T> {
  const response = await fetch(local(path), { cache, signal });
  if (response.status === 404) throw new Gone(`${response.url} was not found`);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.json();
}

const failed = new Set<string>();

/** Fetches a file once, unless that fails. The cache may hold the failure, so the next try passes it by. */
export function load<T>(path: string): Promise<T> {
  if (!loaded.has(path)) {
    const signal = waiting();
    const started = request(path, failed.has(path) ? 'reload' : 'default', signal);
    const forget = (): void => {
      if (loaded.get(path) === started) loaded.delete(path);
      failed.add(path);
    };
    signal.addEventListener('abort', forget);
    started.then(() => signal.removeEventListener('abort', forget), forget);
    loaded.set(path, started);
  }
  return loaded.get(path) as Promise<T>;
}
