/** `unchecked` is no pass: it says what stood in the way. A `fix` fails the command, as does checking nothing. */
export type Status = 'ok' | 'fix' | 'note' | 'unchecked';

export interface Finding {
  status: Status;
  text: string;
  /** What to do about it, or what would let it be checked. */
  advice: string | null;
  url: string | null;
}

/** What was found, and what to do. */
export type Said = readonly [text: string, advice?: string];

/** A name from GitHub must not start a line of its own. */
const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

const finding =
  (status: Status) =>
  ([text, advice]: Said, url?: string): Finding => ({
    status,
    text: oneLine(text),
    advice: advice ? oneLine(advice) : null,
    url: url ? url.replace(/\s/g, encodeURIComponent) : null,
  });

export const ok = finding('ok');
export const fix = finding('fix');
export const note = finding('note');
export const unchecked = finding('unchecked');
