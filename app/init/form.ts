import { stringify } from 'yaml';
import type { Config } from '../../contract/config.ts';
import type { Settings } from '../../contract/settings.ts';
import type { Language } from '../../contract/terms.ts';
import { foldName } from '../../contract/text.ts';
import { createCallers } from '../../market/draft/index.ts';
import { fieldLabel, gapQuestion, intentQuestion } from '../../market/messages/draft.ts';
import { FORM_FIELDS, INIT_MESSAGES } from '../../market/messages/init.ts';

/** As GitHub names a category in its addresses. */
export const categorySlug = (category: string): string =>
  foldName(category)
    .replace(/[^\p{L}\p{N}_]+/gu, '-')
    .replace(/^-|-$/g, '');

export const formPath = ({ category }: Config): string =>
  `.github/DISCUSSION_TEMPLATE/${categorySlug(category)}.yml`;

/** No field has `render`, which would put its answer in a code block and forbid attachments. */
export function discussionForm({ config, catalog }: Settings, language: Language): string {
  const callers = createCallers(catalog, config.callers);
  const caller = catalog?.skills.find(({ id }) => callers.has(id))?.id ?? 'caller.id';
  const words = INIT_MESSAGES[language].form;
  const textarea = (id: string, attributes: Record<string, string>): object => ({
    type: 'textarea',
    id,
    attributes,
    validations: { required: id === 'question' },
  });
  const body = [
    { type: 'markdown', attributes: { value: `${words.welcome}\n\n${words.license(config.license)}` } },
    textarea('question', { label: intentQuestion(language), ...words.question }),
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
    textarea('attachments', words.attachments),
  ];
  return stringify({ body }, { lineWidth: 0 });
}
