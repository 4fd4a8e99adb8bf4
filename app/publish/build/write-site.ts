import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { ForgeError } from '../../../contract/error.ts';
import { PATHS, type Publication } from '../../../contract/published/publication.ts';
import { STAMP_PATH } from '../../../contract/published/stamp.ts';
import { sha256 } from '../../../contract/text.ts';
import { agentFiles } from '../../../market/publish/agent-files/index.ts';
import { searchFiles } from '../../../market/publish/search-files.ts';
import { type Installed, install } from './install.ts';
import { renderPages } from './render-pages.ts';

interface Target {
  out: string;
  siteUrl: string | null;
  dataOnly: boolean;
  stamp?: string;
}

/** Makes everything in a temporary folder first, so that a failure leaves `out` as it was. */
export async function writeSite(
  load: () => Promise<Publication>,
  { out, siteUrl, dataOnly, stamp }: Target,
): Promise<Installed & { skills: number }> {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'skill-market-build-')));
  try {
    const staged = join(workspace, 'staged');
    const indexAtStart = indexIn(out);
    let rendering: Promise<string> | undefined;
    // No variable holds the publication, so its memory can be freed while Astro runs.
    const skills = await load()
      .then((publication) => {
        writeFiles(staged, publication.files);
        writeFiles(staged, searchFiles(publication));
        if (!dataOnly) {
          const contents = join(workspace, 'contents');
          writeFiles(contents, publication.contents);
          rendering = renderPages({ workspace, data: staged, contents, siteUrl });
        }
        writeFiles(staged, agentFiles(publication, siteUrl));
        return publication.index.skills.length;
      })
      .catch(async (error) => {
        // Astro must have left the workspace before that is removed.
        await rendering?.catch(() => {});
        throw error;
      });
    if (rendering) {
      setImmediate(collectGarbage);
      const pages = await rendering;
      for (const name of readdirSync(pages)) renameSync(join(pages, name), join(staged, name));
    }
    if (stamp) writeFileSync(join(staged, STAMP_PATH), stamp);
    // What another run has published meanwhile may be a takedown, which this build would undo.
    if (![indexAtStart, indexIn(staged)].includes(indexIn(out))) {
      throw new ForgeError(
        `Another run published to ${out} during this build, and its files were left as they are. Build again.`,
      );
    }
    return { skills, ...install(staged, out) };
  } finally {
    rmSync(workspace, { recursive: true, force: true });
  }
}

function indexIn(folder: string): string | null {
  try {
    return sha256(readFileSync(join(folder, PATHS.index)));
  } catch {
    return null;
  }
}

function writeFiles(folder: string, files: ReadonlyMap<string, string | Uint8Array>): void {
  for (const parent of new Set([...files.keys()].map(dirname)))
    mkdirSync(join(folder, parent), { recursive: true });
  for (const [path, content] of files) writeFileSync(join(folder, path), content);
}

/** A process that only waits would keep its garbage, hundreds of MB for a large market, through Astro's peak. */
function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}
