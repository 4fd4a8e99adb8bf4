// The one next step, and whose it is.

import type { CommandEntry } from '../../contract/store/ledger.schema.ts';
import { TIER_COMMANDS } from '../../contract/terms.ts';
import { templateFor } from '../draft/template.ts';
import { standingOf } from '../ledger/standing.ts';
import { wordsAt } from '../ledger/words.ts';
import { concernedOf } from '../publish/entry.ts';
import { bullets, code, fenced, link, paragraphs } from '../text/markdown/builder.ts';
import { brokenCallersOf } from '../thread/revision/snapshot.ts';
import { isPending, statusReasonOf, type View } from '../thread/view.ts';
import { describeLimit } from '../words/draft.ts';
import { openGaps } from './missing.ts';
import { commandText, fit, type Page, quote, successorLink, who } from './page.ts';
import { replyNotes } from './reply-notes.ts';

export interface Step {
  /** For the headline of a skill that has no version. */
  state?: 'waiting' | 'ready' | 'reviewing' | 'flagged' | 'withdrawn' | 'declined';
  whose: 'author' | 'maintainer' | 'reviewer' | 'nobody';
  text: string;
  /** What a maintainer copies. It stands below what it would accept. */
  command?: string;
  /** Nothing more is asked of the author. */
  isClosed?: boolean;
}

const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

const reasonGiven = (page: Page, reason = statusReasonOf(page.view)): string | null =>
  reason && page.words.next.why(quote(page, reason));

const acceptance = ({ view, revision }: Page): string =>
  commandText(TIER_COMMANDS[view.snapshot?.trustTier ?? 'marketCurated'], revision);

/** The `withdraw` that stands, unless it only reopened the skill or the text has changed since. */
function withdrawalOf({ record: { ledger }, standing }: View): CommandEntry | null {
  if (standing.status !== 'withdrawn') return null;
  const at = ledger.findLastIndex((entry) => entry.kind === 'command' && entry.effect?.type === 'takedown');
  const entry = ledger[at];
  if (entry?.kind !== 'command' || ledger.slice(at).some(({ kind }) => kind === 'revision')) return null;
  return ['blocked', 'declined'].includes(standingOf(ledger.slice(0, at)).status) ? null : entry;
}

/** In order: the first that has something to say is the next step. */
const STEPS: Record<string, (page: Page) => Step | null | false> = {
  blocked: (page) =>
    page.view.standing.tier === 'blocked' && {
      whose: 'author',
      text: paragraphs(sentences(page.words.next.unblock, reasonGiven(page)), page.words.next.liftBlock),
    },
  flagged: ({ view, words }) =>
    view.draft.flags.length > 0 && { state: 'flagged', whose: 'author', text: words.next.unflag },
  delisted: ({ view, words }) =>
    view.delisted && { state: 'withdrawn', whose: 'maintainer', text: words.next.relist },
  declined(page) {
    const { view, words } = page;
    if (view.status !== 'declined') return null;
    const text = paragraphs(
      sentences(words.declined.says(successorLink(page)), reasonGiven(page)),
      words.declined.reopen,
    );
    return { state: 'declined', whose: 'nobody', isClosed: true, text };
  },
  withdrawn(page) {
    const { view, words } = page;
    const entry = withdrawalOf(view);
    if (entry?.effect?.type !== 'takedown') return null;
    const isDraft = view.standing.lastVersion === 0;
    const by = link(who(entry.by), entry.url);
    return {
      state: 'withdrawn',
      whose: 'nobody',
      isClosed: true,
      text: paragraphs(
        sentences(
          isDraft ? words.next.withdrawnDraft(by) : words.notes.withdrawn,
          reasonGiven(page, wordsAt(view.record, entry.effect.reason)),
        ),
        isDraft ? words.next.resumeOrDecline : words.next.publishAgain(code(acceptance(page))),
      ),
    };
  },
  unreadable({ view, words, language }) {
    const { form, limit: unread } = view.draft.folder;
    const limit = unread ?? (form === 'written' ? view.reader.read(view.record.body, 'body').limit : null);
    if (!limit || openGaps(view).length === 0) return null;
    return {
      state: 'waiting',
      whose: 'author',
      text: `${words.next.shorten} ${describeLimit(limit, language)}`,
    };
  },
  brokenCallers(page) {
    const { snapshot, revised, reader } = page.view;
    const broken = snapshot && !revised ? brokenCallersOf(snapshot, reader.rules) : [];
    return (
      broken.length > 0 && {
        whose: 'author',
        text: page.words.next.replaceCallers(fit(page, broken, code).join(', ')),
      }
    );
  },
  incomplete({ view, words, language }) {
    const questions = new Set(openGaps(view).map(({ field }) => field)).size;
    if (questions === 0) return null;
    const text = templateFor(view.draft, language).trim() ? words.next.answer(questions) : words.next.mend;
    return { state: 'waiting', whose: 'author', text };
  },
  replyNotTaken(page) {
    const { view, words } = page;
    if (!replyNotes(page).some(({ isUnresolved }) => isUnresolved)) return null;
    const mayAccept = (!view.snapshot || view.revised) && view.missingGrounds.length === 0;
    return {
      state: 'waiting',
      whose: 'author',
      text: words.next.makeTheChange,
      ...(mayAccept && { command: paragraphs(words.next.acceptAsItIs, fenced(acceptance(page))) }),
    };
  },
  deprecated: (page) =>
    page.view.status === 'deprecated' &&
    !page.view.revised && { whose: 'nobody', text: page.words.deprecated.lift(code(acceptance(page))) },
  published(page) {
    const { view, words, revision } = page;
    if (!view.snapshot || view.revised) return null;
    if (!view.snapshot.files && view.draft.folder.files.length > 0)
      return { whose: 'maintainer', text: words.next.makeWhole, command: fenced(acceptance(page)) };
    const isRunnable = view.tier === 'marketRunnable';
    const isGrounded = view.missingGrounds.length === 0;
    return {
      whose: 'nobody',
      text: sentences(
        isPending(view) ? words.next.onlyComments : words.next.none,
        isPending(view) && (isGrounded || isRunnable) && words.next.markRead(code(acceptance(page))),
        isRunnable && isGrounded && words.next.promote(code(commandText('curated', revision))),
      ),
    };
  },
  lacksGrounds({ view, words, revision }) {
    if (view.missingGrounds.length === 0 || view.tier === 'marketRunnable') return null;
    return {
      state: 'reviewing',
      whose: 'reviewer',
      text: paragraphs(
        words.next.gather,
        bullets(view.missingGrounds.map((ground) => words.ground[ground](revision))),
      ),
      ...(!view.snapshot && { command: words.next.orRunnable(code(commandText('runnable', revision))) }),
    };
  },
};

function acceptanceStep(page: Page): Step {
  const { view, words, revision } = page;
  return {
    state: 'ready',
    whose: 'maintainer',
    text: view.snapshot ? words.next.reaccept : words.next.accept,
    command: paragraphs(
      fenced(acceptance(page)),
      !view.snapshot && words.next.orRunnable(code(commandText('runnable', revision))),
    ),
  };
}

export const stepOf = (page: Page): Step =>
  Object.values(STEPS).reduce<Step | null | false>((found, step) => found || step(page), null) ||
  acceptanceStep(page);

export function nextStep(page: Page, step: Step): string {
  const { view, words } = page;
  const wasWithdrawn = concernedOf(view).withdrawn && !step.isClosed;
  return paragraphs(
    `**${words.next.whose[step.whose]}** ${step.text}`,
    view.snapshot && view.revised && words.next.snapshotStays(view.snapshot.version),
    view.status === 'deprecated' && sentences(words.deprecated.says(successorLink(page)), reasonGiven(page)),
    view.heldImport
      ? words.notes.heldImport
      : wasWithdrawn && sentences(words.notes.withdrawn, reasonGiven(page)),
  );
}
