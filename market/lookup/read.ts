// A market's files, checked. `where` names the file in an error.

import { ForgeError } from '../../contract/error.ts';
import type { ReadableIndex, ReadableStatus } from '../../contract/published/readable.schema.ts';
import {
  isReadableCatalog,
  isReadableIndex,
  isReadableSearch,
  isReadableSkill,
  isReadableStatus,
} from '../../contract/published/readable.validators.ts';
import type { CatalogEntry } from '../../contract/settings/catalog.ts';
import { sha256, toText } from '../../contract/text.ts';
import { oneLine } from '../text/one-line.ts';
import type { SnapshotPlace } from './resolve.ts';
import { type Skill, toSkill } from './skill.ts';

type Check<T> = ((value: unknown) => value is T) & Pick<typeof isReadableIndex, 'errors'>;

function parse<T>(bytes: Uint8Array, isValid: Check<T>, where: string, what: string): T {
  const refusal = (cause: string): ForgeError =>
    new ForgeError(
      `${where} is not ${what}: ${cause}. Check the market's address, or upgrade skill-market if the market is newer.`,
    );
  let value: unknown;
  try {
    value = JSON.parse(toText(bytes));
  } catch {
    throw refusal('it is not JSON');
  }
  if (isValid(value)) return value;
  const [fault] = isValid.errors ?? [];
  throw refusal(oneLine(`${fault?.instancePath || 'it'} ${fault?.message}`));
}

export const readIndex = (bytes: Uint8Array, where: string): ReadableIndex =>
  parse(bytes, isReadableIndex, where, "a skill market's index");

export const readCatalog = (bytes: Uint8Array, where: string): CatalogEntry[] =>
  parse(bytes, isReadableCatalog, where, "a skill market's catalogue").skills;

export const readSearch = (bytes: Uint8Array, where: string): Record<string, string> =>
  parse(bytes, isReadableSearch, where, "a skill market's search file").words;

export const readStatus = (bytes: Uint8Array, where: string): ReadableStatus =>
  parse(bytes, isReadableStatus, where, "a skill's status");

const damage = (where: string, cause: string): ForgeError =>
  new ForgeError(`${where} ${cause}. Do not use it; ask the market's maintainers to publish it again.`);

export function checkFile(bytes: Uint8Array, digest: string, where: string): Uint8Array {
  if (sha256(bytes) === digest) return bytes;
  throw damage(where, `does not match its digest (sha256 ${sha256(bytes)}, but its snapshot says ${digest})`);
}

export const readDocument = (bytes: Uint8Array, digest: string, where: string): string =>
  toText(checkFile(bytes, digest, where));

export function readSnapshot(bytes: Uint8Array, id: string, place: SnapshotPlace, where: string): Skill {
  if (place.digest !== null && sha256(bytes) !== place.digest) {
    throw damage(
      where,
      `does not match its digest (sha256 ${sha256(bytes)}, but the index says ${place.digest})`,
    );
  }
  const snapshot = toSkill(parse(bytes, isReadableSkill, where, 'a skill snapshot'));
  const isAccepted = snapshot.trustTier !== 'blocked' && snapshot.trustTier !== 'marketDraft';
  if (snapshot.id !== id || snapshot.version !== place.version || !isAccepted) {
    throw damage(where, 'is not the snapshot that the index names');
  }
  return snapshot;
}
