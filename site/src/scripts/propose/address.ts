import type { MarketMeta } from '../../../../contract/published/market.schema.ts';
import { foldName, shorten } from '../../../../contract/text.ts';

/** GitHub refuses an address of about 8,000 characters. */
export const MAX_URL_LENGTH = 7000;
/** GitHub's limit, the prefix included. */
export const MAX_TITLE_LENGTH = 256;

type Entrance = MarketMeta['propose'];

export interface Address {
  href: string;
  /** False when the text is too long for an address, and must be pasted. */
  holdsText: boolean;
}

/** `init` writes a form for the market's own category. The fallback, which alone needs a prefix, has none. */
export const hasForm = ({ titlePrefix }: Entrance): boolean => titlePrefix === '';

/** Hangul from a Mac may be decomposed, and three times as long. */
const composed = (text: string): string =>
  text.replace(/[\u1100-\u11ff]+/g, (letters) => letters.normalize('NFC'));

/** A category with a form reads the field `question`; one without reads `body`. */
export function discussionAddress(entrance: Entrance, title: string, text: string): Address {
  const address = new URL(entrance.url);
  const prefix = foldName(title).startsWith(foldName(entrance.titlePrefix)) ? '' : entrance.titlePrefix;
  const whole = composed(`${prefix.trim()} ${title.trim()}`.trim());
  if (whole) address.searchParams.set('title', shorten(whole, MAX_TITLE_LENGTH));
  const withoutText = address.href;
  if (text) address.searchParams.set(hasForm(entrance) ? 'question' : 'body', composed(text));
  const holdsText = address.href.length <= MAX_URL_LENGTH;
  return { href: holdsText ? address.href : withoutText, holdsText };
}
