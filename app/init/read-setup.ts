import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { UsageError } from '../../contract/error.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { languageOrEnglish } from '../../contract/terms.ts';
import { FORGE_VERSION, PACKAGE_ROOT } from '../host/package-info.ts';
import { relativePath } from '../host/relative-path.ts';
import { normaliseSiteUrl } from '../publish/build/site-url.ts';
import { catalogPathFrom } from '../settings/disk.ts';
import { loadSettings } from '../settings/load.ts';
import { actionHome, actionInUse, PLACEHOLDER_ACTION, upgradedAction } from './action-home.ts';
import { type Flags, readMemory } from './memory.ts';
import { defaultBranchOf, findRepository, pagesUrl } from './repository.ts';
import type { Setup } from './setup.ts';
import { flagsInUse, folderIn } from './unrecorded.ts';

/** A flag that is left out is as it was last time. `false` turns it off. */
export type SetupOptions = { [Name in keyof Flags]?: Flags[Name] | false };

const FOLDER_NAME = /^[\p{L}\p{N}_-][\p{L}\p{N}._-]*$/u;

export async function readSetup(root: string, cwd: string, given: SetupOptions): Promise<Setup> {
  const before = readMemory(root)?.flags ?? flagsInUse(root);
  const pathOf = (name: 'config' | 'catalog'): string | undefined => {
    const path = given[name] ?? before[name];
    return path ? resolve(given[name] ? cwd : root, path) : undefined;
  };
  const options = {
    config: pathOf('config'),
    app: given.app ?? before.app ?? false,
    publishPrivate: given.publishPrivate ?? before.publishPrivate ?? false,
    language: (given.language ?? before.language) || undefined,
    repo: (given.repo ?? before.repo) || undefined,
  };
  const folder = given.embed ?? before.embed ?? false;
  const named = typeof folder === 'string' ? embedFolder(folder) : null;
  const own = await actionHome(undefined, PACKAGE_ROOT);
  const action = await chooseAction(given.action, before.action, actionInUse(root, before.action), own);
  const repository = await findRepository(root, options.repo);
  const configPath = options.config ? fromRoot(root, options.config) : CONFIG_PATH;
  const configFile = join(root, configPath);
  const hasConfig = existsSync(configFile);
  const catalog = pathOf('catalog');
  const settings = await loadSettings({ root, catalog, config: hasConfig ? configFile : undefined });
  const { config } = settings;
  const configured = config.catalog && catalogPathFrom(config.catalog, configFile, root);
  const catalogFile = catalog ?? configured;
  // An input overrides the configuration for good, so there is none where the two agree.
  const overrides = catalog && hasConfig && !(configured && resolve(configured) === catalog);
  const inputs = {
    ...(configPath !== CONFIG_PATH && { config: configPath }),
    ...(overrides && { catalog: fromRoot(root, catalog) }),
  };
  if (options.app && Object.keys(inputs).length > 0) {
    throw new UsageError(
      `The app reads only ${CONFIG_PATH} and the catalogue that it names. Put the settings there, and leave out --config and --catalog.`,
    );
  }
  const embed = folder === true ? embedFolder(folderIn(config.site.url, pagesUrl(repository))) : named;
  // A new configuration takes the language, and is then the one place that says it.
  const hasOwnLanguage = hasConfig && options.language !== config.language;
  return {
    flags: {
      action: given.action || (given.action !== false && before.action === action ? action : undefined),
      repo: options.repo,
      ...inputs,
      language: hasOwnLanguage ? options.language : undefined,
      embed: embed ?? undefined,
      app: options.app || undefined,
      publishPrivate: options.publishPrivate || undefined,
    },
    repository,
    defaultBranch: await defaultBranchOf(root),
    ...settings,
    configPath,
    catalogPath: catalogFile ? fromRoot(root, catalogFile) : null,
    catalogIsFolder: catalogFile ? statSync(catalogFile).isDirectory() : false,
    inputs,
    language: options.language ?? languageOrEnglish(config.language),
    siteUrl: marketUrl(config.site.url, pagesUrl(repository), embed),
    action,
    actionVersion: action === own && own !== PLACEHOLDER_ACTION ? FORGE_VERSION : null,
    embed,
    app: options.app,
    publishPrivate: options.publishPrivate,
  };
}

async function chooseAction(
  given: string | false | undefined,
  remembered: string | undefined,
  inUse: string | undefined,
  own: string,
): Promise<string> {
  if (given === false) return own;
  if (given !== undefined) return actionHome(given, PACKAGE_ROOT);
  if (inUse) return inUse === remembered ? inUse : upgradedAction(inUse, own);
  return remembered && remembered !== PLACEHOLDER_ACTION ? actionHome(remembered, PACKAGE_ROOT) : own;
}

/** A configured address may be the market's own already, or that of the site around it. */
function marketUrl(configured: string | null, pages: string, embed: string | null): string {
  const url = normaliseSiteUrl(configured ?? pages);
  const folder = embed ? `${encodeURI(embed)}/` : '';
  return url !== pages && url.endsWith(`/${folder}`) ? url : url + folder;
}

function embedFolder(given: string): string {
  const names = given
    .normalize('NFC')
    .split(/[/\\]/)
    .filter((name) => name !== '' && name !== '.');
  if (names.length > 0 && names.every((name) => FOLDER_NAME.test(name))) return names.join('/');
  throw new UsageError("--embed takes a folder below the site's root, such as market or community/skills.");
}

function fromRoot(root: string, file: string): string {
  const path = relativePath(root, file);
  if (path.split('/')[0] !== '..' && !isAbsolute(path)) return path || '.';
  throw new UsageError(`${file} is outside the repository, so a workflow could not read it. Move it inside.`);
}
