import type { Language } from '../../../contract/terms.ts';
import { en } from './en.ts';
import { ko } from './ko.ts';

/** Arguments are Markdown that the builder has already made safe. */
export type CommentWords = typeof en;

export const COMMENT_WORDS: Record<Language, CommentWords> = { en, ko };
