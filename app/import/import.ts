import { ForgeError, UsageError } from '../../contract/error.ts';
import { repositoryUrlOf } from '../../contract/imports/dartlab-parse.ts';
import type { Settings } from '../../contract/settings/settings.ts';
import type { Manifest } from '../../contract/store/manifest.schema.ts';
import { cleanText, foldName } from '../../contract/text.ts';
import { type Adopted, adoptListing } from '../../market/decide/import/adopt.ts';
import type { Keep, Listing } from '../../market/decide/import/types.ts';
import { Objects } from '../../market/ledger/objects.ts';
import { redact } from '../../market/text/screening/index.ts';
import { rulesFor } from '../host/rules.ts';
import { scanSecrets } from '../host/secrets.ts';
import { type MarketStore, NEVER_SYNCED, withStore } from '../store/market-store.ts';
import { encodeRecord } from '../store/record-file.ts';
import type { Storage } from '../store/storage.ts';
import { readListings } from './read.ts';
import { countsOf, type ImportReport, importedSkill } from './report.ts';

export interface ImportOptions {
  folder: string;
  storage: Storage;
  settings: Settings;
  /** OWNER/NAME, for a repository that was renamed since, or a market with no entry to tell it. */
  repository?: string | undefined;
  /** Where that repository is, if no entry tells. */
  serverUrl: string;
  dryRun?: boolean | undefined;
}

const keep: Keep = async (text) => cleanText(redact(text, await scanSecrets(text)));

/** Adopts a market that DartLab's Forge published into an empty store: all of it, or nothing. */
export async function importMarket(options: ImportOptions): Promise<ImportReport> {
  const { folder, storage, settings, dryRun = false } = options;
  const listings = await readListings(folder);
  const { repository, warnings } = homeOf(listings, options);
  const tools = { rules: rulesFor(settings, repository.url), objects: new Objects(), keep };
  const adopted: Adopted[] = [];
  for (const listing of listings) {
    await assertHarmlessId(listing);
    adopted.push(await adoptListing(listing, tools));
  }
  const skills = adopted.map(importedSkill);

  await withStore(storage, { readOnly: dryRun }, async (store) => {
    if (store.manifest) throw notEmpty(store);
    if (dryRun) return;
    const records = new Map(adopted.map(({ record }) => [record.number, () => encodeRecord(record)]));
    const message = `Import the market that DartLab's Forge published\n\n${countsOf(skills)}`;
    const outcome = await store.commit(
      { repository, ...NEVER_SYNCED },
      { records, objects: tools.objects.added },
      message,
    );
    if (outcome === 'lost-race') throw notEmpty(store);
  });
  return {
    repository: repository.name,
    dryRun,
    skills,
    warnings: [...warnings, ...listings.flatMap(demotionOf)],
  };
}

const notEmpty = ({ description }: MarketStore): ForgeError =>
  new ForgeError(
    `The store (${description}) is not empty, and an import would overwrite its decisions. Name a new folder or branch. Nothing was imported.`,
  );

function homeOf(
  [first]: Listing[],
  { repository: named, serverUrl }: ImportOptions,
): { repository: Manifest['repository']; warnings: string[] } {
  const published = first && new URL(repositoryUrlOf(first.entry));
  const publishedName = published?.pathname.slice(1);
  const name = named ?? publishedName;
  if (!name)
    throw new UsageError('The market has no entry that names its repository. Add --repo OWNER/NAME.');
  const isRenamed = publishedName && foldName(publishedName) !== foldName(name);
  return {
    repository: { name, id: null, url: `${published?.origin ?? serverUrl}/${name}` },
    warnings: isRenamed
      ? [
          `The entries are of ${publishedName}. They are taken for the same discussions in ${name}, which is right only after a rename or a transfer.`,
        ]
      : [],
  };
}

/** An id is made from a title and can never change, so it cannot be redacted. */
async function assertHarmlessId({ entry: { id, discussionNumber } }: Listing): Promise<void> {
  if ((await keep(id)) === id) return;
  throw new ForgeError(
    `The id of discussion ${discussionNumber} holds a credential or a resident registration number. Remove its entry from the index, and the first sync gives it a new id. Nothing was imported.`,
  );
}

const demotionOf = ({ entry: { id, trustTier }, item }: Listing): string[] =>
  item || trustTier === 'marketDraft' || trustTier === 'blocked'
    ? []
    : [
        `${id} is listed as ${trustTier} but has no itemPath, so no accepted text is known. It is imported as a draft.`,
      ];
