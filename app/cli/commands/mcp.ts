import type { Command } from 'commander';
import { doorsOption, type MarketFlags, sourcesFrom, withMarketOptions } from '../market-options.ts';

export function define(command: Command): void {
  withMarketOptions(command)
    .description('Serve look-up to an agent, as an MCP server on stdio.')
    .addOption(doorsOption())
    .action(async (flags: MarketFlags & { doors?: string[] }) => {
      const [sources, { serveMarket }] = await Promise.all([
        sourcesFrom(flags),
        import('../../mcp/server.ts'),
      ]);
      serveMarket(sources, flags.doors);
    });
}
