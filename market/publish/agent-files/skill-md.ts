// The SKILL.md of a snapshot that has no `files`: one that was accepted in store format 1, or imported.
import { LIST_FIELDS } from '../../../contract/fields.ts';
import { PATHS } from '../../../contract/published/publication.ts';
import type { Snapshot } from '../../../contract/published/skill.schema.ts';
import { shorten } from '../../../contract/text.ts';
import { describeUse, USE_BY_TIER } from '../../ledger/use.ts';
import { addressOf, plainUrl } from '../../text/address.ts';
import { bullets, fenced, paragraphs } from '../../text/markdown/builder.ts';
import { oneLine } from '../../text/one-line.ts';
import { SKILL_FILE_WORDS } from '../../words/tables/agents-files.ts';
import { toYaml } from './serialize.ts';

/** In code points. With our own words it stays within the format's 1,024 UTF-16 units. */
export const MAX_QUOTED_LENGTH = 400;

/** A client shows this before it loads the skill, so the rule leads and the author's words cannot leave their quotes. */
export function descriptionOf({ title, summary, trustTier, language }: Snapshot): string {
  const quoted = oneLine([title, summary].filter(Boolean).join(': '))
    .replace(/["“”]/g, "'")
    .replaceAll('<', '‹')
    .replaceAll('>', '›');
  return SKILL_FILE_WORDS[language].description(
    `${trustTier}, ${USE_BY_TIER[trustTier]}`,
    shorten(quoted, MAX_QUOTED_LENGTH),
  );
}

const filled = (record: object): object =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null && value.length !== 0));

const dataBlock = (record: object): string => fenced(toYaml(filled(record)), 'yaml');

const frontMatter = (skill: Snapshot): string =>
  toYaml(
    filled({
      name: skill.name,
      description: descriptionOf(skill),
      license: skill.license,
      metadata: {
        id: skill.id,
        version: String(skill.version),
        trustTier: skill.trustTier,
        use: USE_BY_TIER[skill.trustTier],
        author: skill.author,
        sourceUrl: skill.sourceUrl,
      },
    }),
  );

const contractOf = (skill: Snapshot): object => ({
  title: skill.title,
  intent: skill.intent,
  executionPlan: skill.executionPlan.map(filled),
  ...Object.fromEntries(LIST_FIELDS.map((field) => [field, skill[field]])),
  packs: skill.packs.map(({ name, version, format, path }) => ({ name, version, format, file: path })),
});

const recordOf = (skill: Snapshot): object => ({
  source: skill.sourceUrl,
  license: skill.license,
  credits: filled(skill.credits),
  revision: skill.revision,
  acceptedBy: skill.acceptedBy,
  acceptedAt: skill.acceptedAt,
  assurance: skill.assurance,
  reviewers: skill.reviewers,
  verifiers: skill.verifiers,
});

/** Made from the frozen snapshot alone, so its bytes change only when the skill does. */
export function skillMarkdown(skill: Snapshot, siteUrl: string | null): string {
  const words = SKILL_FILE_WORDS[skill.language];
  const use = USE_BY_TIER[skill.trustTier];
  const statusUrl = siteUrl === null ? plainUrl(skill.sourceUrl) : addressOf(PATHS.item(skill.id), siteUrl);
  const rules = [
    // Format 1 spoke of builtin skills in every market, and its bytes stay.
    `${words.tier(skill.trustTier, skill.version, use)} ${describeUse(use, skill.language, true)}`,
    words.outsideText,
    words.limits,
    words.status(statusUrl),
    skill.unverifiedCallers && words.unverifiedCallers,
    skill.packs.length > 0 && words.packs,
    skill.license === null && words.noLicense,
  ];
  return `${paragraphs(
    `---\n${frontMatter(skill)}---`,
    `# ${skill.name}`,
    `## ${words.headings.rules}`,
    bullets(rules),
    `## ${words.headings.contract}`,
    dataBlock(contractOf(skill)),
    `## ${words.headings.record}`,
    dataBlock(recordOf(skill)),
  )}\n`;
}
