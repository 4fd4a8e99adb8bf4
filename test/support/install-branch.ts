import { execFileSync } from 'node:child_process';
import { onBranch } from './brake.ts';
import { git } from './git.ts';
import { documentMarket, skillFile } from './skills.ts';

export const INSTALLS = 'skill-market-skills';

/** A market on a branch whose first sync has named an install branch. Its remote filters fetches, as GitHub does. */
export async function installMarket(config = {}, { filters = true } = {}) {
  const market = onBranch(await documentMarket(config));
  git(market.remote, 'config', 'uploadpack.allowFilter', String(filters));
  const ask = (...args) => git(market.remote, ...args);
  Object.assign(market, {
    installTip: () => ask('for-each-ref', '--format=%(objectname)', `refs/heads/${INSTALLS}`),
    installTree: () => ask('rev-parse', `${INSTALLS}^{tree}`),
    paths: () => ask('ls-tree', '-r', '--name-only', INSTALLS).split('\n'),
    file: (path) => execFileSync('git', ['show', `${INSTALLS}:${path}`], { cwd: market.remote }).toString(),
    statusOf: ({ number }) => JSON.parse(market.file(`status/${number}.json`)),
    plugins: () => JSON.parse(market.file('.claude-plugin/marketplace.json')).plugins.map(({ name }) => name),
    skills: () => market.paths().flatMap((path) => /^skills\/([^/]+)\/SKILL\.md$/.exec(path)?.[1] ?? []),

    /** An accepted package, with its published `name`. */
    async accepted(name, files = {}, options = undefined) {
      const text = skillFile(`Open the ${name} sheet, and list each error.\n`).replace('sheet-check', name);
      const thread = await market.draft(market.upload({ 'SKILL.md': text, ...files }, options), {
        title: name,
      });
      const entry = await market.command(thread, 'curated r1');
      if (entry.version !== 1) throw new Error(`${name} was not accepted: ${entry.outcomes}`);
      return Object.assign(thread, { name: entry.name });
    },
  });
  await market.sync({ installBranch: INSTALLS });
  return market;
}
