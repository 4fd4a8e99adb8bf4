import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Publication } from '../../contract/published/publication.ts';
import { agentFiles } from '../../market/agent-files/index.ts';
import { type Installed, install } from './install.ts';
import { renderPages } from './render-pages.ts';

interface Target {
  out: string;
  siteUrl: string | null;
  dataOnly: boolean;
}

/** Makes everything in a temporary folder first, so that a failure leaves `out` as it was. */
export async function writeSite(
  load: () => Promise<Publication>,
  { out, siteUrl, dataOnly }: Target,
): Promise<Installed & { skills: number }> {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'skill-market-build-')));
  try {
    const staged = join(workspace, 'staged');
    // No variable holds the publication, so its memory is free again while Astro runs.
    const skills = await load().then((publication) => writeData(staged, publication, siteUrl));
    if (!dataOnly) {
      const pages = await renderPages({ workspace, data: staged, siteUrl });
      for (const name of readdirSync(pages)) renameSync(join(pages, name), join(staged, name));
    }
    return { skills, ...install(staged, out) };
  } finally {
    rmSync(workspace, { recursive: true, force: true });
  }
}

/** Returns the number of skills. */
function writeData(folder: string, publication: Publication, siteUrl: string | null): number {
  const files = [...publication.files, ...agentFiles(publication, siteUrl)];
  for (const parent of new Set(files.map(([path]) => dirname(path)))) {
    mkdirSync(join(folder, parent), { recursive: true });
  }
  for (const [path, content] of files) writeFileSync(join(folder, path), content);
  return publication.index.skills.length;
}
