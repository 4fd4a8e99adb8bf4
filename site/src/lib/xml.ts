/** XML has no way to write these, escaped or not. */
export const withoutControls = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]|\p{Cs}|[\uFFFE\uFFFF]/gu, '');

export const escapeMarkup = (text: string): string =>
  withoutControls(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
