// What an installed SKILL.md says of itself. Anyone may have written it.
import { cleanText, foldName, sha256, toText } from '../../../contract/text.ts';
import { splitFrontMatter } from '../../folder/front-matter.ts';
import { asForNoSite, bodyHash, frontMatterHash, installedFrontMatter } from '../../publish/fingerprint.ts';

export interface Discussion {
  server: string;
  repository: string;
  number: number;
}

export interface Copy extends Discussion {
  id: string;
  name: string;
  /** As the front matter has it, and as the notice has it. */
  version: number | null;
  noticeVersion: number | null;
  /** The http(s) site that the notice names. */
  site: string | null;
  isFromGh: boolean;
  /** A market knows its SKILL.md by one of these. */
  bodyHashes: string[];
  frontMatterHash: string;
}

const DISCUSSION = /^(https?:\/\/\S+?)\/([\w-]+\/(?!\.\.?\/)[\w.-]+)\/discussions\/([1-9]\d{0,9})\/?$/i;
const MAX_ADDRESS_LENGTH = 2000;
/** The notice comes before the author's text, so the first address and the first number are ours. */
const FIRST_ADDRESS = /<(https?:\/\/[^\s<>]{1,2000})>/i;
const STATUS_PATH = /(?<=\/)(?:status|items)\/[^/]+\.json$/;
const METADATA_BLOCK = /^metadata:.*(?:\n[ \t].*)*/m;
const NOTICE_VERSION = /^[>-] [^\n\d]{0,80}(\d{1,9})\b.{0,80}`(?:market|builtin)[A-Z]/m;

export function discussionAt(url: string): Discussion | null {
  const [, server, repository, number] = (url.length <= MAX_ADDRESS_LENGTH && DISCUSSION.exec(url)) || [];
  return server && repository ? { server, repository, number: Number(number) } : null;
}

const versionIn = (text = ''): number | null => (/^\d{1,9}$/.test(text) ? Number(text) : null);

/** Front matter that an edit has broken is read line by line, so that it hides no recall. */
function metadataOf(yaml: string): Record<string, unknown> {
  const front = installedFrontMatter(yaml);
  if (front) return { ...Object(front.values.metadata), name: front.values.name };
  const ours = METADATA_BLOCK.exec(yaml)?.[0] ?? '';
  const lines = `${yaml}\n${ours}`.matchAll(/^[ \t]*([\w-]+): +["']?([^\s"']+)/gm);
  return Object.fromEntries([...lines].map(([, key, value]) => [key, value]));
}

/** Null for a skill that is no market's. */
export function readCopy(skillFile: string): Copy | null {
  const parts = splitFrontMatter(cleanText(skillFile));
  if (!parts?.yaml.includes('sourceUrl')) return null;
  const metadata = metadataOf(parts.yaml);
  const text = (key: string): string => {
    const value = metadata[key];
    return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  };
  const discussion = discussionAt(text('sourceUrl'));
  const noticeVersion = versionIn(NOTICE_VERSION.exec(parts.body)?.[1]);
  if (!discussion || !(text('id').startsWith('market.') || text('trustTier') || noticeVersion)) return null;
  // An author's own copy may have come through `gh`, from elsewhere.
  const isOfOtherRepository =
    text('github-repo') !== '' && !foldName(text('github-repo')).endsWith(foldName(discussion.repository));
  const address = FIRST_ADDRESS.exec(parts.body)?.[1] ?? '';
  return {
    ...discussion,
    id: text('id'),
    name: text('name'),
    version: versionIn(text('version')),
    noticeVersion,
    site: STATUS_PATH.test(address) ? address.replace(STATUS_PATH, '') : null,
    isFromGh: Object.keys(metadata).some((key) => key.startsWith('github-')) && !isOfOtherRepository,
    bodyHashes: [skillFile, asForNoSite(skillFile, text('sourceUrl'))].map(bodyHash),
    frontMatterHash: frontMatterHash(skillFile),
  };
}

/** A file's hash, and those that it had before git or an editor changed its line ends or added a BOM. */
export function fileHashes(bytes: Uint8Array): string[] {
  const text = bytes.includes(0) ? null : toText(bytes);
  if (text === null || text.includes('\uFFFD')) return [sha256(bytes)];
  const unix = text.replaceAll('\r\n', '\n');
  const forms = [...new Set([text, unix, unix.replaceAll('\n', '\r\n')])];
  return [bytes, ...forms.flatMap((form) => [form, `\uFEFF${form}`])].map(sha256);
}
