import type { Command } from 'commander';
import { print, printJson } from '../../host/output.ts';
import { type MarketFlags, marketFrom, withMarketOptions } from '../market-options.ts';

export function define(command: Command): void {
  withMarketOptions(command)
    .description("Show one skill, after checking its snapshot's digest.")
    .argument('<id>', 'an id, a name or a discussion number; add @N for version N')
    .option('--json', 'print JSON')
    .action(async (id: string, flags: MarketFlags) => {
      const market = await marketFrom(flags, { oneShot: true });
      const skill = await market.show(id);
      if (flags.json) return printJson(skill);
      const { describeSkill } = await import('../../../market/lookup/describe.ts');
      print(describeSkill(skill, market.language));
    });
}
