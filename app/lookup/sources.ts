// The markets that were named, and how each of them stands at this moment.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ForgeError, UsageError } from '../../contract/error.ts';
import type { Unavailable } from '../../contract/published/lookup.schema.ts';
import { PATHS } from '../../contract/published/publication.ts';
import type { Catalog } from '../../contract/settings/catalog.ts';
import type { Language } from '../../contract/terms.ts';
import { readCatalog, readIndex } from '../../market/lookup/read.ts';
import { type MarketView, viewOf } from '../../market/lookup/view.ts';
import { originAt } from './location.ts';
import { type Origin, READ_LIMITS, type ReadLimits } from './origin.ts';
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
export interface Reading {
  origin: Origin;
  view: MarketView;
  index: Uint8Array;
}

export interface Source {
  /** Its address or whole path. Never what the market calls itself, as it could claim another's name. */
  name: string;
  read(): Promise<Reading>;
}

export interface Sources {
  all: Source[];
  /** Of the first market that could be read. */
  language: Language;
}

const nameOf = (origin: Origin): string => origin.url ?? resolve(dirname(origin.locate(PATHS.index)));
const realPlace = (name: string): string => (existsSync(name) ? realpathSync(name) : name);

function watchMarket(origin: Origin, options: MarketOptions): Source {
  const name = nameOf(origin);
  const place = { name, url: origin.url, root: origin.url ?? pathToFileURL(name).href };
  const indexFile = watchFile(origin, PATHS.index);
  const catalogFile = options.catalog ? undefined : watchFile(origin, PATHS.catalog);
  let last: (Reading & { catalog: Uint8Array | null | undefined }) | undefined;
  async function refresh(): Promise<Reading> {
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
      last = { origin, index, catalog, view: viewOf(published, builtins ?? [], place, options.language) };
    }
    return last;
  }
  if (!options.oneShot) return { name, read: refresh };
  const once = refresh();
  return { name, read: () => once };
}

export interface Gathered<Value> {
  values: Value[];
  unavailable: Unavailable[];
}

/** Asks every market at once. One that fails is reported, and it is an error only if all do. */
export async function gather<Asked, Value>(
  markets: readonly Asked[],
  nameOfMarket: (market: Asked) => string,
  ask: (market: Asked) => Promise<Value>,
  earlier: readonly Unavailable[] = [],
): Promise<Gathered<Value>> {
  const values: Value[] = [];
  const unavailable = [...earlier];
  for (const [at, answer] of (await Promise.allSettled(markets.map(ask))).entries()) {
    if (answer.status === 'fulfilled') values.push(answer.value);
    else if (!(answer.reason instanceof ForgeError)) throw answer.reason;
    else unavailable.push({ market: nameOfMarket(markets[at] as Asked), error: answer.reason.message });
  }
  if (values.length > 0) return { values, unavailable };
  const errors = unavailable.map(({ error }) => error);
  throw new ForgeError(
    [...(errors.length > 1 ? ['None of the markets can be read.'] : []), ...errors].join('\n'),
  );
}

/** A folder and the site that serves it have one index, and count once. */
export async function readAll(sources: readonly Source[]): Promise<Gathered<Reading>> {
  const { values, unavailable } = await gather(
    sources,
    ({ name }) => name,
    (source) => source.read(),
  );
  const isFirst = ({ index }: Reading, at: number): boolean =>
    !values.slice(0, at).some((other) => Buffer.compare(other.index, index) === 0);
  return { values: values.filter(isFirst), unavailable };
}

/** Only one that the user opened: an agent cannot send look-up anywhere else. */
export function sourceNamed({ all }: Sources, location: string): Source {
  const wanted = realPlace(nameOf(originAt(location, READ_LIMITS)));
  const source = all.find(({ name }) => realPlace(name) === wanted);
  if (source) return source;
  throw new UsageError(`That market is not open. Name one of: ${all.map(({ name }) => name).join(', ')}`);
}

export async function openSources(
  locations: string | readonly string[],
  options: MarketOptions = {},
): Promise<Sources> {
  const origins = [locations].flat().map((each) => originAt(each, { ...READ_LIMITS, ...options.limits }));
  if (origins.length === 0) throw new UsageError('Name at least one market.');
  const places = origins.map((origin) => realPlace(nameOf(origin)));
  const all = origins
    .filter((_, at) => places.indexOf(places[at] as string) === at)
    .map((origin) => watchMarket(origin, options));
  const { values } = await readAll(all);
  return { all, language: (values[0] as Reading).view.language };
}
