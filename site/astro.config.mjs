import { createRequire } from 'node:module';

const site = process.env.SKILL_MARKET_SITE || undefined;

/** The Markdown parser's browser build decodes entities with the DOM, which a worker lacks. */
const entitiesWithoutDom = () => ({
  name: 'entities-without-dom',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id === 'decode-named-character-reference' ? createRequire(importer).resolve(id) : null,
});

/** The code that renders the pages is run once and thrown away, so trimming it only takes time. */
const untrimmedRenderer = () => ({
  name: 'untrimmed-renderer',
  config: ({ build }) => (build?.ssr ? { build: { rollupOptions: { treeshake: false } } } : null),
});

export default {
  site,
  base: site ? new URL(site).pathname : '/',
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
    ssr: { noExternal: true },
    worker: { format: 'es', plugins: () => [entitiesWithoutDom()] },
  },
};
