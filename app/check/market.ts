import { ForgeError } from '../../contract/error.ts';
import { PATHS } from '../../contract/published/publication.ts';
import { DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import { readIndex } from '../../market/lookup/read.ts';
import { originAt } from '../lookup/location.ts';
import { READ_LIMITS } from '../lookup/origin.ts';
import type { Storage } from '../store/storage.ts';
import type { AcceptedSkill } from './broken-skills.ts';

/** The entries of the market that is published in a folder or at a URL. */
export async function publishedSkills(location: string): Promise<AcceptedSkill[]> {
  const origin = originAt(location, READ_LIMITS);
  const where = origin.locate(PATHS.index);
  const index = await origin.read(PATHS.index);
  if (!index) throw new ForgeError(`${where} was not found. Give --market a market's site or folder.`);
  return readIndex(index.bytes, where).skills;
}

/** The entries of a store. The settings under check play no part: they may be the faulty ones. */
export async function storedSkills(storage: Storage): Promise<AcceptedSkill[]> {
  const { loadPublication } = await import('../publish/load.ts');
  return (await loadPublication(storage, { config: DEFAULT_CONFIG, catalog: null })).index.skills;
}
