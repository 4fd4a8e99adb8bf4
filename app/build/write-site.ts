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
import type { Files, Publication } from '../../contract/published/publication.ts';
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
  publication: Publication,
  { out, siteUrl, dataOnly }: Target,
): Promise<Installed> {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'skill-market-build-')));
  try {
    const staged = join(workspace, 'staged');
    writeFiles(staged, publication.files);
    writeFiles(staged, agentFiles(publication, siteUrl));
    if (!dataOnly) {
      const pages = await renderPages({ workspace, data: staged, siteUrl });
      for (const name of readdirSync(pages)) renameSync(join(pages, name), join(staged, name));
    }
    return install(staged, out);
  } finally {
    rmSync(workspace, { recursive: true, force: true });
  }
}

function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of files) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}
