// The markets that were named, and how each of them stands at this moment.
import { existsSync, realpathSync } from 'node:fs';
import { ForgeError, UsageError } from '../../contract/error.ts';
import type { Unavailable } from '../../contract/published/lookup.schema.ts';
import type { Language } from '../../contract/terms.ts';
import { originAt } from './location.ts';
import { READ_LIMITS } from './origin.ts';
import { Setback } from './setback.ts';
import { type MarketOptions, nameOf, type Opened, type Reading, type Source, watchMarket } from './source.ts';

export type { MarketOptions, Reading, Source } from './source.ts';

export interface Sources {
  all: Source[];
  /** Of the first market that could be read. */
  language: Language;
}

const realPlace = (name: string): string => (existsSync(name) ? realpathSync(name) : name);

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
function distinct<Value extends { digest: string }>({
  values,
  unavailable,
}: Gathered<Value>): Gathered<Value> {
  const isFirst = ({ digest }: Value, at: number): boolean =>
    values.findIndex((other) => other.digest === digest) === at;
  return { values: values.filter(isFirst), unavailable };
}

const nameOfSource = ({ name }: Source): string => name;

/** With their whole indexes. */
export const readAll = async (sources: readonly Source[]): Promise<Gathered<Reading>> =>
  distinct(await gather(sources, nameOfSource, (source) => source.read()));

/**
 * Answers from the markets as they stand. When a search file has gone, as after a deployment, it starts again from that
 * market's entry, and the second time from its whole index. A market that fails on the way is left out.
 */
export async function askMarkets<Answer>(
  sources: readonly Source[],
  ask: (markets: Gathered<Opened>) => Promise<Answer>,
): Promise<Answer> {
  const setbacks: Setback[] = [];
  async function open(source: Source): Promise<Opened> {
    const own = setbacks.filter(({ market }) => market === source.name);
    const failure = own.find(({ cause }) => cause);
    if (failure) throw failure.cause;
    return own.length > 1 ? source.read() : source.open(own.length > 0);
  }
  for (;;) {
    try {
      return await ask(distinct(await gather(sources, nameOfSource, open)));
    } catch (error) {
      if (!(error instanceof Setback)) throw error;
      setbacks.push(error);
    }
  }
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
  return { all, language: await askMarkets(all, async ({ values }) => (values[0] as Opened).view.language) };
}
