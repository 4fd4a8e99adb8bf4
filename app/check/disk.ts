import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { parseConfig } from '../../contract/settings/config-parse.ts';
import { languageOrEnglish } from '../../contract/terms.ts';
import { compareText, toText } from '../../contract/text.ts';
import { catalogPathFrom, defaultConfigFile, readCatalogFiles } from '../settings/load.ts';
import {
  type CheckedFile,
  type CheckInput,
  type CheckReport,
  checkedFile,
  checkFiles,
  isPackPath,
  keyLine,
  reportOf,
} from './files.ts';
import { holds } from './paths.ts';
import { readCapped } from './read-file.ts';

export interface DiskCheck extends Pick<CheckInput, 'skills' | 'language'> {
  /** Files and folders. The configuration and the catalogue are checked when a path holds part of either. */
  paths: readonly string[];
  /** Checks the configuration and the catalogue whatever the paths are. */
  withSettings?: boolean;
  config?: string;
  catalog?: string;
}

const UNWALKED = ['.git', 'node_modules'];
const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path) && !isFolder(path);
const isJson = (path: string): boolean => /\.json$/i.test(path) && !isFolder(path);
const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Links are not followed: in a pull request they could lead anywhere. */
function* packsUnder(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) =>
    compareText(a.name, b.name),
  )) {
    if (entry.isDirectory() && !UNWALKED.includes(entry.name)) yield* packsUnder(join(folder, entry.name));
    else if (entry.isFile() && isPackPath(entry.name) && !entry.name.startsWith('._'))
      yield join(folder, entry.name);
  }
}

/** Checks files of the working directory's repository. */
export async function checkOnDisk(check: DiskCheck): Promise<CheckReport> {
  const { paths } = check;
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined) throw new ForgeError(`${missing} does not exist. Check the path.`);
  const configPath = check.config ?? paths.find(isYaml) ?? defaultConfigFile('.');
  const config =
    configPath === undefined ? null : { path: configPath, text: toText(await readCapped(configPath)) };
  const parsed = config && parseConfig(config.text, config.path).config;
  const configured = config && parsed?.catalog ? catalogPathFrom(parsed.catalog, config.path) : undefined;
  const catalog = check.catalog ?? paths.find(isJson) ?? configured;
  const language = check.language ?? languageOrEnglish(parsed?.language);

  const inCatalog = (path: string): boolean =>
    catalog !== undefined && holds(catalog, path) && !isPackPath(path);
  const files: CheckedFile[][] = [];
  for (const path of new Set(paths.flatMap((named) => (isFolder(named) ? [...packsUnder(named)] : named)))) {
    if (path !== configPath && !inCatalog(path)) files.push(await checkOne(path, language));
  }
  const holdsSettings = (path: string): boolean =>
    inCatalog(path) || [configPath, catalog].some((place) => place !== undefined && holds(path, place));
  if (check.withSettings || check.skills || check.config || check.catalog || paths.some(holdsSettings)) {
    files.push(
      await checkSettings({ config, skills: check.skills, language }, catalog, catalog === configured),
    );
  }
  // A repository that keeps its settings under a named folder.
  for (const folder of paths.filter(isFolder)) {
    const own = join(folder, CONFIG_PATH);
    if (existsSync(own) && !(configPath && holds(own, configPath))) files.push(await checkOne(own, language));
  }
  return reportOf(files.flat());
}

async function checkOne(path: string, language: CheckInput['language']): Promise<CheckedFile[]> {
  if (isYaml(path)) return (await checkOnDisk({ paths: [path], language })).files;
  if (isJson(path)) return checkFiles({ catalog: await readCatalogFiles(path) }).files;
  return checkFiles({ packs: [{ path, content: await readCapped(path) }], language }).files;
}

async function checkSettings(
  input: CheckInput,
  catalog: string | undefined,
  isConfigured: boolean,
): Promise<CheckedFile[]> {
  try {
    return checkFiles({ ...input, catalog: catalog === undefined ? null : await readCatalogFiles(catalog) })
      .files;
  } catch (error) {
    if (!(error instanceof ForgeError && isConfigured && input.config)) throw error;
    // The configuration leads to no catalogue that can be read, which is a fault on that line of it.
    const { path, text } = input.config;
    const line = keyLine(text, 'catalog');
    return [
      checkedFile(path, 'config', [{ code: 'no-catalog', severity: 'error', message: error.message, line }]),
    ];
  }
}
