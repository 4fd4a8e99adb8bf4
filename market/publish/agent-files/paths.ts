const DISCOVERY = '.well-known/agent-skills/';

/** `base` is '' for the present version of every skill, or the `pin` of one version. */
export const AGENT_PATHS = {
  llms: 'llms.txt',
  marketplace: 'marketplace.json',
  localMarketplace: '.claude-plugin/marketplace.json',
  pin: (name: string, version: number): string => `skills/${name}/v${version}/`,
  index: (base = ''): string => `${base}${DISCOVERY}index.json`,
  beside: (file: string, base = ''): string => `${base}${DISCOVERY}${file}`,
  skill: (name: string, base = ''): string => `${base}${DISCOVERY}${name}/SKILL.md`,
  plugin: (name: string, version: number): string => `plugins/${name}-${version}`,
};

export const BRANCH_PATHS = {
  attributes: '.gitattributes',
  gemini: 'gemini-extension.json',
  marketplace: AGENT_PATHS.localMarketplace,
  skills: 'skills',
  statuses: 'status',
  skill: (name: string): string => `skills/${name}`,
  // Each plugin has a root of its own, hidden from clients that look for `skills/`. Given the branch's root, Copilot would
  // load every skill, and given the skill's folder, a client would take its files for hooks. Git stores the copy once.
  plugins: '.plugins',
  plugin: (name: string): string => `.plugins/${name}`,
};
