import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UsageError } from '../../contract/error.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { type Language, languageOrEnglish } from '../../contract/terms.ts';
import { PACKAGE_ROOT } from '../host/package-info.ts';
import { normaliseSiteUrl } from '../publish/build/site-url.ts';
import { catalogPathFrom } from '../settings/disk.ts';
import { loadSettings } from '../settings/load.ts';
import { actionHome, actionInUse } from './action-home.ts';
import { defaultBranchOf, findRepository, pagesUrl } from './repository.ts';
import type { Setup } from './setup.ts';

export interface SetupOptions {
  repo?: string;
  config?: string;
  catalog?: string;
  language?: Language;
  action?: string;
  embed?: string;
  app?: boolean;
  publishPrivate?: boolean;
}

const FOLDER_NAME = /^[\p{L}\p{N}_-][\p{L}\p{N}._-]*$/u;

export async function readSetup(root: string, cwd: string, options: SetupOptions): Promise<Setup> {
  const embed = options.embed === undefined ? null : embedFolder(options.embed);
  const action = await actionHome(options.action ?? actionInUse(root), PACKAGE_ROOT);
  const repository = await findRepository(root, options.repo);
  const configPath = options.config ? fromRoot(root, resolve(cwd, options.config)) : CONFIG_PATH;
  const configFile = join(root, configPath);
  const hasConfig = existsSync(configFile);
  const catalog = options.catalog && resolve(cwd, options.catalog);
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
  return {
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
    embed,
    app: options.app ?? false,
    publishPrivate: options.publishPrivate ?? false,
  };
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
  const path = relative(root, file);
  if (path.split(sep)[0] !== '..' && !isAbsolute(path)) return path.replaceAll(sep, '/') || '.';
  throw new UsageError(`${file} is outside the repository, so a workflow could not read it. Move it inside.`);
}
