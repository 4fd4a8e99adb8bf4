import type { Command } from 'commander';
import { doorsOption, type MarketFlags, marketFrom, withMarketOptions } from '../market-options.ts';

export function define(command: Command): void {
  withMarketOptions(command)
    .description('Serve look-up to an agent, as an MCP server on stdio.')
    .addOption(doorsOption())
    .action(async (flags: MarketFlags & { doors?: string[] }) => {
      const [market, { serveMarket }] = await Promise.all([marketFrom(flags), import('../../mcp/server.ts')]);
      serveMarket({ market, doors: flags.doors });
    });
}
