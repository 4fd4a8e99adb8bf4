// Which stored objects a record needs. One that no record needs leaves the store.
import type { Snapshot } from '../../contract/published/skill.schema.ts';
import type { StoredPost, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Objects } from './objects.ts';
import type { Standing } from './standing.ts';

/** An object that a record names itself. A snapshot and an adopted post name further ones. */
export interface Root {
  hash: string;
  kind: 'snapshot' | 'post' | 'file';
}

const packsOf = ({ packs }: Pick<StoredPost, 'packs'>): string[] =>
  packs.flatMap(({ status, sha256, core }) => (status === 'valid' ? [sha256 ?? [], core ?? []].flat() : []));

/** Every stored object that a snapshot is published with. */
export const objectsOf = ({ packs, files = [] }: Snapshot): string[] => [
  ...packs.flatMap(({ sha256, coreSha256 }) => (coreSha256 ? [sha256, coreSha256] : sha256)),
  ...files.map(({ sha256 }) => sha256),
];

export function rootsOf({ body, comments }: ThreadRecord, { adoptions, versions }: Standing): Root[] {
  const files = [...[body, ...comments].flatMap(packsOf), ...versions.flatMap(({ source }) => source ?? [])];
  return [
    ...versions.map(({ snapshot }): Root => ({ hash: snapshot, kind: 'snapshot' })),
    ...[...adoptions.values()].map(({ effect }): Root => ({ hash: effect.frozen, kind: 'post' })),
    ...files.map((hash): Root => ({ hash, kind: 'file' })),
  ];
}

/** The roots, and what those of them that `objects` holds name in turn. */
export const reachedFrom = (roots: readonly Root[], objects: Objects): string[] =>
  roots.flatMap(({ hash, kind }) => {
    if (kind === 'file' || !objects.has(hash)) return hash;
    return [hash, ...(kind === 'snapshot' ? objectsOf(objects.snapshot(hash)) : packsOf(objects.post(hash)))];
  });

/** The stored objects without which a record can be neither decided on nor shown. */
export const objectsNeeded = ({ adoptions, versions }: Standing): string[] => [
  ...[...adoptions.values()].map(({ effect }) => effect.frozen),
  ...versions.slice(-1).flatMap(({ snapshot, source }) => (source ? [snapshot, source] : snapshot)),
];
