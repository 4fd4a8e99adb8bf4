// What became of the author's replies: what one changed, or why it changed nothing, and how to put that right.

import type { StoredComment, StoredPost } from '../../contract/store/record.schema.ts';
import { amends } from '../draft/index.ts';
import { isAbout } from '../draft/reply/subject.ts';
import type { ReplyEffect } from '../draft/types.ts';
import { samePerson } from '../ledger/people.ts';
import { editedSince, isAfter, lastWritten, positionOf } from '../ledger/position.ts';
import { link } from '../text/markdown/builder.ts';
import { plainLabel } from '../words/draft.ts';
import { openGaps } from './missing.ts';
import { type Page, quote } from './page.ts';

export interface ReplyNote {
  text: string;
  /** The author meant a change that has not been made. */
  isUnresolved: boolean;
}

const MOST_NOTES = 3;
const MOST_REPLIES_READ = 30;

function howToChange({ view, words }: Page): string {
  return view.draft.folder.form === 'written' ? words.replies.editThePost : words.replies.postAgain;
}

function effectText({ words, language }: Page, { added, steps }: ReplyEffect): string {
  const { replies } = words;
  return [
    added.length > 0 &&
      replies.added(added.map(({ field, count }) => `${plainLabel(field, language)} (${count})`).join(', ')),
    ...steps.map(({ field, how, numbers }) => replies.steps[how](plainLabel(field, language), numbers)),
  ]
    .filter(Boolean)
    .join(' ');
}

function amendmentNote(page: Page, post: StoredPost, isNewest: boolean, isMended: boolean): ReplyNote | null {
  const { view, words } = page;
  const { replies } = words;
  const isOwn = samePerson(post.author, view.record.body.author);
  const name = link(isOwn ? replies.yours : replies.adopted, post.url);
  const effect = view.draft.effects.find((each) => each.post === post.url);
  if (!effect) return isNewest ? { text: replies.isTheSkill(name), isUnresolved: false } : null;
  const { manner = {} } = view.reader.read(post, 'comment').extraction;
  const edits = isMended ? [] : effect.edits;
  const hasReplaced = !isMended && effect.steps.some(({ how }) => how === 'replaced');
  if (!isNewest && !hasReplaced && edits.length === 0) return null;
  const text = [
    replies.appended(name),
    effectText(page, effect),
    edits.length > 0 && replies.editsLeft(edits.map((line) => quote(page, line)).join(', ')),
    edits.length === 0 && manner.corrects && !manner.adds && !isMended && replies.correctionLeft,
    manner.reported && replies.reportLeft,
    manner.saysNone && replies.none(manner.saysNone.map((label) => quote(page, label)).join(', ')),
    isOwn && howToChange(page),
  ];
  return { text: text.filter(Boolean).join(' '), isUnresolved: edits.length > 0 };
}

/** `isOvertaken`: an amendment followed, which may have said the same under a label. */
function remarkNote(
  page: Page,
  comment: StoredComment,
  isLast: boolean,
  isOvertaken: boolean,
): ReplyNote | null {
  const { view, words } = page;
  const { replies } = words;
  const { extraction, limit, flags, nearMisses, verifyBlocks, commands } = view.reader.read(
    comment,
    'comment',
  );
  const { manner = {} } = extraction;
  // Other parts of the comment explain these.
  if (limit || flags.length > 0) return null;
  const note = (why: string, isUnresolved = false): ReplyNote => ({
    text: `${replies.changedNothing(link(replies.yours, comment.url))} ${why}`,
    isUnresolved,
  });
  if (manner.reported) return isLast ? note(replies.report) : null;
  if (amends(extraction)) return note(`${replies.asksForEdit} ${howToChange(page)}`, true);
  if ([commands, nearMisses, verifyBlocks].some(({ length }) => length > 0)) return null;
  const isAsked = openGaps(view).length > 0;
  if (!isOvertaken && (manner.corrects || isAbout(manner.doubtful ?? [], view.draft.folder.document)))
    return note(`${isAsked ? replies.useTheForm : replies.unlabelled} ${howToChange(page)}`, true);
  if (!isLast) return null;
  if (manner.saysNone) {
    const labels = manner.saysNone.map((label) => quote(page, label)).join(', ');
    return note(`${replies.none(labels)} ${isAsked ? replies.noneIsNotEnough : howToChange(page)}`);
  }
  if (extraction.leftOut || (isAsked && manner.isLabelled)) return note(replies.nothingUnderLabels);
  if (isAsked) return manner.isTalk || manner.retracts ? null : note(replies.useTheForm);
  return manner.isAboutIt ? note(`${replies.unlabelled} ${howToChange(page)}`) : null;
}

/** Of the replies since the last acceptance. Editing a post of the skill settles what was asked for before. */
export function replyNotes(page: Page): ReplyNote[] {
  const { record, standing, material, draft, reader } = page.view;
  if (!page.mayEcho) return [];
  const parts = [material.body, ...material.amendments];
  const isMended = (post: StoredPost): boolean =>
    parts.some(
      (other, at) =>
        other.id !== post.id &&
        (editedSince(other, lastWritten(post)) ||
          (at === draft.folder.from && other.createdAt > post.createdAt)),
    );
  const accepted = standing.acceptance?.position;
  const isNew = (comment: StoredComment): boolean => !accepted || isAfter(positionOf(comment), accepted);
  const own = record.comments
    .filter((comment) => !comment.hidden && samePerson(comment.author, record.body.author) && isNew(comment))
    .slice(-MOST_REPLIES_READ);
  const completedAt = record.ledger.find((entry) => entry.kind === 'complete')?.at;
  // What was said before the draft was complete is likely in the answers, and what was said later under "Instructions".
  const lastAmendment = own.findLastIndex(
    (comment) =>
      comment.role === 'amendment' &&
      (!completedAt ||
        comment.createdAt <= completedAt ||
        reader.read(comment, 'comment').extraction.manner?.adds),
  );
  const retracted = own.findLastIndex(
    (comment) => reader.read(comment, 'comment').extraction.manner?.retracts,
  );
  const remarks = own.map((comment, at) =>
    comment.role === 'remark' && at >= retracted && !isMended(comment)
      ? remarkNote(page, comment, at === own.length - 1, at < lastAmendment)
      : null,
  );
  const isUnaccepted = !page.view.snapshot || page.view.revised;
  const amendments = (isUnaccepted ? material.amendments.slice(-MOST_REPLIES_READ) : []).map(
    (post, at, all) => {
      const comment = record.comments.find(({ id }) => id === post.id);
      const isNewest = at === all.length - 1 && !isMended(post);
      return comment && isNew(comment) ? amendmentNote(page, post, isNewest, isMended(post)) : null;
    },
  );
  const notes = [...amendments, ...remarks].filter((note) => note !== null);
  return notes.sort((a, b) => Number(a.isUnresolved) - Number(b.isUnresolved)).slice(-MOST_NOTES);
}
