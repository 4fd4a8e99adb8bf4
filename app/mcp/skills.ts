// The Skills extension. Every request reads the index anew, so what is kept here can never outlive a block.
import { isUtf8 } from 'node:buffer';
import { ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import {
  type Skill as Listing,
  SkillCatalogError,
  type SkillSource,
  skillEntry,
} from '@modelcontextprotocol/server/ext/skills';
import pLimit from 'p-limit';
import { ForgeError } from '../../contract/error.ts';
import { pick } from '../../contract/fields.ts';
import { SKILL_FILE, skillFileOf } from '../../contract/package.ts';
import { isWithinDoors } from '../../market/lookup/find.ts';
import { summarize } from '../../market/lookup/present.ts';
import { accessIn } from '../../market/lookup/view.ts';
import { oneLine } from '../../market/text/one-line.ts';
import { type FrozenEntry, type FrozenFolder, frozenFolders, isFrozen } from '../lookup/frozen.ts';
import { type Reading, readAll, type Sources } from '../lookup/sources.ts';
import { fileUri, parseUri, prefixOf } from './skill-uri.ts';

export const SKILLS_PER_PAGE = 200;
const PARALLEL_READS = 8;
const CURSOR = 'after:';

interface Offer {
  reading: Reading;
  entry: FrozenEntry;
  /** The part of its URIs before a file's path. */
  folder: string;
}

interface Opened {
  listing: Listing;
  frozen: FrozenFolder;
}

const warn = (message: string): void => console.warn(oneLine(message));

/** The frozen notice cannot tell what has happened since. */
const standingOf = ({ entry, reading }: Offer): object =>
  pick(summarize(entry, reading.view), [
    'market',
    'id',
    'version',
    'trustTier',
    'use',
    'status',
    'successor',
    'statusUrl',
    'notices',
  ]);

/** An entry must hold the whole front matter, so it costs the SKILL.md, but no other file. */
async function listingOf({ folder }: Offer, frozen: FrozenFolder): Promise<Listing | undefined> {
  const document = skillFileOf(frozen.files);
  if (!document) return undefined;
  const { frontmatter } = await skillEntry(folder, { [SKILL_FILE]: await frozen.read(document) });
  const resources = frozen.files.map(({ path, sha256, bytes }) => ({
    uri: fileUri(folder, path),
    digest: `sha256:${sha256}`,
    size: bytes,
  }));
  return { uri: fileUri(folder, SKILL_FILE), frontmatter, resources };
}

/** `doors` narrows the list, as it does a search. */
export function skillSource({ all }: Sources, doors: readonly string[] | undefined): SkillSource {
  const frozenFolder = frozenFolders();
  const opened = new Map<string, Opened & { key: string }>();

  const offersIn = (reading: Reading): Offer[] => {
    const prefix = prefixOf(reading.view.name, all);
    return reading.view.skills
      .filter(isFrozen)
      .map((entry) => ({ reading, entry, folder: prefix + entry.name }));
  };

  async function open(offer: Offer): Promise<Opened | undefined> {
    const key = `${offer.entry.digest} ${offer.entry.trustTier}`;
    const known = opened.get(offer.folder);
    if (known?.key === key) return (await known.frozen.isWhole()) ? known : undefined;
    const frozen = await frozenFolder(offer.reading.origin, offer.entry);
    const listing = frozen && (await frozen.isWhole()) && (await listingOf(offer, frozen));
    if (!listing) return undefined;
    opened.set(offer.folder, { key, listing, frozen });
    return { listing, frozen };
  }

  async function entryOf(offer: Offer, more: object = {}): Promise<Listing | undefined> {
    const { listing } = (await open(offer)) ?? {};
    return listing && { ...listing, _meta: { 'skill-market/standing': standingOf(offer), ...more } };
  }

  async function offerAt(uri: string): Promise<{ offer: Offer; path: string } | undefined> {
    const wanted = parseUri(uri, all);
    const offer =
      wanted && offersIn(await wanted.source.read()).find(({ entry }) => entry.name === wanted.name);
    return offer && { offer, path: wanted.path };
  }

  return {
    async list({ cursor = CURSOR }) {
      if (!cursor.startsWith(CURSOR))
        throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'Invalid cursor');
      const { values, unavailable } = await readAll(all);
      for (const { error } of unavailable) warn(error);
      // The extension gives a listing no place of its own for this.
      const outage = unavailable.length > 0 ? { 'skill-market/unavailable': unavailable } : {};
      const after = cursor.slice(CURSOR.length);
      const rest = values
        .flatMap(offersIn)
        .filter(({ folder }) => folder > after)
        .filter(({ entry, reading }) => !doors || isWithinDoors(accessIn(reading.view, entry), doors))
        .sort((a, b) => (a.folder < b.folder ? -1 : 1));
      const page = rest.slice(0, SKILLS_PER_PAGE);
      const entries = await pLimit(PARALLEL_READS).map(page, (offer) =>
        entryOf(offer, outage).catch((error: Error) => {
          if (!(error instanceof ForgeError || error instanceof SkillCatalogError)) throw error;
          warn(`${offer.folder} is not listed: ${error.message}`);
        }),
      );
      return {
        skills: entries.flatMap((entry) => entry || []),
        ...(rest.length > page.length && { nextCursor: CURSOR + page.at(-1)?.folder }),
      };
    },

    async get(uri) {
      const found = await offerAt(uri);
      return found?.path === SKILL_FILE ? entryOf(found.offer) : undefined;
    },

    async read(uri) {
      const found = await offerAt(uri);
      const { frozen } = (found && (await open(found.offer))) ?? {};
      const file = frozen?.files.find(({ path }) => path === found?.path);
      if (!frozen || !file) return undefined;
      const bytes = await frozen.read(file);
      if (!isUtf8(bytes)) return { bytes, mimeType: 'application/octet-stream' };
      const mimeType = file.path.endsWith('.md') ? 'text/markdown' : 'text/plain';
      return { text: Buffer.from(bytes).toString(), mimeType };
    },
  };
}
