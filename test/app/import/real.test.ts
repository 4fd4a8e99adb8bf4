import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSettings } from '../../../app/settings/load.ts';
import { openExport } from '../../../app/sources/export.ts';
import { createUploads } from '../../../app/sources/uploads.ts';
import { directoryStorage } from '../../../app/store/directory.ts';
import { verifyStore } from '../../../app/store/verify.ts';
import { sync } from '../../../app/sync/sync.ts';
import { triage } from '../../../market/triage/index.ts';
import { filled } from '../../market/triage/support.ts';
import { ROOT, testDir } from '../../support/cli.ts';
import { importInto, publicationOf } from './support.ts';

const real = (path) => join(ROOT, '../shared/real/dartlab', path);
const read = (path) => JSON.parse(readFileSync(real(path), 'utf8'));

/** The export without its other threads, which only cost time here. */
function exportOf(number) {
  const whole = read('discussions.json');
  const discussions = whole.discussions.filter((discussion) => discussion.number === number);
  return openExport(
    join(testDir({ 'export.json': JSON.stringify({ ...whole, discussions }) }), 'export.json'),
  );
}

describe.skipIf(!existsSync(real('')))("DartLab's own market (skipped without its files)", () => {
  test.each([
    [
      'published-curated',
      { version: 1, importGaps: ['executionPlan', 'examples'] },
      ['importGaps', 'fieldsOnly'],
    ],
    ['published-draft', { version: null }, []],
  ])('%s keeps its skill through the first sync', async (name, standing, sections) => {
    const store = join(testDir(), 'store');
    const storage = directoryStorage(store);
    const settings = await loadSettings({ config: real('skill-market.yml'), catalog: real('catalog.json') });
    const [{ id, trustTier, itemPath, acceptedAt, credits, discussionNumber }] = read(
      `${name}/marketIndex.json`,
    ).skills;
    const kept = [{ id, trustTier, itemPath, acceptedAt, credits, ...standing, revisionStatus: 'current' }];

    await importInto(store, {}, { folder: real(name), settings });
    expect((await publicationOf(store, settings)).index.skills).toMatchObject(kept);

    const uploads = createUploads({ serverUrl: 'https://github.example' });
    await sync({ source: await exportOf(discussionNumber), storage, settings, uploads });
    const { index, graph } = await publicationOf(store, settings);
    expect(index.skills).toMatchObject(kept);
    expect(Object.keys(filled(triage(index, graph)))).toEqual(sections);
    expect((await verifyStore(storage)).ok).toBe(true);
  });
});
