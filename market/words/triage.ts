import type { Note, NoteFacts } from '../../contract/published/triage.ts';
import type { Language } from '../../contract/terms.ts';
import type { Quote } from './en/triage.ts';
import { TRIAGE_WORDS } from './tables/triage.ts';

export const describeNote = <Kind extends keyof NoteFacts>(
  note: Note<Kind>,
  language: Language,
  quote: Quote = (text) => text,
): string => TRIAGE_WORDS[language].notes[note.kind](note, quote);
