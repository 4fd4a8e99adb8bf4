import { distance } from 'fastest-levenshtein';
import picomatch from 'picomatch/posix.js';
import type { Catalog, CatalogEntry } from '../../../contract/settings/catalog.ts';
import { foldName } from '../../../contract/text.ts';
import { createSearch } from '../../text/search/index.ts';
import { isPlainName } from './candidates.ts';

interface Match {
  id: string;
  score: number;
  /** From 0 to 1: how much of the text the entry holds. */
  share: number;
}

/** The catalogue, as plans see it. */
export interface Callers {
  /** False without a catalogue: no caller can then be checked. */
  verifies: boolean;
  /** Every id has dots, as `engines.prices` does, so a name without any is no caller. */
  dotted: boolean;
  /** The ids with spaces, Hangul or symbols in them. */
  oddIds: readonly string[];
  /** The ids that a plan may call. */
  ids: readonly string[];
  has(id: string): boolean;
  /** The entry that a name means, in any letter case, whether or not a plan may call it. */
  entry(name: string): CatalogEntry | undefined;
  /** Whether a name starts as the catalogue's ids do, give or take a slip: `engine.x` beside `engines.y`. */
  sharesNamespace(name: string): boolean;
  nearest(name: string): string | null;
  /** The callable entries most like a text, best first. */
  like(text: string, limit: number): Match[];
}

const namespaceOf = (id: string): string => /^[^./:]+(?=[./:])/.exec(foldName(id))?.[0] ?? '';

function nearestOf(name: string, ids: readonly string[]): string | null {
  const wanted = name.toLowerCase();
  let best: { id: string; cost: number } | undefined;
  for (const id of ids) {
    const known = id.toLowerCase();
    if (best && known.length - wanted.length >= best.cost) continue;
    // A real id with more stuck on is nearer than any that merely looks alike.
    const cost = wanted.startsWith(`${known}.`) ? 1 + 1 / known.length : distance(wanted, known);
    if (!best || cost < best.cost) best = { id, cost };
  }
  return best?.id ?? null;
}

export function createCallers(catalog: Catalog | null, patterns: string[]): Callers {
  const entries = catalog?.skills ?? [];
  // Ids are no paths: a star passes over a slash as over any other character.
  const flat = (text: string): string => text.replaceAll('/', '\u2215');
  const allowed = picomatch(patterns.filter(Boolean).map(flat), { dot: true, nocase: true });
  const callable = entries.filter(({ id }) => allowed(flat(id)));
  const ids = callable.map(({ id }) => id);
  const known = new Set(ids);
  const byName = new Map([
    ...entries.map((entry) => [foldName(entry.id), entry] as const),
    ...entries.map((entry) => [entry.id, entry] as const),
  ]);
  const namespaces = [...new Set(entries.map(({ id }) => namespaceOf(id)))].filter(Boolean);
  const search = createSearch(callable);

  return {
    verifies: catalog !== null,
    dotted: ids.length > 0 && ids.every((id) => id.includes('.')),
    oddIds: entries.map(({ id }) => id).filter((id) => !isPlainName(id)),
    ids,
    has: (id) => known.has(id),
    entry: (name) => byName.get(name) ?? byName.get(foldName(name)),
    sharesNamespace(name) {
      const namespace = namespaceOf(name);
      return namespaces.some((other) => distance(namespace, other) <= (other.length > 4 ? 1 : 0));
    },
    nearest: (name) => nearestOf(name, ids),
    like: (text, limit) =>
      ids.length === 0
        ? []
        : search.related(text, { limit }).map(({ doc, score, share }) => ({ id: doc.id, score, share })),
  };
}
