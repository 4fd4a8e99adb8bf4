import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import type { Language } from '../../contract/terms.ts';
import { compareText } from '../../contract/text.ts';
import { diskReader } from '../settings/disk.ts';
import { findCatalog, locateSettings, type NamedSettings, readCatalog } from '../settings/locate.ts';
import {
  type CheckedFile,
  type CheckInput,
  type CheckReport,
  checkFiles,
  isPackPath,
  reportOf,
} from './files.ts';
import { checkPack, checkSettings, languageOf } from './found-files.ts';
import { holds } from './paths.ts';

export interface DiskCheck extends NamedSettings, Pick<CheckInput, 'skills' | 'language'> {
  /** Files and folders. The configuration and the catalogue are checked when a path holds part of either. */
  paths: readonly string[];
}

const disk = diskReader();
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
  const settings = await locateSettings(disk, {
    config: check.config ?? paths.find(isYaml),
    catalog: check.catalog ?? paths.find(isJson),
  });
  const configPath = settings.config?.path ?? settings.refusal?.file;
  const catalog = settings.catalogPath ?? undefined;
  const language = check.language ?? languageOf(settings);

  const inCatalog = (path: string): boolean =>
    catalog !== undefined && holds(catalog, path) && !isPackPath(path);
  const files: CheckedFile[][] = [];
  for (const path of new Set(paths.flatMap((named) => (isFolder(named) ? [...packsUnder(named)] : named)))) {
    if (path !== configPath && !inCatalog(path)) files.push(await checkOne(path, language));
  }
  const holdsSettings = (path: string): boolean =>
    inCatalog(path) || [configPath, catalog].some((place) => place !== undefined && holds(path, place));
  const isAsked = check.skills || check.config || check.catalog || paths.some(holdsSettings);
  if (isAsked || settings.refusal?.code === 'misnamed') {
    files.push(await checkSettings(settings, { skills: check.skills, language }));
  }
  // A repository that keeps its settings under a named folder.
  for (const folder of paths.filter(isFolder)) {
    const own = join(folder, CONFIG_PATH);
    if (existsSync(own) && !(configPath && holds(own, configPath))) files.push(await checkOne(own, language));
  }
  return reportOf(files.flat());
}

async function checkOne(path: string, language: Language): Promise<CheckedFile[]> {
  if (isYaml(path)) return (await checkOnDisk({ paths: [path], language })).files;
  if (isJson(path)) return checkFiles({ catalog: await readCatalog(await findCatalog(disk, path)) }).files;
  const file = await disk.find(path);
  return file === null || file === 'folder' ? [] : checkPack(file, language);
}
