import { type Command, Option } from 'commander';
import { LANGUAGES, type Language } from '../../contract/terms.ts';
import type { Market, MarketOptions } from '../lookup/index.ts';
import { withSettingsOptions } from './settings-options.ts';

export interface MarketFlags {
  market: string;
  config?: string;
  catalog?: string;
  language?: Language;
  json?: boolean;
}

export const withMarketOptions = (command: Command): Command =>
  withSettingsOptions(command.requiredOption('--market <dir|url>', 'the published market')).addOption(
    new Option('--language <code>', "of rules and notices (default: the market's own, or en)").choices(
      LANGUAGES,
    ),
  );

export const doorsOption = (): Option =>
  new Option('--doors <a,b>', 'the permissions you hold: offer only skills that need no other').argParser(
    (list: string, earlier: string[] = []) => [...earlier, ...list.split(',').filter((door) => door.trim())],
  );

/** The working directory's own configuration is read only when asked for: the market may be anyone's. */
export async function marketFrom(flags: MarketFlags, options: MarketOptions = {}): Promise<Market> {
  const { openMarket } = await import('../lookup/index.ts');
  const settings =
    (flags.config || flags.catalog) && (await (await import('../settings/load.ts')).loadSettings(flags));
  return openMarket(flags.market, {
    ...options,
    language: flags.language,
    catalog: settings ? settings.catalog : null,
  });
}
