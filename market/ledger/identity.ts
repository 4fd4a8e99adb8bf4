import { romanize } from 'es-hangul';

const SLUG_LENGTH = 48;
const UNNAMED = 'skill';

const slug = (text: string, others: RegExp): string =>
  text.toLowerCase().replace(others, '-').replace(/^-/, '').slice(0, SLUG_LENGTH).replace(/-$/, '') ||
  UNNAMED;

export const marketId = (rawTitle: string, number: number): string =>
  `market.${slug(rawTitle.normalize('NFC'), /[^a-z0-9가-힣]+/g)}.${number}`;

/** Claude's clients refuse a name with one of these. Taking one out must not spell another, so a dash stays. */
export const withoutReserved = (name: string): string =>
  name.replace(/claude|anthropics?/g, '-').replace(/^(?:[^a-z0-9]*cc[^a-z0-9]+(?=plugin))+/, '');

/** For the tools that take only ASCII names. */
export function asciiName(title: string, number: number): string {
  const latin = title
    .normalize('NFC')
    .replace(/[가-힣]+/g, (word) => romanize(word))
    .normalize('NFKD')
    .replace(/\p{M}/gu, '');
  return `${slug(withoutReserved(latin.toLowerCase()), /[^a-z0-9]+/g)}-${number}`;
}

/** An erased skill's, which hold nothing of its title. */
export const erasedIdentity = (number: number): { id: string; name: string } => ({
  id: marketId('', number),
  name: asciiName('', number),
});

export const revisionName = (revision: number): string => `r${revision}`;
