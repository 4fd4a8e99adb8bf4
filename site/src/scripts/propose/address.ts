import type { MarketMeta } from '../../../../contract/published/market.schema.ts';

/** GitHub refuses an address of about 8,000 characters. */
export const MAX_URL_LENGTH = 7000;

export interface Address {
  href: string;
  /** False when the text is too long for an address, and must be pasted. */
  holdsText: boolean;
}

/** A category with a form reads the field `question`; one without reads `body`. */
export function discussionAddress(
  { url, titlePrefix }: MarketMeta['propose'],
  title: string,
  text: string,
): Address {
  const address = new URL(url);
  address.searchParams.set('title', `${titlePrefix.trim()} ${title}`.trim());
  const withoutText = address.href;
  for (const name of ['body', 'question']) address.searchParams.set(name, text);
  const holdsText = address.href.length <= MAX_URL_LENGTH;
  return { href: holdsText ? address.href : withoutText, holdsText };
}
