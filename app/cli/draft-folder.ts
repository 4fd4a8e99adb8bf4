// Writes the folder that a draft would be installed as, for its author to try.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { SKILL_FILE } from '../../contract/package.ts';
import { PATHS } from '../../contract/published/publication.ts';
import type { Config } from '../../contract/settings/config.ts';
import { sha256 } from '../../contract/text.ts';
import { renderSkillFile } from '../../market/folder/render.ts';
import { asciiName, marketId, revisionName } from '../../market/ledger/identity.ts';
import type { FilePreview } from './draft-file.ts';

/** No discussion has this number, so a trial never takes a real skill's place. */
const NO_DISCUSSION = 0;

/** Gives the folder, which is new and named as the skill would be. */
export function writeDraftFolder(
  { draft, flags, language, contents }: FilePreview,
  out: string,
  config: Config,
): string {
  const { folder, fields } = draft;
  if (flags.length > 0 || folder.files.length === 0) {
    throw new ForgeError('Nothing was written, as this draft is flagged or has no text to install.');
  }
  const name = asciiName((folder.form !== 'written' && folder.name) || fields.title, NO_DISCUSSION);
  const target = join(out, name);
  if (existsSync(target))
    throw new ForgeError(`${target} exists already. Remove it, or give --out another folder.`);
  const skillFile = renderSkillFile(
    folder.document,
    {
      id: marketId(fields.title, NO_DISCUSSION),
      name,
      discussionNumber: NO_DISCUSSION,
      version: 1,
      revision: revisionName(1),
      trustTier: 'marketRunnable',
      language,
      author: 'ghost',
      sourceUrl: 'about:blank',
      credits: { originator: [], coAuthor: [], reviewer: [], curator: [], implementer: [] },
      packs: folder.files.filter(({ path, sha256 }) => path === PATHS.pack(sha256)),
      description: folder.description,
      license: folder.license ?? config.license,
    },
    config.site.url,
  );
  const byHash = new Map(contents.map((bytes) => [sha256(bytes), bytes]));
  for (const { path, sha256: hash, executable } of folder.files) {
    const file = join(target, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, path === SKILL_FILE ? skillFile : (byHash.get(hash) ?? ''), {
      mode: executable ? 0o755 : 0o644,
    });
  }
  return target;
}
