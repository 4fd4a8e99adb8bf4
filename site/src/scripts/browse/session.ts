// What a tab remembers from page to page. A browser may refuse storage, and then nothing is remembered.
import { local } from '../../lib/base.ts';

/** Several markets may share an origin. */
const keyOf = (name: string): string => `${local()} ${name}`;

export function remember(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {}
}

export function recall<T>(name: string): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? 'null');
  } catch {
    return null;
  }
}
