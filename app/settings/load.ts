import { existsSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { ForgeError, messageOf } from '../../contract/error.ts';
import type { Finding } from '../../contract/located/finding.ts';
import { cannotBeUsed } from '../../contract/located/finding-list.ts';
import type { Catalog } from '../../contract/settings/catalog.ts';
import {
  type CatalogFile,
  catalogSizeFault,
  isMarkdownPath,
  MAX_CATALOG_FILES,
  parseCatalog,
} from '../../contract/settings/catalog-parse.ts';
import { CONFIG_PATH, type Config, DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import { configTooLarge, MAX_CONFIG_BYTES, parseConfig } from '../../contract/settings/config-parse.ts';
import type { Settings } from '../../contract/settings/settings.ts';

export interface SettingsOptions {
  config?: string | undefined;
  catalog?: string | undefined;
  /** The repository's root. */
  root?: string | undefined;
}

const refusal = (what: string, findings: Finding[]): ForgeError =>
  new ForgeError(cannotBeUsed(what, findings));

function statOf(path: string, what: string, fix: string): Stats {
  if (!existsSync(path)) throw new ForgeError(`The ${what} ${path} does not exist. ${fix}`);
  return statSync(path);
}

function readText(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    throw new ForgeError(`Cannot read ${path} (${messageOf(error)}). Check its permissions.`);
  }
}

function loadConfig(path: string): Config {
  const stats = statOf(path, 'configuration', 'Check the path, or leave out --config to use the defaults.');
  if (stats.isDirectory()) {
    throw new ForgeError(`The configuration ${path} is a folder. Name a YAML file, such as ${CONFIG_PATH}.`);
  }
  if (stats.size > MAX_CONFIG_BYTES) throw refusal('configuration', [configTooLarge(path)]);
  const { config, findings } = parseConfig(readText(path), path);
  if (!config) throw refusal('configuration', findings);
  return config;
}

export function defaultConfigFile(root: string): string | undefined {
  const path = join(root, CONFIG_PATH);
  if (existsSync(path)) return path;
  // Passing over it in silence would drop its `assurance` and `withdrawn`.
  const misnamed = path.replace(/yml$/, 'yaml');
  if (existsSync(misnamed)) throw new ForgeError(`${misnamed} is not read. Rename it to ${CONFIG_PATH}.`);
  return undefined;
}

/** Linked skills are followed, as installers make them; a link that loops is entered once. */
function* markdownFilesIn(folder: string, entered = new Set<string>()): Generator<string> {
  const realPath = realpathSync(folder);
  if (entered.has(realPath)) return;
  entered.add(realPath);
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    if (name === '.git' || name === 'node_modules' || name.startsWith('._') || !existsSync(path)) continue;
    const stats = statSync(path);
    if (stats.isDirectory()) yield* markdownFilesIn(path, entered);
    else if (stats.isFile() && isMarkdownPath(name)) yield path;
  }
}

function catalogPaths(path: string): string[] {
  const stats = statOf(path, 'catalogue', 'Check --catalog, or the "catalog" key of the configuration.');
  if (!stats.isDirectory()) return [path];
  const paths: string[] = [];
  for (const file of markdownFilesIn(path)) if (paths.push(file) > MAX_CATALOG_FILES) break;
  if (paths.length > 0) return paths;
  throw new ForgeError(
    `The catalogue folder ${path} holds no Markdown file. For a JSON catalogue, name the file itself.`,
  );
}

/** The catalogue's one file, or the Markdown files under its folder. */
export async function readCatalogFiles(path: string): Promise<CatalogFile[]> {
  const paths = catalogPaths(path);
  const bytes = paths.reduce((sum, file) => sum + statSync(file).size, 0);
  const tooLarge = catalogSizeFault(path, { files: paths.length, bytes });
  if (tooLarge) throw refusal('catalogue', [tooLarge]);
  return paths.map((file) => ({ path: file, text: readText(file) }));
}

async function loadCatalog(path: string): Promise<Catalog> {
  const { catalog, findings } = parseCatalog(await readCatalogFiles(path));
  if (!catalog) throw refusal('catalogue', findings);
  return catalog;
}

/** Where the `catalog` key of `configFile` leads. */
export function catalogPathFrom(key: string, configFile: string, root = '.'): string {
  if (isAbsolute(key)) return key;
  const folder = dirname(configFile);
  // A file in a .github folder shows where its repository's root is.
  const bases = basename(resolve(folder)) === '.github' ? [join(folder, '..'), root] : [root, folder];
  return bases.map((base) => join(base, key)).find(existsSync) ?? join(root, key);
}

export async function loadSettings(options: SettingsOptions = {}): Promise<Settings> {
  const root = options.root ?? '.';
  const file = options.config ?? defaultConfigFile(root);
  const config = file === undefined ? DEFAULT_CONFIG : loadConfig(file);
  const path = options.catalog ?? (file && config.catalog && catalogPathFrom(config.catalog, file, root));
  return { config, catalog: path ? await loadCatalog(path) : null };
}
