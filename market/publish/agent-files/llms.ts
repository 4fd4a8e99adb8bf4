// llmstxt.org: a title, a summary, free text, then lists of links.

import { PATHS, type Publication } from '../../../contract/published/publication.ts';
import { languageOrEnglish } from '../../../contract/terms.ts';
import { describeUse, USE_BY_TIER } from '../../ledger/use.ts';
import { addressOf } from '../../text/address.ts';
import { paragraphs } from '../../text/markdown/builder.ts';
import { oneLine } from '../../text/one-line.ts';
import { AGENT_WORDS } from '../../words/tables/agents.ts';
import { LLMS_WORDS } from '../../words/tables/agents-files.ts';
import type { Bundle } from './bundle.ts';
import { AGENT_PATHS } from './paths.ts';

const literal = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>&~]/g, '\\$&');

export function llmsText(
  bundles: readonly Bundle[],
  { index: { meta }, catalog }: Publication,
  siteUrl: string | null,
): string {
  const hasBuiltins = catalog.meta.configured;
  const language = languageOrEnglish(meta.language);
  const words = LLMS_WORDS[language];
  const link = (name: string, path: string, note: string): string =>
    `- [${name}](${addressOf(path, siteUrl)}): ${note}`;
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [`## ${heading}`, lines.join('\n')] : [];
  const skills = bundles.map(({ snapshot: { name }, description }) =>
    link(name, AGENT_PATHS.skill(name), literal(description)),
  );
  return `${paragraphs(
    `# ${literal(meta.title)}`,
    `> ${words.summary(literal(meta.repository))}`,
    `${hasBuiltins ? `${words.catalogueFirst} ` : ''}${words.rules} ${words.status(`\`${addressOf('', siteUrl) + PATHS.status('{number}')}\``)} ${AGENT_WORDS[language].outsideText}`,
    Object.entries(USE_BY_TIER)
      .map(([tier, use]) => `- \`${tier}\` (\`${use}\`): ${describeUse(use, language, hasBuiltins)}`)
      .join('\n'),
    ...section(words.skills, skills),
    ...section(words.data, [
      ...(hasBuiltins ? [link(PATHS.catalog, PATHS.catalog, words.files.catalog)] : []),
      link(PATHS.index, PATHS.index, words.files.index),
      link(AGENT_PATHS.index(), AGENT_PATHS.index(), words.files.discovery),
    ]),
    ...section('Optional', [
      link(PATHS.credits, PATHS.credits, words.files.credits),
      link(PATHS.graph, PATHS.graph, words.files.graph),
    ]),
  )}\n`;
}
