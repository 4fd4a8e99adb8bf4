import { ForgeError } from '../../contract/error.ts';
import type { Files, Publication } from '../../contract/published/publication.ts';
import type { Snapshot } from '../../contract/published/skill.schema.ts';
import { isInstallable } from '../use.ts';
import { descriptionOf, skillMarkdown } from './skill-md.ts';

/** One version of a skill, as the folder that a client installs. */
export interface Bundle {
  snapshot: Snapshot;
  description: string;
  /** SKILL.md, and any Packs. */
  files: Files;
  current: boolean;
}

function published<T>(files: ReadonlyMap<string, T>, path: string): T {
  const file = files.get(path);
  if (file !== undefined) return file;
  throw new ForgeError(`The market lacks ${path}. Check its store with: skill-market verify`);
}

/** Clients show no tier, so a skill that may not be run now is left out with all its versions. */
export function bundlesOf({ index, snapshots, files }: Publication, siteUrl: string | null): Bundle[] {
  return index.skills
    .filter((entry) => isInstallable(entry.trustTier))
    .flatMap((entry) =>
      entry.versions
        .filter((version) => isInstallable(version.trustTier))
        .map(({ path, version }): Bundle => {
          const snapshot = published(snapshots, path);
          const packs = snapshot.packs.map((pack) => [pack.path, published(files, pack.path)] as const);
          return {
            snapshot,
            description: descriptionOf(snapshot),
            files: new Map([['SKILL.md', skillMarkdown(snapshot, siteUrl)], ...packs]),
            current: version === entry.version,
          };
        }),
    );
}
