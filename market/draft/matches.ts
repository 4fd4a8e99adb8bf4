import type { CatalogEntry } from '../../contract/settings/catalog.ts';
import { foldName } from '../../contract/text.ts';
import type { Callers } from './callers/catalogue.ts';

export interface Matches {
  /** Builtin skills on the same subject. */
  close: string[];
  /** Those that share words with a draft that has no plan. They lend it tags, and no more. */
  related: string[];
  /** One that may already do the job. */
  builtin: string | null;
}

const FEW = 3;
/** Shares of the title's words that a builtin skill must hold. */
const CLOSE_SHARE = 0.5;
const SAME_JOB_SHARE = 0.8;
const SAME_TITLE_SHARE = 0.3;
/** Of the best match's score. Weaker ones share a stray word. */
const FITTING_SCORE = 0.5;
const STEM_LENGTH = 4;
const QUERY_LENGTH = 400;
const CATALOGUE_TAGS = 5;
const MAX_TAG_LENGTH = 24;

const wordsOf = (text: string): string[] => foldName(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** One short word matches by luck. */
const saysEnough = (title: string): boolean => wordsOf(title).length > 1 || /[가-힣]{4}/.test(title);

/** Whether a title holds most of a builtin's own, give or take word endings. */
function restates(title: string, builtinTitle: string): boolean {
  const words = wordsOf(builtinTitle);
  const held = words.filter((word) => foldName(title).includes(word.slice(0, STEM_LENGTH)));
  return held.length > 1 && 2 * held.length > words.length;
}

function relatedTo(text: string, callers: Callers): string[] {
  const matches = callers.like(text.slice(0, QUERY_LENGTH), FEW);
  return matches.filter(({ score }) => score >= FITTING_SCORE * (matches[0]?.score ?? 0)).map(({ id }) => id);
}

/** Builtin skills that fit a draft. `about` is more of its text, which is searched only for `related`. */
export function matchBuiltins(title: string, about: string, planned: string[], callers: Callers): Matches {
  const byTitle = saysEnough(title) ? callers.like(title.slice(0, QUERY_LENGTH), FEW + planned.length) : [];
  const others = byTitle.filter(({ id }) => !planned.includes(id));
  const builtin = others.find(
    ({ id, share }) =>
      share >= SAME_JOB_SHARE ||
      (share >= SAME_TITLE_SHARE && restates(title, callers.entry(id)?.title ?? '')),
  );
  return {
    close: others
      .filter((match) => match === builtin || match.share >= CLOSE_SHARE)
      .slice(0, FEW)
      .map(({ id }) => id),
    related: planned.length > 0 ? [] : relatedTo(`${title} ${about}`, callers),
    builtin: builtin?.id ?? null,
  };
}

/** Whole words, so that "log" is not found in "catalogue". A Korean word may go on with a particle. */
function usedIn(text: string): (keyword: string) => boolean {
  const written = ` ${wordsOf(text)
    .join(' ')
    .replace(/(?<=[a-z\d])(?=[가-힣])/g, ' ')} `;
  return (keyword) => {
    if (keyword.length < 2 || keyword.length > MAX_TAG_LENGTH) return false;
    const phrase = wordsOf(keyword).join(' ');
    const endings = /[가-힣]$/.test(phrase) ? [''] : [' ', 's '];
    return endings.some((ending) => written.includes(` ${phrase}${ending}`));
  };
}

/**
 * The tags of the plan's callers, and their keywords that the draft uses too.
 * A builtin that is only related may share a word by luck, so its keywords must be in the title.
 */
export function catalogueTags(
  planned: string[],
  related: string[],
  { title, about }: { title: string; about: string },
  callers: Callers,
): string[] {
  const entriesOf = (ids: string[]): CatalogEntry[] => ids.flatMap((id) => callers.entry(id) ?? []);
  const keywordsOf = (ids: string[], text: string): string[] =>
    entriesOf(ids)
      .flatMap((entry) => [...entry.tags, ...entry.whenToUse])
      .filter(usedIn(text));
  const keywords = [...keywordsOf(planned, `${title} ${about}`), ...keywordsOf(related, title)];
  const extendsAnother = (keyword: string): boolean =>
    keywords.some((other) => other.length < keyword.length && foldName(keyword).includes(foldName(other)));
  const tags = [
    ...entriesOf(planned).flatMap((entry) => entry.tags),
    ...keywords.filter((one) => !extendsAnother(one)),
  ];
  return [...new Set(tags)].slice(0, CATALOGUE_TAGS);
}
