import { ForgeError } from '../../contract/error.ts';
import { skillFileOf } from '../../contract/package.ts';
import type { Found, ShownSkill } from '../../contract/published/lookup.schema.ts';
import { PATHS } from '../../contract/published/publication.ts';
import type { Catalog } from '../../contract/settings/catalog.ts';
import type { Language } from '../../contract/terms.ts';
import {
  checkQuery,
  createFinder,
  type DocumentWords,
  type Finder,
  type FindOptions,
} from '../../market/lookup/find.ts';
import { detail } from '../../market/lookup/present.ts';
import { readCatalog, readDocument, readIndex, readSearch, readSnapshot } from '../../market/lookup/read.ts';
import { resolveSkill, type SnapshotPlace } from '../../market/lookup/resolve.ts';
import type { Skill } from '../../market/lookup/skill.ts';
import { type MarketView, viewOf } from '../../market/lookup/view.ts';
import { originAt } from './location.ts';
import { type Origin, READ_LIMITS, type ReadLimits } from './origin.ts';
import { watchFile } from './watch.ts';

export type { Found, ShownSkill } from '../../contract/published/lookup.schema.ts';
export type { FindOptions } from '../../market/lookup/find.ts';

export interface MarketOptions {
  /** Used in place of the catalogue that the market publishes. */
  catalog?: Catalog | null | undefined;
  /** Of rules and notices. By default the market's own, or English. */
  language?: Language | undefined;
  /** For a single question: read the market once, and never check it for changes. */
  oneShot?: boolean;
  limits?: Partial<ReadLimits>;
}

/** Every call first checks that the market is unchanged, so a skill that was since blocked is never served. */
export interface Market {
  language: Language;
  search(query: string, options?: FindOptions): Promise<Found>;
  /** By id, ASCII name or discussion number, with `@N` for a version. A snapshot's digest is checked. */
  show(reference: string): Promise<ShownSkill>;
}

function watchMarket(origin: Origin, options: MarketOptions): () => Promise<MarketView> {
  const indexFile = watchFile(origin, PATHS.index);
  const catalogFile = options.catalog ? undefined : watchFile(origin, PATHS.catalog);
  let last: { index: Uint8Array; catalog: Uint8Array | null | undefined; view: MarketView } | undefined;
  return async () => {
    const index = await indexFile();
    if (!index) {
      throw new ForgeError(
        `There is no skill market here: ${origin.locate(PATHS.index)} was not found. Name a market's site, or the folder that "skill-market build" wrote.`,
      );
    }
    const catalog = await catalogFile?.();
    if (last?.index !== index || last.catalog !== catalog) {
      const published = readIndex(index, origin.locate(PATHS.index));
      const builtins = catalog ? readCatalog(catalog, origin.locate(PATHS.catalog)) : options.catalog?.skills;
      last = { index, catalog, view: viewOf(published, builtins ?? [], options.language) };
    }
    return last.view;
  };
}

async function readNamed(origin: Origin, path: string): Promise<Uint8Array> {
  const file = await origin.read(path);
  if (file) return file.bytes;
  throw new ForgeError(
    `The market's index names ${origin.locate(path)}, which is missing. Ask its maintainers to publish it again.`,
  );
}

const loadSnapshot = async (origin: Origin, id: string, place: SnapshotPlace): Promise<Skill> =>
  readSnapshot(await readNamed(origin, place.path), id, place, origin.locate(place.path));

async function loadDocument(origin: Origin, { id, version, files }: Skill): Promise<string | null> {
  const file = skillFileOf(files);
  if (!file || version === null) return null;
  const path = PATHS.document(id, version);
  return readDocument(await readNamed(origin, path), file.sha256, origin.locate(path));
}

/** A market with no whole skill need not have the file. */
async function loadWords(origin: Origin, { skills }: MarketView): Promise<DocumentWords> {
  const file =
    skills.some(({ version, files }) => version && files.length > 0) && (await origin.read(PATHS.search));
  return file ? readSearch(file.bytes, origin.locate(PATHS.search)) : {};
}

/** Opens the market in a folder or at a URL. Throws a ForgeError if there is none. */
export async function openMarket(location: string, options: MarketOptions = {}): Promise<Market> {
  const origin = originAt(location, { ...READ_LIMITS, ...options.limits });
  const refresh = watchMarket(origin, options);
  const opened = await refresh();
  const current = options.oneShot ? async (): Promise<MarketView> => opened : refresh;
  const finders = new WeakMap<MarketView, Finder>();
  return {
    language: opened.language,
    async search(query, findOptions = {}) {
      checkQuery(query, findOptions);
      const view = await current();
      const find = finders.get(view) ?? createFinder(view, () => loadWords(origin, view));
      finders.set(view, find);
      return find(query, findOptions);
    },
    async show(reference) {
      const view = await current();
      const resolved = resolveSkill(reference, view);
      if ('builtin' in resolved) return { kind: 'builtin', ...resolved.builtin };
      const { entry, place, pinned } = resolved;
      const content = place ? await loadSnapshot(origin, entry.id, place) : entry;
      const document = place && (await loadDocument(origin, content));
      const siteUrl = origin.url ?? view.meta.siteUrl ?? null;
      return detail({ entry, content, document, digest: place?.digest ?? null, pinned }, view, siteUrl);
    },
  };
}
