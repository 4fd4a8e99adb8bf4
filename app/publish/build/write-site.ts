import {
  existsSync,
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
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { ForgeError } from '../../../contract/error.ts';
import { PATHS, type Publication, SEARCH_PATHS } from '../../../contract/published/publication.ts';
import { STAMP_PATH } from '../../../contract/published/stamp.ts';
import { sha256 } from '../../../contract/text.ts';
import { agentFiles } from '../../../market/publish/agent-files/index.ts';
import { searchFiles } from '../../../market/publish/search-files.ts';
import { type Installed, install } from './install.ts';
import { renderPages, type Share } from './render-pages.ts';

interface Target {
  out: string;
  siteUrl: string | null;
  dataOnly: boolean;
  stamp?: string;
  /** From this many skills, two processes render the pages. Below it, starting the second costs more than it saves. */
  sharedFrom?: number;
}

/** Makes everything in a temporary folder first, so that a failure leaves `out` as it was. */
export async function writeSite(
  load: () => Promise<Publication>,
  { out, siteUrl, dataOnly, stamp, sharedFrom = 2000 }: Target,
): Promise<Installed & { skills: number }> {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'skill-market-build-')));
  const [staged, contents] = [join(workspace, 'staged'), join(workspace, 'contents')];
  const renderings: Promise<string>[] = [];
  const render = (share: Share): void => {
    const pages = renderPages({ workspace: join(workspace, share), data: staged, contents, siteUrl, share });
    renderings.push(pages);
    // It is awaited later, and must not count as unhandled until then.
    pages.catch(() => {});
  };
  try {
    const indexAtStart = indexIn(out);
    // No variable holds the publication, and each step hands on only what the next needs, so that the rest can be freed.
    const skills = await load()
      .then((publication) => {
        const { index, files, contents: bytes } = publication;
        writeFiles(staged, files);
        if (!dataOnly) {
          writeFiles(contents, bytes);
          render(index.skills.length >= sharedFrom ? 'first' : 'all');
        }
        writeFiles(staged, agentFiles(publication, siteUrl));
        return index;
      })
      .then(async (index) => {
        await collectGarbage();
        const files = new Map(
          [PATHS.index, PATHS.search].map((path) => [path, readFileSync(join(staged, path))]),
        );
        writeFiles(staged, searchFiles({ index, files }));
        return index.skills.length;
      });
    if (!dataOnly) {
      await collectGarbage();
      if (skills >= sharedFrom) render('second');
      for (const pages of renderings.toReversed()) moveInto(staged, await pages);
      completeBrowseEntry(staged);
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
    // Astro must have left the workspace before that is removed.
    await Promise.allSettled(renderings);
    rmSync(workspace, { recursive: true, force: true });
  }
}

function moveInto(folder: string, from: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(folder, entry.name)];
    if (entry.isDirectory() && existsSync(target)) moveInto(target, source);
    else renameSync(source, target);
  }
}

/** One file names both the cards and the search files, so that the Browse page cannot take them from two builds. */
function completeBrowseEntry(staged: string): void {
  const read = (path: string): object => JSON.parse(readFileSync(join(staged, path), 'utf8'));
  const entry = { ...read(SEARCH_PATHS.browseEntry), search: read(SEARCH_PATHS.entry) };
  writeFileSync(join(staged, SEARCH_PATHS.browseEntry), JSON.stringify(entry));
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
async function collectGarbage(): Promise<void> {
  await setImmediate();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}
