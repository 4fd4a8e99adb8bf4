import { DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import type { Language } from '../../contract/terms.ts';
import { INIT_MESSAGES } from '../../market/words/tables/init.ts';
import { scalar } from './workflow-steps.ts';

export function configFile(choices: {
  language: Language | undefined;
  catalog: string | undefined;
  siteUrl: string;
}): string {
  const notes = INIT_MESSAGES[choices.language ?? 'en'].config;
  const { category, fallback, assurance, license } = DEFAULT_CONFIG;
  const entries = [
    [notes.category, `category: ${category}`],
    [notes.fallback, `# fallback: { category: ${fallback.category}, prefix: "${fallback.prefix}" }`],
    [notes.language, `language: ${choices.language ?? 'auto'}`],
    [
      notes.catalog,
      choices.catalog ? `catalog: ${scalar(choices.catalog)}` : '# catalog: skills/catalog.json',
    ],
    [notes.requires, `# requires: ${choices.catalog ? 'contract' : 'document'}`],
    [notes.curators, 'curators: []'],
    [notes.assurance, `assurance: ${assurance}`],
    [notes.license, `license: ${license}`],
    [notes.withdrawn, '# withdrawn: [12]'],
    [notes.erased, '# erased: [12]'],
    [notes.site, `site:\n  url: ${scalar(choices.siteUrl)}`],
  ];
  return [`# ${notes.about}\n`, ...entries.map(([note, entry]) => `# ${note}\n${entry}\n`)].join('\n');
}
