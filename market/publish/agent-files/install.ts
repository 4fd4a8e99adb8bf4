import type { Entry } from '../../../contract/published/skill.schema.ts';
import { isInstallable, isOffered } from '../../ledger/use.ts';
import { addressOf } from '../../text/address.ts';
import { marketplaceName } from './marketplace.ts';
import { AGENT_PATHS } from './paths.ts';

export interface InstallCommand {
  /** `skills` is typed in a shell. `claude-code` is two lines, typed in Claude Code. */
  tool: 'skills' | 'claude-code';
  command: string;
}

type Installable = Pick<Entry, 'name' | 'trustTier' | 'sourceUrl'> & {
  versions: readonly Pick<Entry['versions'][number], 'version' | 'trustTier'>[];
};

/** Claude Code fetches a plugin only over https. `repository` names the marketplace. */
function claudeCommands(name: string, siteUrl: string, repository: string): InstallCommand[] {
  if (!siteUrl.startsWith('https://')) return [];
  const add = `/plugin marketplace add ${addressOf(AGENT_PATHS.marketplace, siteUrl)}`;
  return [{ tool: 'claude-code', command: `${add}\n/plugin install ${name}@${marketplaceName(repository)}` }];
}

/** None for a skill that may not be run, or a site with no address. `version` pins it. */
export function installCommands(
  entry: Installable,
  siteUrl: string | null,
  version?: number,
  repository: string = entry.sourceUrl.split('/').slice(-4, -2).join('/'),
): InstallCommand[] {
  if (siteUrl === null || !isInstallable(entry.trustTier)) return [];
  const add = (base: string): InstallCommand => ({
    tool: 'skills',
    command: `npx skills add ${addressOf(base, siteUrl)} --skill ${entry.name}`,
  });
  if (version === undefined) return [add(''), ...claudeCommands(entry.name, siteUrl, repository)];
  const isPinned = entry.versions.some(
    (info) => info.version === version && isOffered(info.trustTier, entry.trustTier),
  );
  return isPinned ? [add(AGENT_PATHS.pin(entry.name, version))] : [];
}
