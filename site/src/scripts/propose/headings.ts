// Adds the template's headings to the text, and takes them out again.

/** Only this old command puts a change on the field's own undo stack, for Ctrl+Z. */
function replace(field: HTMLTextAreaElement, start: number, end: number, text: string): void {
  field.focus();
  field.setSelectionRange(start, end);
  if (document.execCommand(text ? 'insertText' : 'delete', false, text)) return;
  field.setRangeText(text, start, end, 'end');
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

let added = '';

export function addHeadings(field: HTMLTextAreaElement, headings: string): void {
  if (headings === '') return;
  added = headings;
  replace(field, field.value.length, field.value.length, headings);
}

/** Until something is written under them. */
export const canUndoHeadings = (field: HTMLTextAreaElement): boolean =>
  added !== '' && field.value.includes(added);

export function undoHeadings(field: HTMLTextAreaElement): void {
  const start = field.value.lastIndexOf(added);
  if (canUndoHeadings(field)) replace(field, start, start + added.length, '');
}
