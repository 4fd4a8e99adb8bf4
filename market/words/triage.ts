import type { Note, NoteFacts, Paste, SectionName, Triage } from '../../contract/published/triage.ts';
import type { Language } from '../../contract/terms.ts';
import { en } from './triage-en.ts';
import { ko } from './triage-ko.ts';

/** Marks community text off from our own words, which are plain text. */
export type Quote = (text: string) => string;

export interface TriageWords {
  title: Record<Triage['kind'], string>;
  summary: (result: Triage) => string;
  sections: Record<SectionName, { heading: string; hint: string }>;
  notes: { [Kind in keyof NoteFacts]: (facts: NoteFacts[Kind], quote: Quote) => string };
  paste: Record<Paste['as'], string>;
  alternative: string;
  since: (date: string) => string;
  more: (count: number) => string;
  /** Reasons for a takedown. */
  blockedBeforeImport: string;
  duplicateOf: (discussionNumber: number) => string;
}

export const TRIAGE_WORDS: Record<Language, TriageWords> = { en, ko };

export const describeNote = <Kind extends keyof NoteFacts>(
  note: Note<Kind>,
  language: Language,
  quote: Quote = (text) => text,
): string => TRIAGE_WORDS[language].notes[note.kind](note, quote);
