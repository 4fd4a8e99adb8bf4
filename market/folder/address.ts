// The addresses of a skill's folder on GitHub, as people copy them from a browser.

export interface FolderAddress {
  /** OWNER/NAME. */
  repository: string;
  /**
   * The ref and then the path, decoded. A branch's name may hold slashes, so only the repository can tell where it
   * ends. The last may be the folder's SKILL.md. Empty for the root of the default branch.
   */
  names: string[];
}

/** Each costs a request. */
export const MAX_ADDRESS_NAMES = 24;

const RAW_HOST = 'raw.githubusercontent.com';
const REPOSITORY = /^[\w-]+\/(?!\.{1,2}$)[\w.-]+$/;
/** GitHub's own pages, which look like a repository's root. */
const NOT_AN_OWNER =
  /^(?:apps|collections|enterprises|features|marketplace|orgs|settings|sponsors|topics|user-attachments|users)$/i;

export const isFolderAddress = (address: string, serverUrl: string): boolean =>
  parseFolderAddress(address, serverUrl) !== null;

export function parseFolderAddress(address: string, serverUrl: string): FolderAddress | null {
  if (!URL.canParse(address)) return null;
  const url = new URL(address);
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) return null;
  const server = hostOf(new URL(serverUrl));
  const isRaw = server === 'github.com' && url.host === RAW_HOST;
  if (!isRaw && hostOf(url) !== server) return null;

  const [owner = '', name = '', ...rest] = namesIn(url.pathname);
  const repository = `${owner}/${name.replace(/\.git$/i, '')}`;
  if (!REPOSITORY.test(repository) || NOT_AN_OWNER.test(owner)) return null;
  const [view, ...names] = isRaw ? ['raw', ...rest] : rest;
  return showsFolder(view, names) && names.length <= MAX_ADDRESS_NAMES ? { repository, names } : null;
}

/** The address that always gives the same files. It is safe in a Markdown link. */
export const pinnedAddress = (
  serverUrl: string,
  repository: string,
  commit: string,
  path: string[],
): string => [serverUrl.replace(/\/$/, ''), repository, 'tree', commit, ...path.map(encodeName)].join('/');

const encodeName = (name: string): string =>
  encodeURIComponent(name).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

const hostOf = ({ host }: URL): string => host.replace(/^www\./, '');

/** None if it cannot be decoded, or if an encoded slash hides a step up, which would reach another API route. */
function namesIn(pathname: string): string[] {
  try {
    const names = decodeURIComponent(pathname).split('/').filter(Boolean);
    return names.includes('.') || names.includes('..') ? [] : names;
  } catch {
    return [];
  }
}

function showsFolder(view: string | undefined, names: string[]): boolean {
  if (view === 'tree') return names.length > 0;
  if (view === 'blob' || view === 'raw') return names.length > 1 && /^skill\.md$/i.test(names.at(-1) ?? '');
  return view === undefined;
}
