import { ForgeError } from '../../../contract/error.ts';
import { SKILL_FILE } from '../../../contract/package.ts';
import type { Files, Publication } from '../../../contract/published/publication.ts';
import type { Snapshot } from '../../../contract/published/skill.schema.ts';
import { withinLength } from '../../folder/description.ts';
import { isInstallable, isOffered } from '../../ledger/use.ts';
import { descriptionOf, skillMarkdown } from './skill-md.ts';

/** One version of a skill, as the folder that a client installs. */
export interface Bundle {
  snapshot: Snapshot;
  description: string;
  files: Files;
  /** The paths of those that are executable. */
  executable: string[];
  current: boolean;
}

function published<T>(files: ReadonlyMap<string, T>, path: string): T {
  const file = files.get(path);
  if (file !== undefined) return file;
  throw new ForgeError(`The market lacks ${path}. Check its store with: skill-market verify`);
}

/** The bytes that acceptance froze. A snapshot without them is installed from its fields. */
function filesOf(snapshot: Snapshot, { contents }: Publication, siteUrl: string | null): Files {
  const stored = (snapshot.files ?? snapshot.packs).map(
    ({ path, sha256 }) => [path, published(contents, sha256)] as const,
  );
  return new Map<string, string | Uint8Array>(
    snapshot.files ? stored : [[SKILL_FILE, skillMarkdown(snapshot, siteUrl)], ...stored],
  );
}

/** Clients show no tier, so a skill that may not be run now is left out with all its versions. */
export function bundlesOf(publication: Publication, siteUrl: string | null): Bundle[] {
  const { index, snapshots } = publication;
  return index.skills
    .filter((entry) => isInstallable(entry.trustTier))
    .flatMap((entry) =>
      entry.versions
        .filter((version) => isOffered(version.trustTier, entry.trustTier))
        .map(({ path, version }): Bundle => {
          const snapshot = published(snapshots, path);
          return {
            snapshot,
            description: snapshot.description
              ? withinLength(snapshot.description.trim())
              : descriptionOf(snapshot),
            files: filesOf(snapshot, publication, siteUrl),
            executable: (snapshot.files ?? []).flatMap((file) => (file.executable ? file.path : [])),
            current: version === entry.version,
          };
        }),
    );
}
