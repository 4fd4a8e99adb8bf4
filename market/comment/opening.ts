// The first lines: the tier, and the one next step.

import { TIER_COMMANDS } from '../../contract/terms.ts';
import { templateFor } from '../draft/template.ts';
import { type Concern, concernsOf } from '../publish/concerns.ts';
import { concernedOf } from '../publish/entry.ts';
import { bullets, code, fenced, paragraphs } from '../text/markdown/builder.ts';
import { brokenCallersOf } from '../thread/revision/snapshot.ts';
import { isPending, statusReasonOf, successorOf } from '../thread/view.ts';
import { describeLimit } from '../words/draft.ts';
import { openGaps } from './missing.ts';
import { commandText, fit, type Page, quote, type Section } from './page.ts';

/** Where the headline names a concern: in its title, or among the facts under that. Null where another part tells it. */
const HEADLINED: Record<Concern, { place: 'title' | 'facts'; text: Section } | null> = {
  pending: { place: 'title', text: ({ words }) => words.pendingReview },
  deprecated: { place: 'title', text: ({ words }) => words.deprecated.title },
  failedVerification: { place: 'facts', text: ({ words }) => `**${words.review.failed}**` },
  findings: {
    place: 'facts',
    text: ({ view, words }) => `**${words.review.openFindings(view.standing.openFindings.size)}**`,
  },
  // The tier and the next step tell these.
  blocked: null,
  withdrawn: null,
  declined: null,
  newComments: null,
  draft: null,
  brokenCallers: null,
  importGaps: null,
  // The Caller Audit tells this.
  unverifiedCallers: null,
  // There is then no thread to write in.
  sourceGone: null,
};

export const headline: Section = (page) => {
  const { view, words, revision } = page;
  const { snapshot, tier } = view;
  const concerns = concernsOf(concernedOf(view)).flatMap((concern) => HEADLINED[concern] ?? []);
  const placed = (wanted: 'title' | 'facts'): (string | null)[] =>
    concerns.filter(({ place }) => place === wanted).map(({ text }) => text(page));
  const title = [words.tier[tier], snapshot ? words.version(snapshot.version) : revision, ...placed('title')];
  const facts = [
    code(tier),
    snapshot && words.review.level(code(snapshot.assurance)),
    snapshot?.reviewers.length && words.review.reviewedBy(fit(page, snapshot.reviewers, code).join(', ')),
    ...placed('facts'),
  ];
  return `### ${title.filter(Boolean).join(' · ')}\n${facts.filter(Boolean).join(' · ')}`;
};

function reasonGiven(page: Page): string | null {
  const reason = statusReasonOf(page.view);
  return reason && page.words.next.why(quote(page, reason));
}

/** In order: the first that has something to say is the next step. */
const STEPS: Record<string, Section> = {
  blocked: (page) =>
    page.view.standing.tier === 'blocked'
      ? paragraphs(page.words.next.unblock, reasonGiven(page), page.words.next.liftBlock)
      : null,
  flagged: ({ view, words }) => (view.draft.flags.length > 0 ? words.next.unflag : null),
  delisted: ({ view, words }) => (view.delisted ? words.next.relist : null),
  unreadable({ view, words, language }) {
    const { form, limit: unread } = view.draft.folder;
    const limit = unread ?? (form === 'written' ? view.reader.read(view.record.body, 'body').limit : null);
    return limit && openGaps(view).length > 0
      ? `${words.next.shorten} ${describeLimit(limit, language)}`
      : null;
  },
  brokenCallers(page) {
    const { snapshot, revised, reader } = page.view;
    const broken = snapshot && !revised ? brokenCallersOf(snapshot, reader.rules) : [];
    return broken.length > 0 ? page.words.next.replaceCallers(fit(page, broken, code).join(', ')) : null;
  },
  incomplete({ view, words, language }) {
    const questions = new Set(openGaps(view).map(({ field }) => field)).size;
    if (questions === 0) return null;
    return templateFor(view.draft, language).trim() ? words.next.answer(questions) : words.next.mend;
  },
  deprecated: ({ view, words, revision }) =>
    view.snapshot && view.status === 'deprecated' && !isPending(view)
      ? words.deprecated.lift(code(commandText(TIER_COMMANDS[view.snapshot.trustTier], revision)))
      : null,
  published({ view, words, revision }) {
    if (!view.snapshot || isPending(view)) return null;
    if (!view.snapshot.files && view.draft.folder.files.length > 0) {
      return paragraphs(
        words.next.makeWhole,
        fenced(commandText(TIER_COMMANDS[view.snapshot.trustTier], revision)),
      );
    }
    const canPromote = view.tier === 'marketRunnable' && view.missingGrounds.length === 0;
    return paragraphs(
      words.next.none,
      canPromote && words.next.promote(code(commandText('curated', revision))),
    );
  },
  lacksGrounds({ view, words, revision }) {
    if (view.missingGrounds.length === 0 || view.tier === 'marketRunnable') return null;
    return paragraphs(
      words.next.gather,
      bullets(view.missingGrounds.map((ground) => words.ground[ground](revision))),
      !view.snapshot && words.next.orRunnable(code(commandText('runnable', revision))),
    );
  },
  pending: ({ view: { snapshot }, words, revision }) =>
    snapshot &&
    paragraphs(words.next.reaccept, fenced(commandText(TIER_COMMANDS[snapshot.trustTier], revision))),
  complete: ({ words, revision }) =>
    paragraphs(
      words.next.accept,
      fenced(commandText('curated', revision)),
      words.next.orRunnable(code(commandText('runnable', revision))),
    ),
};

export const nextStep: Section = (page) => {
  const { view, words } = page;
  const step = Object.values(STEPS).reduce<string | null>((found, section) => found ?? section(page), null);
  const wasWithdrawn = concernedOf(view).withdrawn;
  return paragraphs(
    `**${words.next.label}:** ${step}`,
    view.snapshot && isPending(view) && words.next.snapshotStays(view.snapshot.version),
    view.status === 'deprecated' &&
      [words.deprecated.says(successorOf(view)), reasonGiven(page)].filter(Boolean).join(' '),
    view.heldImport
      ? words.notes.heldImport
      : wasWithdrawn && [words.notes.withdrawn, reasonGiven(page)].filter(Boolean).join(' '),
  );
};
