// GitHub keeps an upload's name in the link's text and mangles it in the address:
// `한글.pack.md` may be served as `pack.md` or `default.md`, `a.pack (1).md` as `a.pack.1.md`.

export interface Upload {
  url: string;
  fileName: string;
}

const MAX_NAME_LENGTH = 255;
const ATTACHMENT_PATH = /^\/(?:user-attachments|[\w.-]+\/[\w.-]+)\/files\/\d+\/[^/]+$/;
const ADDRESS = /https?:\/\/[^\s<>()"'\]]{1,2000}/gi;
const LINK_TEXT = /\[((?:[^[\]]|\[[^[\]]*\])*)\]\(\s*<?$/;
const PACK_NAME = /(?:^|\.)pack(?:\s?\(\d+\)|\.\d+)?\.md(?:\.txt)?$/i;

export function isAttachment(address: string, serverUrl: string): boolean {
  if (!URL.canParse(address)) return false;
  const { origin, username, password, pathname } = new URL(address);
  return origin === new URL(serverUrl).origin && !username && !password && ATTACHMENT_PATH.test(pathname);
}

const nameInAddress = (url: string): string => new URL(url).pathname.split('/').at(-1) ?? '';

const namesOf = ({ url, fileName }: Upload): string[] => [fileName, nameInAddress(url)];

export const isNamedAsPack = (upload: Upload): boolean =>
  namesOf(upload).some((name) => PACK_NAME.test(name));

/** A line that only attaches a Pack, as GitHub writes it for a dropped file. It says nothing about the skill. */
export const onlyAttachesPack = (line: string, serverUrl: string): boolean =>
  /^(?:\[(?:(?!\]\().)*\]\([^\s()]+\)|https?:\S+)$/.test(line.trim()) &&
  uploadsIn(line, serverUrl).some(isNamedAsPack);

/** Without the punctuation that ends a sentence. */
export const addressesIn = (line: string): { url: string; index: number }[] =>
  [...line.matchAll(ADDRESS)].map(({ 0: found, index }) => ({
    url: found.replace(/(?<![.,;:!?*_])[.,;:!?*_]+$/, ''),
    index,
  }));

export const attachmentsIn = (line: string, serverUrl: string): Upload[] =>
  addressesIn(line).flatMap(({ url, index }) => {
    if (!isAttachment(url, serverUrl)) return [];
    const linkText = LINK_TEXT.exec(line.slice(Math.max(0, index - MAX_NAME_LENGTH), index))?.[1];
    const name = linkText?.replace(/\\(?=\p{P})/gu, '').trim();
    return { url, fileName: (name || nameInAddress(url)).normalize('NFC') };
  });

/** The attachments that could be Packs. Any Markdown file could. */
export const uploadsIn = (line: string, serverUrl: string): Upload[] =>
  attachmentsIn(line, serverUrl).filter(
    (upload) => isNamedAsPack(upload) || namesOf(upload).some((name) => /\.md$/i.test(name)),
  );
