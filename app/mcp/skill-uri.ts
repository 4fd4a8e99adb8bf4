// skill://NAME/PATH, or with several markets skill://MARKET/NAME/PATH.
import { sha256 } from '../../contract/text.ts';
import type { Source } from '../lookup/sources.ts';

const SCHEME = 'skill://';

/** From where the market is, so that neither another market nor an outage changes what a URI means. */
function labelOf(market: string): string {
  const words = market.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return [...words.slice(-2), sha256(market).slice(0, 12)].join('-');
}

/** What stands before the name of each of the market's skills. */
export const prefixOf = (market: string, all: readonly Source[]): string =>
  all.length > 1 ? `${labelOf(market)}/` : '';

export const fileUri = (folder: string, path: string): string =>
  SCHEME + `${folder}/${path}`.split('/').map(encodeURIComponent).join('/');

function decoded(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return '';
  }
}

export function parseUri(
  uri: string,
  all: readonly Source[],
): { source: Source; name: string; path: string } | undefined {
  const text = decoded(uri);
  const startOf = ({ name }: Source): string => SCHEME + prefixOf(name, all);
  const source = all.find((each) => text.startsWith(startOf(each)));
  if (!source) return undefined;
  const [name = '', ...path] = text.slice(startOf(source).length).split('/');
  return { source, name, path: path.join('/') };
}
