// The Forge comment of a thread that is not being read. It repeats none of the thread's text.
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { Language } from '../../contract/terms.ts';
import { paragraphs } from '../text/markdown/builder.ts';
import { MAX_SKILL_CHARACTERS } from '../thread/limits.ts';
import type { View } from '../thread/view.ts';
import type { CommentWords } from '../words/en/comment.ts';
import { COMMENT_WORDS } from '../words/tables/comment.ts';
import { markerLine } from './markers.ts';
import { outcomes } from './outcomes.ts';
import { pageOf } from './page.ts';

export type Notice = keyof CommentWords['notice'];

export interface Noticed {
  notice: Notice;
  language: Language;
  checkpoint: Checkpoint | null;
  /** Null if nothing of the thread is stored. */
  view: View | null;
}

const ROOM = { items: 8, characters: 160 };

function standingOf({ checkpoint, view, notice }: Noticed, words: CommentWords): string | null {
  if (notice === 'erased') return null;
  if (checkpoint?.status === 'blocked') return words.reply.blocked;
  if (notice === 'held') return checkpoint?.status === 'withdrawn' ? words.notes.withdrawn : null;
  if (view?.snapshot) return words.next.snapshotStays(view.snapshot.version);
  return view?.status === 'withdrawn' ? words.notes.withdrawn : null;
}

export function noticeComment(noticed: Noticed): string {
  const { notice, language, checkpoint, view } = noticed;
  const words = COMMENT_WORDS[language];
  const { heading, text } = words.notice[notice];
  return `${markerLine(checkpoint)}\n${paragraphs(
    `### ${heading}`,
    text(MAX_SKILL_CHARACTERS.toLocaleString('en')),
    standingOf(noticed, words),
    notice !== 'erased' && view && words.takedownsWork,
    notice !== 'erased' && notice !== 'held' && view && outcomes(pageOf(view, ROOM)),
    `<sub>${words.footer.noApproval}</sub>`,
  )}`;
}
