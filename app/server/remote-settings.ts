// A repository's configuration and catalogue are outside input: paths stay inside it, and sizes are capped.
import { posix } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import type { Finding } from '../../contract/located/finding.ts';
import { cannotBeUsed } from '../../contract/located/finding-list.ts';
import { fault } from '../../contract/located/located.ts';
import {
  type CatalogFile,
  catalogSizeFault,
  isMarkdownPath,
  parseCatalog,
} from '../../contract/settings/catalog-parse.ts';
import { CONFIG_PATH, DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import { configTooLarge, MAX_CONFIG_BYTES, parseConfig } from '../../contract/settings/config-parse.ts';
import type { Settings } from '../../contract/settings/settings.ts';
import { toText } from '../../contract/text.ts';
import { keyLine } from '../check/files.ts';
import type { RemoteFile, RepositoryFiles } from './repository-files.ts';

/** Each costs a request, out of an installation's 5,000 an hour. */
export const MAX_REMOTE_CATALOG_FILES = 1000;
const NOT_SKILLS = /(^|\/)(node_modules\/|\._)/;

/** Trying again is useless until someone pushes a change. */
export class SettingsError extends ForgeError {}

export interface SettingsFiles {
  config: { path: string; text: string } | null;
  /** Where the `catalog` key leads, from the repository's root. */
  catalogPath: string | null;
  catalog: RemoteFile[];
  /** Why a file was not even read. */
  refusal: Finding | null;
}

const NONE: SettingsFiles = { config: null, catalogPath: null, catalog: [], refusal: null };

/** Reads the configuration and finds the catalogue's files, but fetches none of those. */
export async function locateSettings(files: RepositoryFiles): Promise<SettingsFiles> {
  const file = await files.find(CONFIG_PATH);
  if (file === null || file === 'folder') return { ...NONE, refusal: await misnamedConfig(files) };
  if (file.size > MAX_CONFIG_BYTES) return { ...NONE, refusal: configTooLarge(CONFIG_PATH) };
  const config = { path: CONFIG_PATH, text: toText(await file.read()) };
  const key = parseConfig(config.text, config.path).config?.catalog;
  if (!key) return { ...NONE, config };

  const catalogPath = posix.normalize(key).replace(/(?<=.)\/$/, '');
  const found = await catalogFiles(files, catalogPath);
  if (typeof found !== 'string') return { config, catalogPath, catalog: found, refusal: null };
  const refusal = fault(CONFIG_PATH, keyLine(config.text, 'catalog'), 'no-catalog', found);
  return { config, catalogPath, catalog: [], refusal };
}

/** Passing over it in silence would drop its `assurance` and `withdrawn`. */
async function misnamedConfig(files: RepositoryFiles): Promise<Finding | null> {
  const path = CONFIG_PATH.replace(/yml$/, 'yaml');
  return (
    (await files.find(path)) &&
    fault(path, 1, 'misnamed', `This file is not read. Rename it to ${CONFIG_PATH}.`)
  );
}

export const isUnder = (folder: string, path: string): boolean =>
  folder === '.' || `${path}/`.startsWith(`${folder}/`);

/** The files, or why there are none to read. */
async function catalogFiles(files: RepositoryFiles, path: string): Promise<RemoteFile[] | string> {
  if (posix.isAbsolute(path) || isUnder('..', path)) {
    return 'The catalogue must be inside the repository. Give its path from the root, such as skills/catalog.json.';
  }
  const found = path === '.' ? 'folder' : await files.find(path);
  if (found === null) return "The catalogue does not exist. Give its path from the repository's root.";
  const all = found === 'folder' ? await markdownUnder(files, path) : [found];
  if (all === null || all.length > MAX_REMOTE_CATALOG_FILES) {
    return `The app reads a catalogue folder of at most ${MAX_REMOTE_CATALOG_FILES} files, in a repository that GitHub can list whole. Use one JSON file.`;
  }
  if (all.length === 0)
    return 'The catalogue folder holds no Markdown file. For a JSON catalogue, name the file itself.';
  const bytes = all.reduce((sum, { size }) => sum + size, 0);
  return catalogSizeFault(path, { files: all.length, bytes })?.message ?? all;
}

async function markdownUnder(files: RepositoryFiles, folder: string): Promise<RemoteFile[] | null> {
  const all = await files.list();
  return (
    all?.filter(({ path }) => isUnder(folder, path) && isMarkdownPath(path) && !NOT_SKILLS.test(path)) ?? null
  );
}

/** Equal exactly when the settings are. */
export const fingerprintOf = ({ config, catalog, refusal }: SettingsFiles): string =>
  JSON.stringify([config, catalog.map(({ path, sha }) => [path, sha]), refusal]);

export const readCatalog = ({ catalog }: SettingsFiles): Promise<CatalogFile[]> =>
  Promise.all(catalog.map(async ({ path, read }) => ({ path, text: toText(await read()) })));

export async function settingsFrom(located: SettingsFiles): Promise<Settings> {
  if (located.refusal) throw new SettingsError(cannotBeUsed('configuration', [located.refusal]));
  const { config, findings } = located.config
    ? parseConfig(located.config.text, located.config.path)
    : { config: DEFAULT_CONFIG, findings: [] };
  if (!config) throw new SettingsError(cannotBeUsed('configuration', findings));
  if (located.catalog.length === 0) return { config, catalog: null };
  const parsed = parseCatalog(await readCatalog(located));
  if (!parsed.catalog) throw new SettingsError(cannotBeUsed('catalogue', parsed.findings));
  return { config, catalog: parsed.catalog };
}
