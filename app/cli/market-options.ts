import { type Command, Option } from 'commander';
import { LANGUAGES, type Language } from '../../contract/terms.ts';
import type { Market } from '../lookup/index.ts';
import type { MarketOptions, Sources } from '../lookup/sources.ts';
import { withSettingsOptions } from './settings-options.ts';

export interface MarketFlags {
  market: string[];
  config?: string;
  catalog?: string;
  language?: Language;
  json?: boolean;
}

export const withMarketOptions = (command: Command): Command =>
  withSettingsOptions(
    command.requiredOption(
      '--market <dir|url>',
      'a published market; repeat it for several',
      (location: string, earlier: string[] = []) => [...earlier, location],
    ),
  ).addOption(
    new Option('--language <code>', "of rules and notices (default: the market's own, or en)").choices(
      LANGUAGES,
    ),
  );

export const doorsOption = (): Option =>
  new Option('--doors <a,b>', 'the permissions you hold: offer only skills that need no other').argParser(
    (list: string, earlier: string[] = []) => [...earlier, ...list.split(',').filter((door) => door.trim())],
  );

/** The working directory's own configuration is read only when asked for: the market may be anyone's. */
export async function sourcesFrom(flags: MarketFlags, options: MarketOptions = {}): Promise<Sources> {
  const { openSources } = await import('../lookup/sources.ts');
  const settings =
    (flags.config || flags.catalog) && (await (await import('../settings/load.ts')).loadSettings(flags));
  return openSources(flags.market, {
    ...options,
    language: flags.language,
    catalog: settings ? settings.catalog : null,
  });
}

export const marketFrom = async (flags: MarketFlags, options?: MarketOptions): Promise<Market> =>
  (await import('../lookup/index.ts')).marketOf(await sourcesFrom(flags, options));
