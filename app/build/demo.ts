import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { openExport } from '../export-source.ts';
import { PACKAGE_ROOT } from '../package-info.ts';
import { loadSettings } from '../settings.ts';
import { directoryStorage } from '../store/directory.ts';
import { sync } from '../sync/sync.ts';
import { type BuildReport, build } from './build.ts';

const demoFile = (name: string): string => join(PACKAGE_ROOT, 'fixtures/demo', name);

/** Syncs the bundled market into a store of its own, and builds it. Uses no network. */
export async function buildDemo(out: string, siteUrl: string | null): Promise<BuildReport> {
  const store = mkdtempSync(join(tmpdir(), 'skill-market-store-'));
  try {
    const storage = directoryStorage(store);
    const settings = await loadSettings({
      config: demoFile('skill-market.yml'),
      catalog: demoFile('catalog.json'),
    });
    const { failure } = await sync({
      source: await openExport(demoFile('discussions.json')),
      storage,
      settings,
      uploads: { serverUrl: 'https://github.com', download: async () => ({ status: 'unavailable' }) },
    });
    if (failure) throw new ForgeError(failure);
    return await build({ storage, settings, out, siteUrl });
  } finally {
    rmSync(store, { recursive: true, force: true });
  }
}
