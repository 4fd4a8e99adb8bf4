// Which market's skill a reference means.

import { ForgeError } from '../../contract/error.ts';
import type { Unavailable } from '../../contract/published/lookup.schema.ts';
import type { ReadableStatus } from '../../contract/published/readable.schema.ts';
import type { CatalogEntry } from '../../contract/settings/catalog.ts';
import { foldName, shorten } from '../../contract/text.ts';
import { oneLine } from '../text/one-line.ts';
import { parseReference } from './resolve.ts';
import type { Skill } from './skill.ts';
import type { MarketHead, MarketView } from './view.ts';

/** What one market has under a reference. */
export type Claim = ({ builtin: CatalogEntry } | { entry: Skill } | { gone: ReadableStatus }) & {
  view: MarketHead;
  /** False if only the number at the reference's end fits. */
  isExact: boolean;
};

const nameIn = (reference: string): string => foldName(reference).split('@')[0] as string;

const namesOf = (id: string, name: string | undefined, number: number | null | undefined): string[] =>
  [id, name, number, number && `#${number}`].flatMap((key) => (key ? foldName(String(key)) : []));

/** Every id and name ends with its discussion's number. */
export function numberIn(reference: string): number | null {
  const digits = /(?:^#?|[.-])(\d{1,9})$/.exec(nameIn(reference))?.[1];
  return digits === undefined ? null : Number(digits);
}

export function claimIn(reference: string, view: MarketView): Claim | null {
  const { builtins, skills } = view;
  const wanted = foldName(reference);
  const builtin = builtins.get(reference) ?? [...builtins.values()].find(({ id }) => foldName(id) === wanted);
  if (builtin) return { builtin, view, isExact: true };
  const name = nameIn(reference);
  const entry = skills.find((skill) => namesOf(skill.id, skill.name, skill.discussionNumber).includes(name));
  if (entry) return { entry, view, isExact: true };
  // Erasing changes a skill's id and name, but for the number. Installed copies know the old ones.
  const number = numberIn(reference);
  const erased = skills.find(
    ({ status, discussionNumber }) => status === 'erased' && discussionNumber === number,
  );
  return erased ? { entry: erased, view, isExact: false } : null;
}

export const claimOfStatus = (reference: string, gone: ReadableStatus, view: MarketHead): Claim => ({
  gone,
  view,
  isExact: namesOf(gone.id, undefined, numberIn(reference)).includes(nameIn(reference)),
});

/** Two markets may publish one catalogue. */
export const builtinKey = (entry: CatalogEntry): string => JSON.stringify(entry);

const isSameBuiltin = (a: Claim, b: Claim): boolean =>
  'builtin' in a && 'builtin' in b && builtinKey(a.builtin) === builtinKey(b.builtin);

const idOf = (claim: Claim): string =>
  ('builtin' in claim ? claim.builtin : 'entry' in claim ? claim.entry : claim.gone).id;

const quoted = (text: string): string => `"${shorten(oneLine(text), 120)}"`;

/** `answers` has one item for each market that was read. One that was not might hold the skill too. */
export function chooseClaim(
  reference: string,
  answers: readonly (Claim | null)[],
  unavailable: readonly Unavailable[],
): Claim {
  const all = answers.filter((claim) => claim !== null);
  if (!all.some((claim) => 'builtin' in claim)) parseReference(reference);
  const claims = all.some(({ isExact }) => isExact) ? all.filter(({ isExact }) => isExact) : all;
  const unread = unavailable.map(({ market, error }) => `- ${market} cannot be read: ${error}`);
  const [first, ...others] = claims;
  if (!first) {
    const name = quoted(nameIn(reference));
    const absent =
      answers.length + unread.length === 1
        ? `This market has no skill ${name}. Search it to find the id.`
        : `There is no skill ${name} in the markets that could be read. Search them to find the id.`;
    throw new ForgeError([absent, ...unread].join('\n'));
  }
  if (unread.length === 0 && others.every((other) => isSameBuiltin(first, other))) return first;
  throw new ForgeError(
    [
      `${quoted(reference)} ${others.length > 0 ? 'is' : 'may be'} in more than one market. Which is meant?`,
      ...claims.map((claim) => `- ${claim.view.name} has ${quoted(idOf(claim))}`),
      ...unread,
      'Name it as the only --market, or as `market` over MCP and in the library.',
    ].join('\n'),
  );
}
