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

const percent = (character: string): string =>
  [...new TextEncoder().encode(character)]
    .map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`)
    .join('');

/** The same address, with nothing in it that Markdown or a shell would act on. */
export const plainUrl = (url: string): string => url.replace(/[^\w%./:-]/gu, percent);

/** Relative when the site's address is not known. */
export const addressOf = (path: string, siteUrl: string | null): string =>
  plainUrl(siteUrl === null ? path : `${siteUrl.replace(/\/$/, '')}/${path}`);
