// Reads what a FileReader has found, and checks it.
import { MAX_PACK_BYTES } from '../../contract/pack/terms.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { parseConfig } from '../../contract/settings/config-parse.ts';
import { type Language, languageOrEnglish } from '../../contract/terms.ts';
import { type LocatedSettings, readCatalog } from '../settings/locate.ts';
import type { FoundFile } from '../settings/reader.ts';
import { type CheckedFile, type CheckInput, checkedFile, checkFiles } from './files.ts';

/** The language in which a Pack's findings are worded. */
export const languageOf = ({ config }: LocatedSettings): Language =>
  languageOrEnglish(config ? parseConfig(config.text, config.path).config?.language : undefined);

export async function checkPack(file: FoundFile, language: Language): Promise<CheckedFile[]> {
  const { path, size, read, readStart = async (bytes) => new Uint8Array(bytes) } = file;
  // The validator words the refusal of a larger file, for which one byte too many is enough.
  const content = await (size > MAX_PACK_BYTES ? readStart(MAX_PACK_BYTES + 1) : read());
  return checkFiles({ packs: [{ path, content }], language }).files;
}

export async function checkSettings(
  { config, catalog, refusal }: LocatedSettings,
  input: Pick<CheckInput, 'skills' | 'language'>,
): Promise<CheckedFile[]> {
  if (refusal) return [checkedFile(refusal.file ?? CONFIG_PATH, 'config', [refusal])];
  return checkFiles({ ...input, config, catalog: await readCatalog(catalog) }).files;
}
