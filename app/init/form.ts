import { stringify } from 'yaml';
import type { Config } from '../../contract/settings/config.ts';
import { requirementOf, type Settings } from '../../contract/settings/settings.ts';
import type { Language } from '../../contract/terms.ts';
import { foldName } from '../../contract/text.ts';
import { createCallers } from '../../market/draft/index.ts';
import { fieldLabel, gapQuestion, intentQuestion } from '../../market/words/draft.ts';
import { INIT_MESSAGES } from '../../market/words/tables/init.ts';

/** The form's fields between the question and the plan. With the plan, they pass every gate. */
const FORM_FIELDS = [
  'inputs',
  'dataSources',
  'outputSchema',
  'criteria',
  'forbidden',
  'exampleInput',
  'exampleOutput',
] as const;

/** As GitHub names a category in its addresses. */
export const categorySlug = (category: string): string =>
  foldName(category)
    .replace(/[^\p{L}\p{N}_]+/gu, '-')
    .replace(/^-|-$/g, '');

export const formPath = ({ category }: Config): string =>
  `.github/DISCUSSION_TEMPLATE/${categorySlug(category)}.yml`;

/** No field has `render`, which would put its answer in a code block and forbid attachments. */
export function discussionForm(settings: Settings, language: Language): string {
  const { config, catalog } = settings;
  const callers = createCallers(catalog, config.callers);
  const caller = catalog?.skills.find(({ id }) => callers.has(id))?.id ?? 'caller.id';
  const words = INIT_MESSAGES[language].form;
  const textarea = (id: string, attributes: Record<string, string>): object => ({
    type: 'textarea',
    id,
    attributes,
    validations: { required: id === 'question' },
  });
  const contract = [
    ...FORM_FIELDS.map((field) =>
      textarea(field, {
        label: fieldLabel(field, language),
        description:
          field === 'exampleInput' || field === 'exampleOutput' ? words[field] : gapQuestion(field, language),
        placeholder: words.placeholders[field],
      }),
    ),
    textarea('executionPlan', {
      label: fieldLabel('executionPlan', language),
      description: `${gapQuestion('executionPlan', language)} ${words.planIsOptional}`,
      placeholder: words.plan(caller),
    }),
  ];
  const instructions = textarea('instructions', {
    label: fieldLabel('instructions', language),
    ...words.instructions,
  });
  const welcome = [words.welcome, words.finishedSkill, words.license(config.license)];
  const body = [
    { type: 'markdown', attributes: { value: welcome.join('\n\n') } },
    textarea('question', { label: intentQuestion(language), ...words.question }),
    textarea('skillFiles', { label: fieldLabel('package', language), description: words.skillFiles }),
    ...(requirementOf(settings) === 'contract' ? contract : [instructions]),
    textarea('attachments', words.attachments),
  ];
  return stringify({ body }, { lineWidth: 0 });
}
