import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeReview } from '../../../app/cli/demo-market.ts';
import { build } from '../../../app/publish/build/build.ts';
import { loadSettings } from '../../../app/settings/load.ts';
import { openExport } from '../../../app/sources/export.ts';
import { directoryStorage } from '../../../app/store/directory.ts';
import { sync } from '../../../app/sync/sync.ts';
import { searchFiles } from '../../../market/publish/search-files.ts';
import { ROOT, testDir } from '../../support/cli.ts';

const DEMO = join(ROOT, 'fixtures/demo');

/** The demo's discussions by what they show. */
export const SKILL = {
  curated: 1,
  korean: 2,
  twoVersions: 3,
  openFinding: 4,
  builtinCandidate: 5,
  runnable: 7,
  withPack: 8,
  draft: 13,
  blocked: 19,
  withdrawn: 21,
  withScript: 25,
};

/** Syncs an export, by default the demo's, into a new store. */
export async function syncedStore(
  file = join(DEMO, 'discussions.json'),
  config = join(DEMO, 'skill-market.yml'),
) {
  const settings = await loadSettings({ config });
  const storage = directoryStorage(testDir());
  const uploads = { serverUrl: 'https://github.example', download: async () => ({ status: 'unavailable' }) };
  const whole = await openExport(file);
  for (const source of file.startsWith(DEMO) ? [beforeReview(whole), whole] : [whole]) {
    await sync({ source, storage, settings, uploads });
  }
  return { storage, settings };
}

/** The demo's published folder, without its pages. */
export async function demoMarket(siteUrl = 'https://harbor.example/skills/', out = testDir()) {
  await build({ ...(await syncedStore()), out, siteUrl, dataOnly: true });
  return out;
}

const readIndex = (folder) => JSON.parse(readFileSync(join(folder, 'marketIndex.json'), 'utf8'));

export const entriesOf = (folder) => readIndex(folder).skills;

export const entryOf = (folder, number) =>
  entriesOf(folder).find((entry) => entry.discussionNumber === number);

export function copyOf(folder) {
  const copy = testDir();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** Makes the folder's search files anew from its index, as a build does. */
export function rebuildSearch(folder) {
  const files = new Map(
    ['marketIndex.json', 'marketSearch.json'].map((path) => [path, readFileSync(join(folder, path))]),
  );
  withoutSearch(folder);
  for (const [path, json] of searchFiles({ index: readIndex(folder), files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), json);
  }
  return folder;
}

export function withoutSearch(folder) {
  rmSync(join(folder, 'search'), { recursive: true, force: true });
  return folder;
}

/** Overwrites fields of one entry in the folder's index, and in no other file. */
export function changeEntry(folder, number, fields) {
  const index = readIndex(folder);
  Object.assign(
    index.skills.find((entry) => entry.discussionNumber === number),
    fields,
  );
  writeFileSync(join(folder, 'marketIndex.json'), JSON.stringify(index));
  return folder;
}
