// Where a link in a skill's text may lead: to http(s), to a file of the skill, or to a heading.
import { foldName } from '../../../../contract/text.ts';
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

const decoded = (text: string): string =>
  new URLSearchParams(`p=${text.replace(/[+&]/g, encodeURIComponent)}`).get('p') ?? text;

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
  return href.startsWith(ROOT) ? pages.get(decoded(pathname.slice(1)).normalize('NFC')) : undefined;
}

export type Target = { href: string; host?: string } | null;

export function targetOf(address: string, place: Place, headings: ReadonlySet<string>): Target {
  const url = outside(address);
  if (url) return { href: url, host: new URL(url).host };
  const heading = address.startsWith('#') && headingId(decoded(address.slice(1)));
  if (heading) return headings.has(heading) ? { href: `#${encodeURIComponent(heading)}` } : null;
  const href = pageOfFile(address, place);
  return href ? { href } : null;
}
