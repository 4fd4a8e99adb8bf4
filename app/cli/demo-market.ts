import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { PACKAGE_ROOT } from '../host/package-info.ts';
import { type BuildReport, build } from '../publish/build/build.ts';
import { loadSettings } from '../settings/load.ts';
import { openExport } from '../sources/export.ts';
import type { ThreadSource } from '../sources/source.ts';
import { directoryStorage } from '../store/directory.ts';
import { sync } from '../sync/sync.ts';

const demoFile = (name: string): string => join(PACKAGE_ROOT, 'fixtures/demo', name);

/** It has a script, so it is accepted only by a revision that an earlier run recorded. */
const PACKAGE_DISCUSSION = 25;

/** The market as that earlier run saw it. */
export const beforeReview = (
  source: ThreadSource,
  numbers: readonly number[] = [PACKAGE_DISCUSSION],
): ThreadSource => ({
  ...source,
  async *sweep(...args) {
    for await (const page of source.sweep(...args)) {
      const answers = page.answers.filter(({ number }) => numbers.includes(number));
      yield {
        ...page,
        answers: answers.map((answer) => ({ ...answer, thread: { ...answer.thread, comments: [] } })),
      };
    }
  },
});

/** Syncs the bundled market into a store of its own, and builds it. Uses no network. */
export async function buildDemo(out: string, siteUrl: string | null): Promise<BuildReport> {
  const store = mkdtempSync(join(tmpdir(), 'skill-market-store-'));
  try {
    const storage = directoryStorage(store);
    const settings = await loadSettings({
      config: demoFile('skill-market.yml'),
      catalog: demoFile('catalog.json'),
    });
    const whole = await openExport(demoFile('discussions.json'));
    const uploads = {
      serverUrl: 'https://github.com',
      download: async () => ({ status: 'unavailable' as const }),
    };
    for (const source of [beforeReview(whole), whole]) {
      const { failure } = await sync({ source, storage, settings, uploads });
      if (failure) throw new ForgeError(failure);
    }
    return await build({ storage, settings, out, siteUrl });
  } finally {
    rmSync(store, { recursive: true, force: true });
  }
}
