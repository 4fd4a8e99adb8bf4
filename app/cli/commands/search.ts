import type { Command } from 'commander';
import { print, printJson } from '../../host/output.ts';
import type { FindOptions } from '../../lookup/index.ts';
import { doorsOption, type MarketFlags, marketFrom, withMarketOptions } from '../market-options.ts';

export function define(command: Command): void {
  withMarketOptions(command)
    .description('Find a skill: builtin ones first, then the market.')
    .argument('<query...>', 'a few words, in English or Korean')
    .option('--all', 'search the market even when a builtin skill matches')
    .addOption(doorsOption())
    .option('--limit <number>', 'the most results of each kind (default: 10)', Number)
    .option('--json', 'print JSON')
    .action(async (words: string[], flags: MarketFlags & FindOptions) => {
      const market = await marketFrom(flags, { oneShot: true });
      const found = await market.search(words.join(' '), flags);
      if (flags.json) return printJson(found);
      const { describeFound } = await import('../../../market/lookup/describe.ts');
      print(describeFound(found, market.language, flags.market.length > 1));
    });
}
