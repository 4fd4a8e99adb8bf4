// The files that a market's index leads to, each checked.
import { ForgeError } from '../../contract/error.ts';
import { skillFileOf } from '../../contract/package.ts';
import { PATHS } from '../../contract/published/publication.ts';
import type { ReadableStatus } from '../../contract/published/readable.schema.ts';
import { readDocument, readSearch, readSnapshot, readStatus } from '../../market/lookup/read.ts';
import type { SnapshotPlace } from '../../market/lookup/resolve.ts';
import type { Skill } from '../../market/lookup/skill.ts';
import type { DocumentWords } from '../../market/lookup/stock.ts';
import type { MarketHead, MarketView } from '../../market/lookup/view.ts';
import type { Origin } from './origin.ts';

export async function readNamed(origin: Origin, path: string): Promise<Uint8Array> {
  const file = await origin.read(path);
  if (file) return file.bytes;
  throw new ForgeError(
    `The market's index names ${origin.locate(path)}, which is missing. Ask its maintainers to publish it again.`,
  );
}

export const loadSnapshot = async (origin: Origin, id: string, place: SnapshotPlace): Promise<Skill> =>
  readSnapshot(await readNamed(origin, place.path), id, place, origin.locate(place.path));

export async function loadDocument(origin: Origin, { id, version, files }: Skill): Promise<string | null> {
  const file = skillFileOf(files);
  if (!file || version === null) return null;
  const path = PATHS.document(id, version);
  return readDocument(await readNamed(origin, path), file.sha256, origin.locate(path));
}

/** A market with no whole skill need not have the file. */
export async function loadWords(origin: Origin, view: MarketView): Promise<DocumentWords> {
  const file = view.skills.some(({ files }) => files.length > 0) && (await origin.read(PATHS.search));
  return file ? readSearch(file.bytes, origin.locate(PATHS.search)) : {};
}

export async function loadStatus(
  origin: Origin,
  view: MarketHead,
  number: number,
): Promise<ReadableStatus | null> {
  const file = view.hasStatuses && (await origin.read(PATHS.status(number)));
  return file ? readStatus(file.bytes, origin.locate(PATHS.status(number))) : null;
}
