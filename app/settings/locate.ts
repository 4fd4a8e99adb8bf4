import type { Finding } from '../../contract/located/finding.ts';
import { cannotBeUsed } from '../../contract/located/finding-list.ts';
import { fault } from '../../contract/located/located.ts';
import { type CatalogFile, catalogSizeFault } from '../../contract/settings/catalog-parse.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { configTooLarge, MAX_CONFIG_BYTES, parseConfig } from '../../contract/settings/config-parse.ts';
import { toText } from '../../contract/text.ts';
import { keyLine } from './key-line.ts';
import { type FileReader, type FoundFile, SettingsError } from './reader.ts';

/** Paths that take the place of the usual ones. */
export interface NamedSettings {
  config?: string | undefined;
  catalog?: string | undefined;
}

export interface LocatedSettings {
  config: { path: string; text: string } | null;
  catalogPath: string | null;
  catalog: FoundFile[];
  /** Why a file was not even read. */
  refusal: Finding | null;
}

const NONE: LocatedSettings = { config: null, catalogPath: null, catalog: [], refusal: null };

/** Reads the configuration and finds the catalogue's files, but reads none of those. A wrong named path throws. */
export async function locateSettings(files: FileReader, named: NamedSettings = {}): Promise<LocatedSettings> {
  const { config, refusal } = { ...NONE, ...(await readConfig(files, named.config)) };
  if (refusal) return { ...NONE, refusal };
  if (named.catalog) {
    return { ...NONE, config, catalogPath: named.catalog, catalog: await findCatalog(files, named.catalog) };
  }
  const key = config && parseConfig(config.text, config.path).config?.catalog;
  if (!config || !key) return { ...NONE, config };

  let catalogPath: string | null = null;
  try {
    catalogPath = files.catalogPath(key, config.path);
    return { ...NONE, config, catalogPath, catalog: await findCatalog(files, catalogPath) };
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    // The configuration leads to no catalogue that can be read, which is a fault on that line of it.
    const line = keyLine(config.text, 'catalog');
    return { ...NONE, config, catalogPath, refusal: fault(config.path, line, 'no-catalog', error.message) };
  }
}

async function readConfig(files: FileReader, named: string | undefined): Promise<Partial<LocatedSettings>> {
  const path = named ?? files.configPath;
  const file = await files.find(path);
  if (file === null && named === undefined) return { refusal: await misnamedConfig(files) };
  if (file === null) {
    throw new SettingsError(
      `The configuration ${path} does not exist. Check the path, or leave out --config to use the defaults.`,
    );
  }
  if (file === 'folder') {
    const message = `The configuration is a folder. Name a YAML file, such as ${CONFIG_PATH}.`;
    return { refusal: fault(path, 1, 'misnamed', message) };
  }
  if (file.size > MAX_CONFIG_BYTES) return { refusal: configTooLarge(path) };
  return { config: { path, text: toText(await file.read()) } };
}

/** Passing over it in silence would drop its `assurance` and `withdrawn`. */
async function misnamedConfig(files: FileReader): Promise<Finding | null> {
  const path = files.configPath.replace(/yml$/, 'yaml');
  const message = `This file is not read. Rename it to ${CONFIG_PATH}.`;
  return (await files.find(path)) && fault(path, 1, 'misnamed', message);
}

/** The catalogue's one file, or the Markdown files under its folder. */
export async function findCatalog(files: FileReader, path: string): Promise<FoundFile[]> {
  const found = await files.find(path);
  if (!found) throw new SettingsError(`The catalogue ${path} does not exist. ${files.missingCatalogFix}`);
  const all = found === 'folder' ? await files.markdownUnder(path) : [found];
  if (all.length === 0) {
    throw new SettingsError(
      `The catalogue folder ${path} holds no Markdown file. For a JSON catalogue, name the file itself.`,
    );
  }
  const bytes = all.reduce((sum, { size }) => sum + size, 0);
  const tooLarge = catalogSizeFault(path, { files: all.length, bytes });
  if (tooLarge) throw new SettingsError(cannotBeUsed('catalogue', [tooLarge]));
  return all;
}

export const readCatalog = (catalog: FoundFile[]): Promise<CatalogFile[]> =>
  Promise.all(catalog.map(async ({ path, read }) => ({ path, text: toText(await read()) })));
