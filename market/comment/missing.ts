import type { GapField } from '../../contract/terms.ts';
import type { Draft } from '../draft/index.ts';
import { templateFor } from '../draft/template.ts';
import { code, fenced, folded, link, numbered, paragraphs } from '../text/markdown/builder.ts';
import { brokenCallersOf } from '../thread/revision/snapshot.ts';
import type { View } from '../thread/view.ts';
import { gapQuestion } from '../words/draft.ts';
import { describeProblem } from '../words/package.ts';
import { fit, type Page, quote, repositoryUrl, type Section } from './page.ts';

/** Accepted text is not drafted again, so new labels open no gap in it. */
export function openGaps({ snapshot, revised, draft, standing, reader }: View): Draft['gaps'] {
  if (!snapshot || revised || standing.acceptance?.version.imported) return draft.gaps;
  return brokenCallersOf(snapshot, reader.rules).length > 0
    ? draft.gaps.filter(({ field }) => field === 'executionPlan')
    : [];
}

const detailsOf = (page: Page, wanted: GapField): string[] =>
  fit(
    page,
    page.view.draft.gaps.filter(({ field }) => field === wanted),
    ({ detail }) => quote(page, detail),
  );

const CALLERS_LISTED = 5;

function planHints(page: Page): string[] {
  const { audit, suggestedCallers, fields } = page.view.draft;
  const { missing } = page.words;
  const unknown = audit.filter(({ status }) => status === 'unknown');
  if (unknown.length > 0) {
    return fit(page, unknown, ({ caller, nearest }) =>
      [missing.unknownCaller(quote(page, caller)), nearest && missing.nearest(code(nearest))]
        .filter(Boolean)
        .join(' '),
    );
  }
  const { callers, config } = page.view.reader.rules;
  if (callers.ids.length === 0) return [];
  const catalogue = `${repositoryUrl(page)}/blob/HEAD/${config.catalog}`;
  const choice =
    callers.ids.length <= CALLERS_LISTED
      ? missing.callersAre(callers.ids.map(code).join(', '))
      : missing.callersAreIn(config.catalog ? link(missing.catalogue, catalogue) : missing.catalogue);
  return [
    ...(fields.executionPlan.length > 0 ? [missing.noneNamed] : []),
    suggestedCallers.length > 0 ? missing.callersThatFit(suggestedCallers.map(code).join(', ')) : choice,
    missing.askForPlan,
  ];
}

/** What the Forge can add to a field's plain question. */
const HINTS: Partial<Record<GapField, (page: Page) => string[]>> = {
  executionPlan: planHints,
  openQuestions: (page) => detailsOf(page, 'openQuestions'),
  package({ view, language }) {
    const { problem } = view.draft.folder;
    return problem
      ? [
          [problem.path && `${code(problem.path)}:`, describeProblem(problem.code, language)]
            .filter(Boolean)
            .join(' '),
        ]
      : [];
  },
  packs: (page) => detailsOf(page, 'packs'),
};

/** The gate's own words where they are all ours, and more exact: which half of an example is lacking. */
function questionFor({ view, language }: Page, field: GapField): string {
  const isExact = field === 'examples' || (field === 'executionPlan' && view.draft.fields.unverifiedCallers);
  const gap = isExact ? view.draft.gaps.find((each) => each.field === field) : undefined;
  return gap?.detail ?? gapQuestion(field, language);
}

/** Each question once. The form under them is folded. */
export const missing: Section = (page) => {
  const { view, words, language, mayEcho, room } = page;
  const gaps = openGaps(view);
  if (gaps.length === 0 || !mayEcho) return null;
  const questions = [...new Set(gaps.map(({ field }) => field))].map((field) =>
    [questionFor(page, field), ...(HINTS[field]?.(page) ?? [])].join(
      field === 'executionPlan' ? ' ' : '\n   - ',
    ),
  );
  const template = templateFor({ ...view.draft, gaps }, language).trim();
  const fits = template.length <= Math.max(room.items, 1) * room.characters * 10;
  return paragraphs(
    numbered(questions),
    template && fits && folded(words.missing.form, fenced(template, 'markdown')),
  );
};
