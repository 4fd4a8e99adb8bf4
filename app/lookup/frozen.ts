// The files that acceptance froze, fetched one at a time from where the market publishes them.
import { unzipSync } from 'fflate';
import { SKILL_FILE } from '../../contract/package.ts';
import type { SkillFile } from '../../contract/published/draft.schema.ts';
import { PATHS } from '../../contract/published/publication.ts';
import { isInstallable, isOffered } from '../../market/ledger/use.ts';
import { checkFile } from '../../market/lookup/read.ts';
import { placeOf } from '../../market/lookup/resolve.ts';
import type { Skill } from '../../market/lookup/skill.ts';
import { AGENT_PATHS } from '../../market/publish/agent-files/paths.ts';
import { loadSnapshot, readNamed } from './load.ts';
import type { Origin } from './origin.ts';

export type FrozenEntry = Skill & { name: string; version: number; digest: string };

/** Whether the index says that it may be installed, and gives what its bytes are checked by. */
export const isFrozen = (entry: Skill): entry is FrozenEntry =>
  isInstallable(entry.trustTier) &&
  Boolean(entry.name && entry.version && entry.digest && entry.files.length);

export interface FrozenFolder {
  files: SkillFile[];
  /** False if a file is only in an archive, and the market has none. */
  isWhole(): Promise<boolean>;
  read(file: SkillFile): Promise<Uint8Array>;
}

/** Published archives are stored, so nothing is ever inflated. */
function unpack(archive: Uint8Array, path: string): Uint8Array | undefined {
  try {
    return unzipSync(archive, { filter: ({ name, compression }) => name === path && compression === 0 })[
      path
    ];
  } catch {
    return undefined;
  }
}

/** Remembers the last archive, as a client reads a skill's files one after another. */
export function frozenFolders(): (origin: Origin, entry: FrozenEntry) => Promise<FrozenFolder | null> {
  let last: { key: string; archive: Uint8Array } | undefined;
  return async (origin, entry) => {
    const { id, name, version, digest } = entry;
    const place = placeOf(entry, undefined);
    const snapshot = place && (await loadSnapshot(origin, id, place));
    if (!snapshot || !isOffered(snapshot.trustTier, entry.trustTier)) return null;
    const { files } = snapshot;
    const packs = new Set(snapshot.packs.map(({ sha256 }) => sha256));
    const pin = AGENT_PATHS.pin(name, version);

    function loosePath({ path, sha256 }: SkillFile): string | null {
      if (path === SKILL_FILE) return PATHS.document(id, version);
      return packs.has(sha256) ? PATHS.pack(sha256) : null;
    }

    async function fromArchive(file: SkillFile): Promise<Uint8Array> {
      const path = AGENT_PATHS.beside(`${name}.zip`, pin);
      const key = `${digest} ${origin.locate(path)}`;
      const archive = last?.key === key ? last.archive : await readNamed(origin, path);
      // A damaged one is not kept, so that it can be published again.
      last = undefined;
      const bytes = checkFile(unpack(archive, file.path) ?? archive, file.sha256, origin.locate(path));
      last = { key, archive };
      return bytes;
    }

    return {
      files,
      isWhole: async () => files.every(loosePath) || (await origin.read(AGENT_PATHS.index(pin))) !== null,
      async read(file) {
        const path = loosePath(file);
        return path
          ? checkFile(await readNamed(origin, path), file.sha256, origin.locate(path))
          : fromArchive(file);
      },
    };
  };
}
