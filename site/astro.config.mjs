import { setFlagsFromString } from 'node:v8';
import esbuild from 'esbuild';

// Astro 5's compiler is WebAssembly, and has finished before optimising it would pay.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');

const site = process.env.SKILL_MARKET_SITE || undefined;

/** These are linked beside the site. Node loads them in a fraction of the time that bundling them takes. */
const UNBUNDLED = [
  '@noble/hashes',
  'diff',
  'es-hangul',
  'fastest-levenshtein',
  'feed',
  'fflate',
  'markdown-it',
  'micromark-util-decode-string',
  'minisearch',
  'yaml',
];

/**
 * A worker holds the rules and their libraries, on which Rollup would spend half of a small build.
 * So Rollup gets an empty module, and only names the file that esbuild fills.
 */
const workerByEsbuild = () => ({
  name: 'worker-by-esbuild',
  enforce: 'pre',
  load: (id) => (id.endsWith('/worker.ts') ? 'export {};' : null),
  async renderChunk(_empty, { facadeModuleId }) {
    const { outputFiles } = await esbuild.build({
      entryPoints: [facadeModuleId],
      bundle: true,
      format: 'esm',
      write: false,
      // The Markdown parser's browser build decodes entities with the DOM, which a worker lacks.
      conditions: ['worker', 'module'],
      define: { 'process.env.NODE_ENV': '"production"' },
    });
    return outputFiles[0].text;
  },
});

/** The code that renders the pages is run once and thrown away, so trimming it only takes time. */
const untrimmedRenderer = () => ({
  name: 'untrimmed-renderer',
  config: ({ build }) => (build?.ssr ? { build: { rollupOptions: { treeshake: false } } } : null),
});

export default {
  site,
  // Astro 7 takes it off a page's address only after decoding that.
  base: site ? decodeURI(new URL(site).pathname) : '/',
  // Astro 7 would otherwise drop the spaces between inline elements.
  compressHTML: true,
  build: {
    // Jekyll, which may publish an embedded market, leaves out folders that start with an underscore.
    assets: 'assets',
    inlineStylesheets: 'never',
    // One page renders while others are being written.
    concurrency: 8,
  },
  image: { service: { entrypoint: 'astro/assets/services/noop' } },
  vite: {
    // The Content-Security-Policy allows nothing inline. All the styles fit in one small file.
    build: { assetsInlineLimit: 0, cssCodeSplit: false, reportCompressedSize: false },
    css: { postcss: {} },
    plugins: [untrimmedRenderer()],
    // Bundled, each package finds its own dependencies, however the install is laid out.
    ssr: { noExternal: true, external: UNBUNDLED },
    worker: { format: 'es', plugins: () => [workerByEsbuild()] },
  },
};
