import { Ajv } from 'ajv';
import { ForgeError } from '../../contract/error.ts';
import { MarketGraph, MarketIndex } from '../../contract/published/market.schema.ts';
import { PATHS, type Publication } from '../../contract/published/publication.ts';
import { toText } from '../../contract/text.ts';
import { originAt } from './location.ts';
import { type Origin, READ_LIMITS } from './origin.ts';

const ajv = new Ajv();

function parseOrNull(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(toText(bytes));
  } catch {
    return null;
  }
}

async function readPublished<Value>(origin: Origin, path: string, schema: object): Promise<Value> {
  const file = await origin.read(path);
  const where = origin.locate(path);
  if (!file) {
    throw new ForgeError(
      `There is no skill market here: ${where} was not found. Name a market's site, or the folder that "skill-market build" wrote.`,
    );
  }
  const value = parseOrNull(file.bytes);
  if (ajv.validate<Value>(schema, value)) return value;
  throw new ForgeError(
    `${where} is not as this Forge publishes it (${ajv.errorsText(ajv.errors, { dataVar: path })}). Publish the market again or, if another Forge made it, run \`skill-market import\` first.`,
  );
}

/** Triage needs every field, so it asks more of a market than look-up does. */
export async function loadPublished(location: string): Promise<Pick<Publication, 'index' | 'graph'>> {
  const origin = originAt(location, READ_LIMITS);
  return {
    index: await readPublished<MarketIndex>(origin, PATHS.index, MarketIndex),
    graph: await readPublished<MarketGraph>(origin, PATHS.graph, MarketGraph),
  };
}
