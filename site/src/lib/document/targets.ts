// Where a link in a skill's text may lead: to http(s), to a file of the skill, or to a heading.
import { foldName } from '../../../../contract/text.ts';
import { percentDecoded } from '../../../../market/text/address.ts';
import { outside } from '../links.ts';

export interface Place {
  /** Of the file that is shown. */
  path: string;
  /** The page of each of the skill's files, by its path. */
  pages: ReadonlyMap<string, string>;
}

const ROOT = 'skill://folder/';
/** How clients name the skill's own folder. */
const FOLDER_VARIABLE = /^(?:\$\{?\w*SKILL\w*\}?|\{baseDir\})\//;

/** As GitHub names a heading, under a prefix that keeps it apart from the page's own ids. */
export const headingId = (heading: string): string =>
  `doc-${foldName(heading)
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')}`;

export function pageOfFile(address: string, { path, pages }: Place): string | undefined {
  const base = ROOT + path.split('/').map(encodeURIComponent).join('/');
  const relative = address.replace(FOLDER_VARIABLE, '/').replaceAll('\\', '/');
  if (/^[#?]|^$/.test(relative) || !URL.canParse(relative, base)) return undefined;
  const { href, pathname } = new URL(relative, base);
  return href.startsWith(ROOT) ? pages.get(percentDecoded(pathname.slice(1)).normalize('NFC')) : undefined;
}

/** `shown` is what must be shown beside the link's words, since an agent reads all of an address. */
export type Target = { href: string; host?: string; shown: string } | null;

/** The host comes first, whatever the address puts before it. */
function fromHost(address: string, host: string): string {
  const rest = address.replace(/^https?:\/\/|\/$/gi, '');
  return rest.split(/[/?#]/, 1)[0]?.toLowerCase() === host ? rest : `${host}: ${address}`;
}

export function targetOf(address: string, place: Place, headings: ReadonlySet<string>): Target {
  const url = outside(address);
  if (url) {
    const { host } = new URL(url);
    return { href: url, host, shown: fromHost(address, host) };
  }
  if (address.startsWith('#')) {
    const name = percentDecoded(address.slice(1));
    const heading = headingId(name);
    const shown = heading.endsWith(foldName(name)) ? '' : address;
    return headings.has(heading) ? { href: `#${encodeURIComponent(heading)}`, shown } : null;
  }
  const href = pageOfFile(address, place);
  return href ? { href, shown: address.replace(/^\.\//, '') } : null;
}
