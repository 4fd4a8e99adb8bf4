// The one way by which a skill's own text gets into HTML that we write ourselves.
import { UNPRINTABLE } from '../../../../market/text/unprintable.ts';

const UNSEEN = new RegExp(`(?:${UNPRINTABLE.source}|\\p{Default_Ignorable_Code_Point})+`, 'gu');
/** Emoji and some scripts need a joiner or a selector. A run of them spells something. */
const ORDINARY = /^(?:[\uFE0E\uFE0F]?[\u200C\u200D]?)$/;
const NAMED_IN_A_RUN = 8;

const nameOf = (character: string): string =>
  `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

function marked(run: string): string {
  if (ORDINARY.test(run)) return run;
  const characters = [...run];
  const more = characters.length - NAMED_IN_A_RUN;
  return `<mark>${characters.slice(0, NAMED_IN_A_RUN).map(nameOf).join(' ')}${more > 0 ? ` +${more}` : ''}</mark>`;
}

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const escaped = (sign: string): string => ESCAPES[sign] ?? '';

export const asAttribute = (text: string): string => text.replace(/[&<>"]/g, escaped);

/** Escaped, with a mark for what an agent reads and a person cannot see. */
export const asText = (text: string): string => text.replace(/[&<>]/g, escaped).replace(UNSEEN, marked);

/** Without the byte order mark and the carriage returns that Windows saves. A lone one ends its line, and stays to be marked. */
export const linesOf = (text: string): string[] =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/\r?\n$/, '')
    .split(/\r?\n|(?<=\r)(?!\n)/);
