// A repository's configuration and catalogue are outside input: paths stay inside it, and requests are capped.
import { posix } from 'node:path';
import { isMarkdownPath } from '../../contract/settings/catalog-parse.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { type FileReader, SettingsError } from '../settings/reader.ts';
import type { RepositoryFiles } from './repository-files.ts';

/** Each costs a request, out of an installation's 5,000 an hour. */
export const MAX_REMOTE_CATALOG_FILES = 1000;
const NOT_SKILLS = /(^|\/)(node_modules\/|\._)/;

const isUnder = (folder: string, path: string): boolean =>
  folder === '.' || `${path}/`.startsWith(`${folder}/`);

export const remoteReader = (files: RepositoryFiles): FileReader => ({
  configPath: CONFIG_PATH,
  missingCatalogFix: "Give its path from the repository's root.",
  find: async (path) => (path === '.' ? 'folder' : files.find(path)),
  catalogPath(key) {
    const path = posix.normalize(key).replace(/(?<=.)\/$/, '');
    if (!posix.isAbsolute(path) && !isUnder('..', path)) return path;
    throw new SettingsError(
      'The catalogue must be inside the repository. Give its path from the root, such as skills/catalog.json.',
    );
  },
  async markdownUnder(folder) {
    const found = (await files.list())?.filter(
      ({ path }) => isUnder(folder, path) && isMarkdownPath(path) && !NOT_SKILLS.test(path),
    );
    if (found && found.length <= MAX_REMOTE_CATALOG_FILES) return found;
    throw new SettingsError(
      `The app reads a catalogue folder of at most ${MAX_REMOTE_CATALOG_FILES} files, in a repository that GitHub can list whole. Use one JSON file.`,
    );
  },
});
