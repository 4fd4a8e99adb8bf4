import { CONTRACT_FIELDS } from '../../contract/fields.ts';
import type { PlanStep } from '../../contract/published/draft.schema.ts';
import { draftState } from '../../market/draft/state.ts';
import { templateFor } from '../../market/draft/template.ts';
import { withheldDraft } from '../../market/draft/withheld.ts';
import { oneLine } from '../../market/text/one-line.ts';
import type { Preview } from '../../market/thread/preview.ts';
import { folderFieldsOf } from '../../market/thread/revision/snapshot.ts';
import { fieldLabel } from '../../market/words/draft.ts';
import { describePower } from '../../market/words/package.ts';
import { describeFlag } from '../../market/words/screening.ts';
import { PREVIEW_WORDS } from '../../market/words/tables/draft-preview.ts';
import { PUBLISHED_WORDS } from '../../market/words/tables/published.ts';

/** The draft's part of a marketIndex.json entry, with the Caller Audit. */
export function draftAsEntry({ draft, flags, language }: Preview): object {
  const { fields, gaps, audit, suggestedCallers, builtinMatch } = draft;
  if (flags.length === 0) {
    const advice = { callerAudit: audit, suggestedCallers, builtinMatch };
    return {
      ...fields,
      ...folderFieldsOf(draft.folder),
      language,
      trustTier: 'marketDraft',
      state: draftState(fields),
      flags,
      ...advice,
    };
  }
  const withheld = withheldDraft(PREVIEW_WORDS[language].withheldTitle, { gaps, flags }, language);
  const advice = { callerAudit: [], suggestedCallers: [], builtinMatch: null };
  return {
    ...withheld,
    ...folderFieldsOf({}),
    language,
    trustTier: 'blocked',
    state: 'blocked',
    flags,
    ...advice,
  };
}

const block = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [[heading, ...lines.map((line) => `  ${line}`)].join('\n')] : [];

const bullets = (heading: string, items: string[]): string[] =>
  block(
    heading,
    items.map((item) => `- ${item}`),
  );

function stepLines(
  { step, engine, purpose, inputs, outputs, failureMode }: PlanStep,
  { draft, language }: Preview,
): string[] {
  const words = PREVIEW_WORDS[language];
  const unknown = draft.audit.some(({ caller, status }) => caller === engine && status === 'unknown');
  const caller = engine ? `[${engine}${unknown ? `: ${words.unknown}` : ''}]` : '';
  const details = [
    [fieldLabel('inputs', language), inputs.join(', ')],
    [fieldLabel('outputs', language), outputs.join(', ')],
    [words.onFailure, failureMode],
  ];
  return [
    [`${step}.`, caller, purpose === engine ? '' : purpose].filter(Boolean).join(' '),
    ...details.flatMap(([label, value]) => (value ? [`   ${label}: ${value}`] : [])),
  ];
}

function flagBlocks({ flags, language }: Preview): string[] {
  return flags.flatMap((flag) => {
    const { what, fix } = describeFlag(flag.rule, language);
    return block(`${flag.rule} (${PUBLISHED_WORDS[language].place(flag)})`, [what, fix]);
  });
}

function folderBlocks({ draft: { folder }, language }: Preview): string[] {
  const words = PREVIEW_WORDS[language];
  if (folder.files.length === 0) return [];
  const powers = folder.powers.map((power) =>
    [`${power}: ${describePower(power, language)}`, ...(folder.evidence[power] ?? []).map(oneLine)].join(
      ' · ',
    ),
  );
  return [
    ...block(words.description, [oneLine(folder.description)]),
    ...block(words.license, folder.license ? [oneLine(folder.license)] : []),
    ...bullets(
      words.files,
      folder.files.map(({ path }) => path),
    ),
    ...bullets(words.lacking, folder.lacking),
    ...bullets(words.powers, powers),
  ];
}

/** The draft for a terminal: the verdict, what was read, then what to add. */
export function draftAsText(preview: Preview): string {
  const { draft, flags, language } = preview;
  const { fields, gaps, builtinMatch } = draft;
  const words = PREVIEW_WORDS[language];
  if (flags.length > 0) return [words.blocked, ...flagBlocks(preview)].join('\n\n');
  const template = templateFor(draft, language);
  return [
    `${fields.title}\n${gaps.length > 0 ? words.incomplete(gaps.length) : words.complete}`,
    ...bullets(words.warnings, fields.warnings),
    ...folderBlocks(preview),
    ...block(
      fieldLabel('intent', language),
      fields.intent && fields.intent !== draft.folder.description.normalize('NFKC') ? [fields.intent] : [],
    ),
    ...[...CONTRACT_FIELDS, 'tags' as const].flatMap((field) =>
      field === 'executionPlan'
        ? block(
            fieldLabel(field, language),
            fields[field].flatMap((step) => stepLines(step, preview)),
          )
        : bullets(fieldLabel(field, language), fields[field]),
    ),
    ...bullets(words.builtins, fields.mappedBuiltinSkills),
    ...(builtinMatch ? [words.builtinMatch(builtinMatch)] : []),
    ...bullets(
      words.missing,
      gaps.map(({ field, detail }) => `${fieldLabel(field, language)}: ${detail}`),
    ),
    ...(template ? [words.template, template] : []),
  ].join('\n\n');
}
