import { unzipSync } from 'fflate';
import { parse } from 'yaml';
import { loadPublication } from '../../app/publish/load.ts';
import { directoryStorage } from '../../app/store/directory.ts';
import { toBytes } from '../../contract/text.ts';
import { agentFiles } from '../../market/publish/agent-files/index.ts';
import { testMarket } from './market.ts';
import { zipOf } from './zips.ts';

export const SITE = 'https://acme.example/market/';

export const skillFile = (body = 'Open the sheet, and list each cell that shows an error.\n', keys = '') =>
  `---\nname: sheet-check\ndescription: Checks a spreadsheet for broken formulas. Use when the user mentions xlsx.\n${keys}---\n\n${body}`;

export function partsOf(text) {
  const [, yaml, body] = /^---\n(.*?\n)---\n(.*)$/s.exec(text);
  return { front: parse(yaml), body };
}

/** A market with no catalogue, in which skills can be uploaded, accepted and installed. */
export async function documentMarket(...settings) {
  const market = await testMarket(...settings);
  market.settings.catalog = null;
  return Object.assign(market, {
    link: (name, content) => `[${name}](${market.github.attach(name, content)})`,
    upload: (files, options) => market.link('skill.zip', zipOf(files, options)),

    async command(thread, text) {
      thread.comment('mara', `/market ${text}`);
      return market.event(thread);
    },

    served: async (siteUrl = SITE) =>
      agentFiles(await loadPublication(directoryStorage(market.store), market.settings), siteUrl),

    /** The files that the discovery index gives a client, as text. */
    async installed(thread) {
      const served = await market.served();
      const { skills } = JSON.parse(served.get('.well-known/agent-skills/index.json'));
      const { type, url } = skills.find(({ name }) => name === market.entry(thread).name);
      const bytes = toBytes(served.get(`.well-known/agent-skills/${url}`));
      const files = type === 'archive' ? unzipSync(bytes) : { 'SKILL.md': bytes };
      return Object.fromEntries(
        Object.entries(files).map(([path, each]) => [path, Buffer.from(each).toString()]),
      );
    },
  });
}
