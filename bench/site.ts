// The whole `build` command against Astro alone rendering as many plain pages, and what visitors download.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BuildReport } from '../app/publish/build/build.ts';
import { linkDependencies, runAstro } from '../app/publish/build/render-pages.ts';
import { commandLine, syncMarket } from './site/market.ts';
import { measure, run } from './site/processes.ts';
import { measureWeights } from './site/weights.ts';

/** About 6 KB of text, with no layout, component, style or script. */
const barePage = (pages: number): string => `---
export const getStaticPaths = () => Array.from({ length: ${pages} }, (_, at) => ({ params: { id: String(at) } }));
const lines = Array.from({ length: 40 }, (_, at) => \`Line \${at} of page \${Astro.params.id}. \`.repeat(7));
---
<html lang="en"><title>{Astro.params.id}</title><ul>{lines.map((line) => <li>{line}</li>)}</ul></html>`;

function bareProject(root: string, pages: number): string {
  mkdirSync(join(root, 'src/pages'), { recursive: true });
  writeFileSync(join(root, 'src/pages/[id].astro'), barePage(pages));
  writeFileSync(join(root, 'astro.config.mjs'), 'export default { vite: { ssr: { noExternal: true } } };');
  linkDependencies(root);
  return root;
}

/** Figures by name. */
export async function benchSite(count = 10_000): Promise<Record<string, number>> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'skill-market-bench-')));
  try {
    const out = join(folder, 'site');
    const args = commandLine(
      'build',
      '--store',
      syncMarket(folder, count),
      '--out',
      out,
      '--site',
      'https://skills.example/',
    );
    const ours = await measure(() => run(process.execPath, args));
    const { pages, files }: BuildReport = JSON.parse(ours.result.stdout);
    const project = bareProject(join(folder, 'bare'), pages);
    const bare = await measure(() => runAstro(project, {}));
    return {
      pages,
      files,
      buildSeconds: ours.seconds,
      bareAstroSeconds: bare.seconds,
      timesBareAstro: ours.seconds / bare.seconds,
      buildPeakMb: ours.peakMb,
      ...(await measureWeights(out)),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
