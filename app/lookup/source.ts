// One market, and how it stands at this moment.
import { createHash } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ForgeError } from '../../contract/error.ts';
import { PATHS, SEARCH_PATHS } from '../../contract/published/publication.ts';
import type { ReadableIndex } from '../../contract/published/readable.schema.ts';
import type { Catalog } from '../../contract/settings/catalog.ts';
import type { Language } from '../../contract/terms.ts';
import { readCatalog, readIndex } from '../../market/lookup/read.ts';
import type { Skill } from '../../market/lookup/skill.ts';
import { type Stock, stockOfWholeIndex } from '../../market/lookup/stock.ts';
import { type MarketHead, type MarketView, viewOf } from '../../market/lookup/view.ts';
import { loadWords } from './load.ts';
import { asMissing, type Origin, type ReadLimits } from './origin.ts';
import { openSearchFiles, readSearchEntry } from './search-files.ts';
import { blaming } from './setback.ts';
import { watchFile } from './watch.ts';

export interface MarketOptions {
  /** Used in place of the catalogue that each market publishes. */
  catalog?: Catalog | null | undefined;
  /** Of rules and notices. By default the market's own, or English. */
  language?: Language | undefined;
  /** For a single question: read the market once, and never check it for changes. */
  oneShot?: boolean;
  limits?: Partial<ReadLimits>;
}

/** The very same object for as long as the market is unchanged. */
export interface Opened {
  origin: Origin;
  view: MarketHead;
  /** The sha256 of its index. */
  digest: string;
  stock(): Promise<Stock>;
  /** Null if only the whole index can tell. */
  skillNumbered(number: number): Promise<Skill | null>;
  whole(): Promise<Reading>;
}

/** A market whose whole index was read. */
export interface Reading extends Opened {
  view: MarketView;
}

export interface Source {
  /** Its address or whole path. Never what the market calls itself, as it could claim another's name. */
  name: string;
  /** By its search files if it has any that can be used, or else as `read`. `afresh` overrules `oneShot`. */
  open(afresh: boolean): Promise<Opened>;
  read(): Promise<Reading>;
}

type Bytes = Uint8Array | null;

export const nameOf = (origin: Origin): string => origin.url ?? resolve(dirname(origin.locate(PATHS.index)));

/** Works a value out again only when one of its arguments is another object than the last time. */
function whileSame<Given extends unknown[], Value>(make: (...given: Given) => Value): typeof make {
  let last: { given: Given; value: Value } | undefined;
  return (...given) => {
    if (!last || last.given.some((each, at) => each !== given[at])) last = { given, value: make(...given) };
    return last.value;
  };
}

export function watchMarket(origin: Origin, options: MarketOptions): Source {
  const name = nameOf(origin);
  const place = { name, url: origin.url, root: origin.url ?? pathToFileURL(name).href };
  const watch = (path: string): ReturnType<typeof watchFile> => watchFile(origin, path, options.oneShot);
  const [indexFile, entryFile] = [watch(PATHS.index), watch(SEARCH_PATHS.entry)];
  const catalogFile = options.catalog ? async (): Promise<Bytes> => null : watch(PATHS.catalog);
  const digestOf = whileSame((index: Uint8Array) => createHash('sha256').update(index).digest('hex'));

  function viewWith(index: ReadableIndex, catalog: Bytes): MarketView {
    const builtins = catalog ? readCatalog(catalog, origin.locate(PATHS.catalog)) : options.catalog?.skills;
    return viewOf(index, builtins ?? [], place, options.language);
  }

  /** Asked for beside another file, whose failure is the one to report. */
  function askForCatalog(afresh = false): Promise<Bytes> {
    const catalog = catalogFile(afresh);
    catalog.catch(() => {});
    return catalog;
  }

  const fromIndex = whileSame((index: Uint8Array, catalog: Bytes): Reading => {
    const view = viewWith(readIndex(index, origin.locate(PATHS.index)), catalog);
    let stock: Stock | undefined;
    const reading: Reading = {
      origin,
      view,
      digest: digestOf(index),
      async stock() {
        stock ??= stockOfWholeIndex(view, await blaming(name, loadWords(origin, view)));
        return stock;
      },
      skillNumbered: async () => null,
      whole: async () => reading,
    };
    return reading;
  });

  async function read(catalog = askForCatalog()): Promise<Reading> {
    const index = await indexFile();
    if (index) return fromIndex(index, await catalog);
    throw new ForgeError(
      `There is no skill market here: ${origin.locate(PATHS.index)} was not found. Name a market's site, or the folder that "skill-market build" wrote.`,
    );
  }

  const fromEntry = whileSame((bytes: Uint8Array, catalog: Bytes): Opened | null => {
    const entry = readSearchEntry(bytes);
    if (!entry) return null;
    const view = viewWith({ meta: entry.meta, skills: [] }, catalog);
    const { stock, skillNumbered } = openSearchFiles(origin, entry, view);
    return { origin, view, digest: entry.indexDigest, stock: async () => stock, skillNumbered, whole: read };
  });

  /** In a folder it costs little to make sure that nothing else has rewritten the index. */
  async function isCurrent({ digest }: Opened): Promise<boolean> {
    if (origin.url) return true;
    const index = await indexFile();
    return index !== null && digestOf(index) === digest;
  }

  async function open(afresh: boolean): Promise<Opened> {
    const catalog = askForCatalog(afresh);
    const entry = await entryFile(afresh).catch(asMissing);
    const opened = entry && fromEntry(entry, await catalog);
    return opened && (await isCurrent(opened)) ? opened : read(catalog);
  }

  return { name, open, read };
}
