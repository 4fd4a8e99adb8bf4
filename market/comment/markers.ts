/** Starts the Forge comment. Anyone can type it, so it counts only together with the author. */
export const FORGE_MARKER = '<!-- skill-market-forge -->';

const REPLY_START = '<!-- skill-market-reply ';

export const replyMarker = (key: string): string => `${REPLY_START}${key} -->`;

export const isForgeText = (text: string): boolean =>
  text.startsWith(FORGE_MARKER) || text.startsWith(REPLY_START);
