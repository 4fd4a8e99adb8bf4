import { LIST_FIELDS } from '../../../../contract/fields.ts';
import type { PlanStep } from '../../../../contract/published/draft.schema.ts';
import { requirementOf, type Settings } from '../../../../contract/settings/settings.ts';
import type { Language } from '../../../../contract/terms.ts';
import { templateFor } from '../../../../market/draft/template.ts';
import { redact } from '../../../../market/text/screening/index.ts';
import { previewDraft } from '../../../../market/thread/preview.ts';
import { checkPacks } from '../../../../market/thread/preview-packs.ts';
import { describeLimit, fieldLabel } from '../../../../market/words/draft.ts';
import { describeFlag } from '../../../../market/words/screening.ts';
import { PUBLISHED_WORDS } from '../../../../market/words/tables/published.ts';
import { type Check, checklistOf } from '../../lib/checklist.ts';
import { answerJobs } from '../worker-guest.ts';

export interface Job {
  title: string;
  text: string;
  settings: Settings;
  /** Of the page. */
  language: Language;
}

/** Everything is worded here, so that the page's own script stays small. */
export interface Preview {
  /** What was screened, which may be older than what the form now holds. */
  written: Pick<Job, 'title' | 'text'>;
  holdsSecret: boolean;
  problems: string[];
  checks: Check[];
  template: string;
  fields: { label: string; items: string[] }[];
  language: Language;
}

const describeStep = ({ engine, purpose }: PlanStep): string =>
  engine === null || purpose.includes(engine) ? purpose : `${engine}: ${purpose}`;

/** Each message brings a new copy, and the drafter would index the catalogue again for each. */
let settings: Settings | undefined;

function preview({ title, text, language, ...job }: Job): Preview {
  settings ??= job.settings;
  const { draft, flags, limit, language: written } = previewDraft({ title, text }, settings, { checkPacks });
  const { fields } = draft;
  const flagged = flags.map((flag) => {
    const { what, fix } = describeFlag(flag.rule, language);
    return `${PUBLISHED_WORDS[language].place(flag)}: ${what} ${fix}`;
  });
  const lists = {
    intent: fields.intent ? [fields.intent] : [],
    executionPlan: fields.executionPlan.map(describeStep),
    ...Object.fromEntries([...LIST_FIELDS, 'tags' as const].map((field) => [field, fields[field]])),
  };
  return {
    written: { title, text },
    holdsSecret: [title, text].some((part) => redact(part, []) !== part),
    problems: limit ? [...flagged, describeLimit(limit, language)] : flagged,
    checks: checklistOf(fields.missingDetails, requirementOf(settings), language),
    template: templateFor(draft, written),
    fields: Object.entries(lists)
      .filter(([, items]) => items.length > 0)
      .map(([field, items]) => ({ label: fieldLabel(field as keyof typeof lists, language), items })),
    language: written,
  };
}

answerJobs(preview);
