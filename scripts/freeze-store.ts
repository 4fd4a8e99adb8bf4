// Writes the sample store of today's format from the threads beside it.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeReview } from '../app/cli/demo-market.ts';
import { loadPublication } from '../app/publish/load.ts';
import { loadSettings } from '../app/settings/load.ts';
import { openExport } from '../app/sources/export.ts';
import type { Uploads } from '../app/sources/source.ts';
import { directoryStorage } from '../app/store/directory.ts';
import { sync } from '../app/sync/sync.ts';
import { pick } from '../contract/fields.ts';
import { STORE_FORMAT } from '../contract/store/layout.ts';

/** What every later release must still publish of it. */
const KEPT = [
  'id',
  'name',
  'trustTier',
  'status',
  'statusReason',
  'successor',
  'revision',
  'revisionStatus',
  'sourceStatus',
  'version',
  'digest',
  'acceptedAt',
  'credits',
  'openFindings',
  'reviews',
  'verifications',
  'suggestions',
  'rebuilds',
  'versions',
  'history',
  'description',
  'powers',
  'files',
  'takedownReason',
  'upvotes',
  'recalledVersions',
] as const;

const file = (...path: string[]): string => join('fixtures/stores', `format-${STORE_FORMAT}`, ...path);

const settings = await loadSettings({ config: file('skill-market.yml'), catalog: file('catalog.json') });
const storage = directoryStorage(file('store'));
const uploads: Uploads = {
  serverUrl: 'https://github.com',
  download: async (url) => ({ status: 'ok', bytes: readFileSync(file('uploads', basename(url))) }),
};
const whole = await openExport(file('discussions.json'));

if (existsSync(file('store')))
  throw new Error(`${file('store')} is frozen. Delete it first, and only if its format was never released.`);
for (const source of [beforeReview(whole, [25, 26]), whole]) {
  const { failure } = await sync({ source, storage, settings, uploads });
  if (failure) throw new Error(failure);
}
const { skills } = (await loadPublication(storage, settings)).index;
writeFileSync(
  file('expected.json'),
  `${JSON.stringify(
    skills.map((skill) => pick(skill, KEPT)),
    null,
    2,
  )}\n`,
);
