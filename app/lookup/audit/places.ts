// Where agents keep skills. A test holds these lists to the `skills` CLI's own.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { PluginClient } from '../../../market/lookup/audit/advice.ts';

/** Each holds `skills/`, in a project or in the home folder. */
const AGENTS =
  `.adal .agents .aider-desk .astrbot/data .augment .autohand .bob .claude .clawdbot .codeartsdoer
  .codebuddy .codeium/windsurf .codemaker .codestudio .codex .commandcode .config/agents .config/crush .config/devin
  .config/goose .config/kimchi/harness .config/opencode .continue .copilot .cortex .crush .cursor .deepagents/agent
  .devin .factory .firebender .forge .gemini .gemini/antigravity .gemini/antigravity-cli .github .goose .grok .hermes
  .iflow .inferencesh .jazz .junie .kilo .kimchi .kiro .kode .lingma .mcpjam .minimax .moltbot .moxby .mux .neovate
  .ona .openclaw .opencode .openhands .pi .pi/agent .pochi .posit/assistant .qoder .qoder-cn .qwen .reasonix .roo
  .rovodev .snowflake/cortex .tabnine/agent .terramind .tinycloud .trae .trae-cn .vibe .windsurf .zcode
  .zencoder`.split(/\s+/);
const IN_PROJECTS_ONLY = ['.', 'agent', 'data'];

export const PLUGIN_FOLDERS: Record<PluginClient, string> = {
  claude: '.claude/plugins/cache',
  codex: '.codex/plugins/cache',
  copilot: '.copilot/installed-plugins',
  gemini: '.gemini/extensions',
};

/** The variables that move a folder out of the home folder. */
const MOVED_BY: Record<string, string> = {
  '.autohand': 'AUTOHAND_HOME',
  '.claude': 'CLAUDE_CONFIG_DIR',
  '.codex': 'CODEX_HOME',
  '.config': 'XDG_CONFIG_HOME',
  '.copilot': 'COPILOT_HOME',
  '.grok': 'GROK_HOME',
  '.hermes': 'HERMES_HOME',
  '.vibe': 'VIBE_HOME',
};

/** A folder to search: `path` under `base`, which is the user's own choice and so may be a link. */
export interface Place {
  base: string;
  path: string;
}

const skillFolders = (agents: string[]): string[] => agents.map((agent) => `${agent}/skills`);

export const projectPlaces = (base: string): Place[] =>
  skillFolders([...AGENTS, ...IN_PROJECTS_ONLY]).map((path) => ({ base, path }));

export function inHome(path: string): Place {
  const [first = '', ...rest] = path.split('/');
  const moved = process.env[MOVED_BY[first] ?? '']?.trim();
  return moved ? { base: resolve(moved), path: join(...rest) } : { base: homedir(), path };
}

export const homePlaces = (): Place[] =>
  [...skillFolders(AGENTS), ...Object.values(PLUGIN_FOLDERS)].map(inHome);
