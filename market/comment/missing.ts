import type { GapField } from '../../contract/terms.ts';
import type { Draft } from '../draft/index.ts';
import { templateFor } from '../draft/template.ts';
import { code, fenced, numbered } from '../text/markdown/builder.ts';
import { brokenCallersOf } from '../thread/revision/snapshot.ts';
import type { View } from '../thread/view.ts';
import { draftMessages, fieldLabel, gapQuestion } from '../words/draft.ts';
import { describeProblem } from '../words/package.ts';
import { fit, headed, type Page, quote, type Section } from './page.ts';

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

const CALLERS_LISTED = 12;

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
  const { ids } = page.view.reader.rules.callers;
  if (ids.length === 0) return [];
  const some = fit({ ...page, room: { ...page.room, items: CALLERS_LISTED } }, ids, code);
  return [
    ...(fields.executionPlan.length > 0 ? [draftMessages(page.language).noKnownCaller] : []),
    suggestedCallers.length > 0
      ? missing.callersThatFit(suggestedCallers.map(code).join(', '))
      : missing.callersAre(some.join(', ')),
    missing.askForPlan,
  ];
}

/** What the Forge can add to a field's plain question. */
const HINTS: Partial<Record<GapField, (page: Page) => string[]>> = {
  executionPlan: planHints,
  // Which half of an example is lacking. These details are all our own words.
  examples: ({ view, language }) =>
    view.draft.gaps.flatMap(({ field, detail }) =>
      field === 'examples' && detail !== gapQuestion(field, language) ? detail : [],
    ),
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

export const missing: Section = (page) => {
  const { view, words, language, mayEcho, room } = page;
  const gaps = openGaps(view);
  if (gaps.length === 0 || !mayEcho) return null;
  const questions = [...new Set(gaps.map(({ field }) => field))].map((field) =>
    [
      `**${fieldLabel(field, language)}**: ${gapQuestion(field, language)}`,
      ...(HINTS[field]?.(page) ?? []),
    ].join('\n   - '),
  );
  const template = templateFor({ ...view.draft, gaps }, language).trim();
  const fits = template.length <= Math.max(room.items, 1) * room.characters * 10;
  return headed(words.missing.heading, numbered(questions), template && fits && fenced(template, 'markdown'));
};
