// A fictional market, in the shape that DartLab's Forge publishes.
import { importMarket } from '../../../app/import/index.ts';
import { loadPublication } from '../../../app/publish/load.ts';
import { directoryStorage } from '../../../app/store/directory.ts';
import { DEFAULT_CONFIG } from '../../../contract/settings/config.ts';
import { testDir } from '../../support/cli.ts';
import { CATALOG } from '../../support/proposals.ts';

const SETTINGS = { config: DEFAULT_CONFIG, catalog: CATALOG };

export const draftEntry = (number, fields = {}) => ({
  id: `market.빈-선반-경고.${number}`,
  title: '[Skill Market] 빈 선반 경고',
  summary: 'Finds shelves that will run empty.',
  intent: 'Finds shelves that will run empty.',
  inputs: ['warehouse code'],
  outputs: [],
  dataSources: ['stock ledger'],
  procedure: [],
  executionPlan: [{ step: 1, engine: 'engines.stock', purpose: 'reads the shelf counts' }],
  outputSchema: ['daysLeft: number'],
  criteria: ['under seven days is urgent'],
  forbidden: ['never place an order'],
  examples: ['warehouse W1 -> 5 days left, urgent'],
  tags: ['stock'],
  state: 'specified',
  trustTier: 'marketDraft',
  missingDetails: [],
  itemPath: null,
  acceptedAt: null,
  sourceUrl: `https://github.example/acme/widgets/discussions/${number}`,
  discussionNumber: number,
  author: 'ana',
  createdAt: '2025-05-01T09:00:00Z',
  updatedAt: '2025-05-03T09:00:00Z',
  credits: { originator: ['ana'], reviewer: [], curator: [], coAuthor: [], implementer: [] },
  ...fields,
});

export function acceptedEntry(number, fields = {}) {
  const entry = draftEntry(number, {
    state: 'curated',
    trustTier: 'marketCurated',
    version: 3,
    acceptedAt: '2025-05-03T09:00:00Z',
    canonicalUpdatedAt: '2025-05-02T09:00:00Z',
    credits: { originator: ['ana'], reviewer: ['bo'], curator: ['mara'], coAuthor: [], implementer: [] },
    ...fields,
  });
  return { ...entry, itemPath: `items/${entry.id}.json`, ...fields };
}

export const json = (value) => JSON.stringify(value, null, 2);

export const filesOf = (...skills) => ({
  'marketIndex.json': json({ meta: { schemaVersion: '1', source: 'github-discussions' }, skills }),
  'marketCredits.json': json({ skills: skills.map(({ id, credits }) => ({ skillId: id, credits })) }),
  ...Object.fromEntries(
    skills.filter(({ version }) => version).map((item) => [`items/${item.id}.json`, json(item)]),
  ),
});

export const importInto = (store, files, options = {}) =>
  importMarket({
    folder: testDir(files),
    storage: directoryStorage(store),
    settings: SETTINGS,
    serverUrl: 'https://github.example',
    ...options,
  });

export const publicationOf = (store, settings = SETTINGS) =>
  loadPublication(directoryStorage(store), settings);
