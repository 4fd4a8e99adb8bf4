// From what a person types to the file that holds that skill.

import { ForgeError, UsageError } from '../../contract/error.ts';
import { PATHS } from '../../contract/published/publication.ts';
import { foldName } from '../../contract/text.ts';
import { oneLine } from '../text/one-line.ts';
import type { Skill } from './skill.ts';

export interface SnapshotPlace {
  path: string;
  /** Null in a market that publishes none. */
  digest: string | null;
  version: number | null;
}

export const isUnpublished = ({ trustTier, version, versions }: Skill, pinned: number): boolean =>
  trustTier === 'marketDraft' || (pinned !== version && !versions.some((info) => info.version === pinned));

/** Null for a draft. */
export function placeOf(entry: Skill, pinned: number | undefined): SnapshotPlace | null {
  const { id, version, digest, itemPath, versions } = entry;
  if (entry.trustTier === 'marketDraft') {
    if (pinned === undefined) return null;
    throw new ForgeError(`${oneLine(id)} is a draft, so it has no published version. Leave out @${pinned}.`);
  }
  const listed = versions.find((info) => info.version === (pinned ?? version));
  if (pinned === undefined || pinned === version) {
    if (digest && version) return { path: listed?.path ?? PATHS.version(id, version), digest, version };
    return listed ?? { path: itemPath ?? PATHS.item(id), digest: null, version };
  }
  if (listed) return listed;
  const published = versions.map((info) => info.version).join(', ') || version;
  throw new ForgeError(`${oneLine(id)} has no published version ${pinned}. It has: ${published ?? 'none'}.`);
}

/** `reference` is an id, an ASCII name or a discussion's number, with `@N` for a version. */
export function parseReference(reference: string): { name: string; pinned: number | undefined } {
  const [, name, version] = /^([^@]+)(?:@v?(\d{1,9}))?$/.exec(foldName(reference)) ?? [];
  if (name === undefined) throw new UsageError('Name a skill as ID, or as ID@N where N is a version number.');
  return { name, pinned: version === undefined ? undefined : Number(version) };
}
