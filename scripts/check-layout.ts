// Keeps the source easy to find one's way in: few entries at the top, and no ring of imports between siblings.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

const MOST_ENTRIES = { market: 12, app: 16, contract: 14 };
const ROOTS = [...Object.keys(MOST_ENTRIES), 'site/src'];

/** From an entry of a folder to the siblings that it imports, each with one import that shows it. */
const edges = new Map<string, Map<string, string>>();

function note(from: string, to: string): void {
  const [a, b] = [from.split('/'), to.split('/')];
  const depth = a.findIndex((part, at) => part !== b[at]) + 1;
  if (depth === 0) return;
  const [source, target] = [a.slice(0, depth).join('/'), b.slice(0, depth).join('/')];
  const known = edges.get(source) ?? new Map<string, string>();
  edges.set(source, known.set(target, known.get(target) ?? `${from} imports ${to}`));
}

for (const root of ROOTS) {
  for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(?:ts|astro)$/.test(name)) continue;
    const file = posix.join(root, name.replaceAll('\\', '/'));
    for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      if (fileName.startsWith('.')) note(file, posix.join(posix.dirname(file), fileName));
    }
  }
}

/** The imports of a shortest ring through `start`. */
function ringThrough(start: string): string[] | undefined {
  const routes = new Map<string, string[]>([[start, []]]);
  for (const [entry, route] of routes) {
    for (const [next, reason] of edges.get(entry) ?? []) {
      if (next === start) return [...route, reason];
      if (!routes.has(next)) routes.set(next, [...route, reason]);
    }
  }
  return undefined;
}

const rings = [...edges.keys()].flatMap((entry) => ringThrough(entry)?.sort().join('\n  ') ?? []);
const faults = [
  ...[...new Set(rings)].map((ring) => `A ring of imports:\n  ${ring}`),
  ...Object.entries(MOST_ENTRIES).flatMap(([root, most]) => {
    const { length } = readdirSync(root).filter((name) => !name.startsWith('.'));
    return length > most ? `${root}/ has ${length} entries, and may have ${most}. Group some of them.` : [];
  }),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
