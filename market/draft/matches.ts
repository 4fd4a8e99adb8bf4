import type { CatalogEntry } from '../../contract/catalog.ts';
import { foldName } from '../../contract/text.ts';
import type { Callers } from './callers/catalogue.ts';

export interface Matches {
  /** Builtin skills on the same subject. */
  close: string[];
  /** Callers to start a plan with. */
  suggested: string[];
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

const wordsOf = (text: string): string[] => foldName(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** One short word matches by luck. */
const saysEnough = (title: string): boolean => wordsOf(title).length > 1 || /[가-힣]{4}/.test(title);

/** Whether a title holds most of a builtin's own, give or take word endings. */
function restates(title: string, builtinTitle: string): boolean {
  const words = wordsOf(builtinTitle);
  const held = words.filter((word) => foldName(title).includes(word.slice(0, STEM_LENGTH)));
  return held.length > 1 && 2 * held.length > words.length;
}

function suggestedCallers(text: string, callers: Callers): string[] {
  const matches = callers.like(text.slice(0, QUERY_LENGTH), FEW);
  return matches.filter(({ score }) => score >= FITTING_SCORE * (matches[0]?.score ?? 0)).map(({ id }) => id);
}

/** Builtin skills that fit a draft. `about` is more of its text, which is searched only to suggest callers. */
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
    suggested: planned.length > 0 ? [] : suggestedCallers(`${title} ${about}`, callers),
    builtin: builtin?.id ?? null,
  };
}

/** The tags of the plan's callers, and the keywords of related builtins that the draft uses too. */
export function catalogueTags(
  planned: string[],
  related: string[],
  text: string,
  callers: Callers,
): string[] {
  const entriesOf = (ids: string[]): CatalogEntry[] => ids.flatMap((id) => callers.entry(id) ?? []);
  const written = foldName(text);
  const isUsed = (keyword: string): boolean =>
    keyword.length > 1 && keyword.length <= 24 && written.includes(foldName(keyword));
  const tags = [
    ...entriesOf(planned).flatMap((entry) => entry.tags),
    ...entriesOf([...planned, ...related]).flatMap((entry) =>
      [...entry.tags, ...entry.whenToUse].filter(isUsed),
    ),
  ];
  return [...new Set(tags)].slice(0, CATALOGUE_TAGS);
}
