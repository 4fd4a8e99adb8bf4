/** Files each item once under each of its keys, keeping the order. */
export function groupBy<T, Key>(items: Iterable<T>, keysOf: (item: T) => Iterable<Key>): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

export const largestFirst = <Key, T>(groups: Map<Key, T[]>): [Key, T[]][] =>
  [...groups].sort(([, a], [, b]) => b.length - a.length);
