// What a visitor has entered, kept for the life of the tab. A browser may write that to disk, so no secret goes in.
import { MARKERS } from '../../../market/text/screening/markers.ts';
import { redact } from '../../../market/text/screening/redact.ts';

const PAUSE_MS = 1000;

export const withoutSecrets = (text: string): string => redact(text, []);

export const holdsSecret = (text: string): boolean => withoutSecrets(text) !== text;

export const holdsMarker = (text: string): boolean =>
  Object.values(MARKERS).some((marker) => text.includes(marker));

/** Several markets may share an origin. The version changes with the shape of what a page keeps. */
const KEY = `skill-market:1:${location.pathname.replace(/index\.html$/, '')}`;

export function kept<Value>(): Partial<Value> {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '') ?? {};
  } catch {
    return {};
  }
}

/** Keeps what `read` gives, which is null for an empty page. Where that fails, the browser asks before leaving. */
export function keep<Value>(read: () => Value | null): void {
  let timer: number | undefined;
  function save(): boolean {
    const value = read();
    try {
      sessionStorage.removeItem(KEY);
      if (value) sessionStorage.setItem(KEY, JSON.stringify(value));
      return true;
    } catch {
      return value === null;
    }
  }
  addEventListener('input', () => {
    clearTimeout(timer);
    timer = window.setTimeout(save, PAUSE_MS);
  });
  addEventListener('beforeunload', (event) => {
    if (!save()) event.preventDefault();
  });
  // Phones leave a page without `beforeunload`.
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);
}

/** Whatever was typed before the script arrived stays too. */
export function restore(field: HTMLInputElement | HTMLTextAreaElement, text = ''): void {
  const between = field instanceof HTMLTextAreaElement ? '\n\n' : ' ';
  if (text && field.value !== text) field.value = field.value ? `${text}${between}${field.value}` : text;
}
