// The whole `build` command against Astro alone writing as many pages of the same sizes, and what visitors download.
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BuildReport } from '../app/publish/build/build.ts';
import { linkDependencies, runAstro } from '../app/publish/build/render-pages.ts';
import { commandLine, syncMarket } from './site/market.ts';
import { measure, run } from './site/processes.ts';
import { measureWeights } from './site/weights.ts';

/** A plain list of each page's size, with no layout, component, style or script. */
const barePage = (sizes: number[]): string => `---
export const getStaticPaths = () => ${JSON.stringify(sizes)}.map((size, at) => ({ params: { id: String(at) }, props: { size } }));
const lines = Array.from({ length: Astro.props.size / 150 }, (_, at) => \`Line \${at} of page \${Astro.params.id}. \`.padEnd(141, 'x'));
---
<html lang="en"><title>{Astro.params.id}</title><ul>{lines.map((line) => <li>{line}</li>)}</ul></html>`;

function bareProject(root: string, sizes: number[]): string {
  mkdirSync(join(root, 'src/pages'), { recursive: true });
  writeFileSync(join(root, 'src/pages/[id].astro'), barePage(sizes));
  writeFileSync(join(root, 'astro.config.mjs'), 'export default { vite: { ssr: { noExternal: true } } };');
  linkDependencies(root);
  return root;
}

const filesIn = (folder: string): { name: string; size: number }[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => ({ name, size: statSync(join(parentPath, name)).size }));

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
    const written = filesIn(out);
    const sizes = written.flatMap(({ name, size }) => (name.endsWith('.html') ? size : []));
    const project = bareProject(join(folder, 'bare'), sizes);
    const bare = await measure(() => runAstro(project, {}));
    return {
      pages,
      files,
      siteMb: written.reduce((sum, { size }) => sum + size, 0) / 1e6,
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
