import type { MarketMeta } from '../../../contract/published/market.schema.ts';
import type { Entry } from '../../../contract/published/skill.schema.ts';
import { isInstallable, isOffered } from '../../ledger/use.ts';
import { addressOf, plainUrl } from '../../text/address.ts';
import { fitsBranch } from './branch-fit.ts';
import { AGENT_PATHS } from './paths.ts';
import { marketplaceName, pluginName } from './plugin-names.ts';

export interface InstallCommand {
  /** Claude Code's lines are typed in Claude Code, and all others in a shell. */
  tool: 'skills' | 'claude-code' | 'gh' | 'codex' | 'copilot' | 'gemini';
  command: string;
}

type Installable = Pick<Entry, 'name' | 'trustTier' | 'sourceUrl'> & {
  files?: readonly { path: string }[];
  versions: readonly Pick<Entry['versions'][number], 'version' | 'trustTier'>[];
};

/** Where a market can be installed from. */
export type Reach = Partial<Pick<MarketMeta, 'repository' | 'repositoryUrl' | 'installBranch'>> & {
  siteUrl: string | null;
};

interface Home {
  repository: string;
  repositoryUrl: string;
}

const pluginOf = (name: string, { repository }: Home): string =>
  `${pluginName(name)}@${marketplaceName(repository)}`;

const inClaudeCode = (source: string, plugin: string): InstallCommand => ({
  tool: 'claude-code',
  command: `/plugin marketplace add ${source}\n/plugin install ${plugin}`,
});

const bySkills = (source: string, name: string): InstallCommand => ({
  tool: 'skills',
  command: `npx skills add ${source} --skill ${name}`,
});

/** Claude Code fetches a plugin only over https. */
const fromSite = (name: string, siteUrl: string, home: Home): InstallCommand[] => [
  bySkills(addressOf('', siteUrl), name),
  ...(siteUrl.startsWith('https://')
    ? [inClaudeCode(addressOf(AGENT_PATHS.marketplace, siteUrl), pluginOf(name, home))]
    : []),
];

function fromBranch(name: string, branchName: string, home: Home): InstallCommand[] {
  // These may come from somebody else's index, and end in a shell.
  const [repository, url, branch] = [home.repository, home.repositoryUrl, branchName].map(plainUrl);
  const isOnGitHub = url === `https://github.com/${repository}`;
  const source = isOnGitHub ? repository : `${url}.git`;
  const plugin = pluginOf(name, home);
  return [
    bySkills(`${source}#${branch}`, name),
    inClaudeCode(`${source}#${branch}`, plugin),
    { tool: 'gh', command: `gh skill install ${isOnGitHub ? repository : url} ${name}@${branch}` },
    {
      tool: 'codex',
      command: `codex plugin marketplace add ${source} --ref ${branch}\ncodex plugin add ${plugin}`,
    },
    {
      tool: 'copilot',
      command: `copilot plugin marketplace add ${source}#${branch}\ncopilot plugin install ${plugin}`,
    },
    { tool: 'gemini', command: `gemini extensions install ${url} --ref ${branch}` },
  ];
}

/** The site's and then the branch's, and none for a skill that may not be run. `version` pins it, which only a site can. */
export function installCommands(entry: Installable, reach: Reach, version?: number): InstallCommand[] {
  const { name, sourceUrl, trustTier } = entry;
  const { siteUrl, installBranch, repositoryUrl = sourceUrl.split('/').slice(0, -2).join('/') } = reach;
  if (!isInstallable(trustTier)) return [];
  if (version !== undefined) {
    const isPinned = entry.versions.some(
      (info) => info.version === version && isOffered(info.trustTier, trustTier),
    );
    return siteUrl !== null && isPinned
      ? [bySkills(addressOf(AGENT_PATHS.pin(name, version), siteUrl), name)]
      : [];
  }
  const home = {
    repositoryUrl,
    repository: reach.repository ?? repositoryUrl.split('/').slice(-2).join('/'),
  };
  const site = siteUrl === null ? [] : fromSite(name, siteUrl, home);
  const branch = installBranch && fitsBranch(entry.files) ? fromBranch(name, installBranch, home) : [];
  return [...site, ...branch];
}
