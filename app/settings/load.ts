import { cannotBeUsed } from '../../contract/located/finding-list.ts';
import { parseCatalog } from '../../contract/settings/catalog-parse.ts';
import { DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import { parseConfig } from '../../contract/settings/config-parse.ts';
import type { Settings } from '../../contract/settings/settings.ts';
import { relativePath } from '../host/relative-path.ts';
import { diskReader } from './disk.ts';
import { type LocatedSettings, locateSettings, type NamedSettings, readCatalog } from './locate.ts';
import { SettingsError } from './reader.ts';

export interface SettingsOptions extends NamedSettings {
  /** The repository's root. */
  root?: string | undefined;
}

export async function settingsFrom(located: LocatedSettings): Promise<Settings> {
  if (located.refusal) throw new SettingsError(cannotBeUsed('configuration', [located.refusal]));
  const { config, findings } = located.config
    ? parseConfig(located.config.text, located.config.path)
    : { config: DEFAULT_CONFIG, findings: [] };
  if (!config) throw new SettingsError(cannotBeUsed('configuration', findings));
  if (located.catalog.length === 0) return { config, catalog: null };
  const parsed = parseCatalog(await readCatalog(located.catalog));
  if (!parsed.catalog) throw new SettingsError(cannotBeUsed('catalogue', parsed.findings));
  return { config, catalog: parsed.catalog };
}

/** The settings on the disk. */
export async function loadSettings(options: SettingsOptions = {}): Promise<Settings> {
  const { root = '.', config } = options;
  const settings = await settingsFrom(await locateSettings(diskReader(root), options));
  return config ? { ...settings, configPath: relativePath(root, config) } : settings;
}
