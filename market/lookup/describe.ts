// Answers as lines for a terminal. Community text starts no line of its own.

import { LIST_FIELDS } from '../../contract/fields.ts';
import { SKILL_FILE } from '../../contract/package.ts';
import type {
  BuiltinSkill,
  Found,
  LeftOut,
  MarketSkill,
  MarketSummary,
  ShownSkill,
} from '../../contract/published/lookup.schema.ts';
import type { Language } from '../../contract/terms.ts';
import { shorten, splitLines } from '../../contract/text.ts';
import { accessOf, describeAccess } from '../draft/access.ts';
import { oneLine } from '../text/one-line.ts';
import { fieldLabel } from '../words/draft.ts';
import { AGENT_WORDS } from '../words/tables/agents.ts';
import { LOOKUP_WORDS } from '../words/tables/lookup.ts';

const SUMMARY_LENGTH = 200;

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const fact = (label: string, value: string | null): string[] =>
  value ? [`${label}: ${oneLine(value)}`] : [];
const block = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', heading, ...indent(lines)] : [];
const bullets = (items: readonly string[]): string[] => items.map((item) => `- ${oneLine(item)}`);
const quote = (text: string): string[] => (text ? [`“${oneLine(text)}”`] : []);

function builtinCard(skill: BuiltinSkill, language: Language, purpose: string): string[] {
  const { labels } = LOOKUP_WORDS[language];
  const access = accessOf([{ engine: skill.id }], new Map([[skill.id, skill]]));
  const touches = skill.effect || skill.doors ? describeAccess(access, language) : null;
  return [
    oneLine(`${skill.title} (${skill.id})`),
    ...indent([...quote(purpose), ...fact(labels.access, touches), ...fact(labels.market, skill.market)]),
  ];
}

function marketCard(skill: MarketSummary, language: Language, summary: string): string[] {
  const { labels } = LOOKUP_WORDS[language];
  const standing = [skill.trustTier, skill.version && `v${skill.version}`].filter(Boolean).join(' ');
  return [
    `[${standing}] ${oneLine(skill.title)}`,
    ...indent([
      oneLine(skill.id),
      ...quote(summary),
      ...fact(labels.use, `${skill.use}. ${skill.useRule}`),
      ...skill.notices.flatMap((notice) => fact(labels.note, notice)),
      ...quote(skill.statusReason ?? '').flatMap((reason) => fact(labels.reason, reason)),
      ...fact(labels.successor, skill.successor),
      ...skill.missingDetails.flatMap((gap) => fact(labels.missing, gap)),
      ...fact(labels.access, describeAccess(skill.access, language)),
      ...fact(labels.powers, skill.powers.join(', ')),
      ...fact(labels.source, `${skill.sourceUrl} (${skill.author})`),
      ...fact(labels.market, skill.market),
    ]),
  ];
}

function leftOutLine(
  { id, market, missingDoors, unknownCallers }: LeftOut,
  language: Language,
  named: boolean,
): string {
  const { needs, unknown } = AGENT_WORDS[language].access;
  const isUnknown = unknownCallers.length > 0 || missingDoors.length === 0;
  const reasons = [
    missingDoors.length > 0 && needs(missingDoors.join(', ')),
    isUnknown && unknown(unknownCallers.join(', ')),
  ];
  return oneLine(`${id}${named ? ` (${market})` : ''}: ${reasons.filter(Boolean).join('; ')}`);
}

/** `several` is whether more than one market was named. */
export function describeFound(
  { builtin, market, corrected, notSearched = [], unavailable = [], leftOut = [] }: Found,
  language: Language,
  several = false,
): string {
  const words = LOOKUP_WORDS[language];
  const brief = (text: string): string => shorten(text, SUMMARY_LENGTH);
  const heading = (name: string, [best]: { matchesEveryWord: boolean }[]): string =>
    best?.matchesEveryWord ? name : `${name}: ${words.partial}`;
  const cards = (lists: string[][]): string[] => lists.flatMap((card) => ['', ...card]);
  return [
    ...(corrected ? [words.corrected(oneLine(corrected))] : []),
    ...(builtin.length + market.length + leftOut.length === 0 ? [words.nothing] : []),
    ...block(
      heading(words.builtin, builtin),
      cards(builtin.map((skill) => builtinCard(skill, language, brief(skill.purpose)))),
    ),
    ...block(
      heading(words.market, market),
      cards(market.map((skill) => marketCard(skill, language, brief(skill.summary)))),
    ),
    ...block(
      words.leftOut,
      leftOut.map((skill) => leftOutLine(skill, language, several)),
    ),
    ...block(
      words.unavailable,
      unavailable.map(({ market, error }) => oneLine(`${market}: ${error}`)),
    ),
    ...(notSearched.length > 0 ? ['', `${words.marketSkipped} ${words.searchAll.command}`] : []),
    ...indent(several ? notSearched.flatMap((name) => fact(words.labels.notSearched, name)) : []),
  ]
    .map((line) => line.trimEnd())
    .join('\n')
    .trim();
}

function documentLines({ document, files }: MarketSkill, language: Language): string[] {
  if (document === null) return [];
  const lines = splitLines(document.trimEnd());
  return [
    ...block(
      SKILL_FILE,
      lines.map((line) => `│ ${line}`.trimEnd()),
    ),
    ...block(
      LOOKUP_WORDS[language].labels.files,
      bullets(files.length > 1 ? files.map(({ path }) => path) : []),
    ),
  ];
}

function contractLines(skill: MarketSkill, language: Language): string[] {
  const { labels, withheld } = LOOKUP_WORDS[language];
  const plan = skill.executionPlan.flatMap(({ step, engine, purpose, inputs, outputs, failureMode }) => [
    oneLine(
      `${step}. ${[engine && !purpose.includes(engine) && engine, purpose].filter(Boolean).join(': ')}`,
    ),
    ...indent([
      ...fact(fieldLabel('inputs', language), inputs.join(', ')),
      ...fact(fieldLabel('outputs', language), outputs.join(', ')),
      ...fact(labels.onFailure, failureMode),
    ]),
  ]);
  const findings = skill.openFindings.map(
    ({ number, kind, text, url }) => `${kind} ${number}: ${text ?? withheld} ${url}`,
  );
  return [
    ...block(fieldLabel('executionPlan', language), plan),
    ...LIST_FIELDS.flatMap((field) => block(fieldLabel(field, language), bullets(skill[field]))),
    ...block(
      labels.packs,
      bullets(skill.packs.map(({ name, version, path }) => `${name} ${version}: ${path}`)),
    ),
    ...block(labels.findings, bullets(findings)),
  ];
}

function recordLines(skill: MarketSkill, language: Language): string[] {
  const { labels, checked } = LOOKUP_WORDS[language];
  const accepted = [skill.acceptedAt, skill.acceptedBy, skill.revision, skill.assurance]
    .filter(Boolean)
    .join(', ');
  const credits = Object.entries(skill.credits).flatMap(([role, logins]) =>
    fact(oneLine(role), logins.join(', ')),
  );
  return [
    ...block(labels.credits, credits),
    '',
    ...fact(labels.accepted, skill.acceptedAt && accepted),
    ...fact(labels.reviewers, skill.reviewers.join(', ')),
    ...fact(labels.license, skill.license),
    ...fact(labels.versions, skill.publishedVersions.join(', ')),
    ...fact(labels.status, skill.statusUrl),
    ...fact(labels.digest, skill.digest && `sha256:${skill.digest} (${checked})`),
    ...block(
      labels.install,
      skill.install.flatMap(({ command }) => command.split('\n')),
    ),
  ];
}

function skillLines(skill: ShownSkill, language: Language): string[] {
  if (skill.kind === 'market') {
    return [
      AGENT_WORDS[language].outsideText,
      '',
      ...marketCard(skill, language, skill.description || skill.intent || skill.summary),
      ...documentLines(skill, language),
      ...contractLines(skill, language),
      ...recordLines(skill, language),
    ];
  }
  return [
    ...builtinCard(skill, language, skill.purpose),
    ...block(LOOKUP_WORDS[language].labels.whenToUse, bullets(skill.whenToUse)),
    ...block(fieldLabel('inputs', language), bullets(skill.inputs)),
    ...block(fieldLabel('outputs', language), bullets(skill.outputs)),
  ];
}

export const describeSkill = (skill: ShownSkill, language: Language): string =>
  skillLines(skill, language).join('\n').trimEnd();
