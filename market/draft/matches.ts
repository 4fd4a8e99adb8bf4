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
/** Of the best match's score. Weaker ones share a stray word. */
const FITTING_SCORE = 0.5;
const QUERY_LENGTH = 400;
const CATALOGUE_TAGS = 5;

/** Builtin skills that fit a draft. `about` is more of its text, which is searched only to suggest callers. */
export function matchBuiltins(title: string, about: string, planned: string[], callers: Callers): Matches {
  const byTitle = callers
    .like(title.slice(0, QUERY_LENGTH), FEW + planned.length)
    .filter(({ id }) => !planned.includes(id));
  const close = byTitle.filter(({ share }) => share >= CLOSE_SHARE).slice(0, FEW);
  const builtin = close.find(({ share }) => share >= SAME_JOB_SHARE)?.id ?? null;
  const fitting = planned.length > 0 ? [] : callers.like(`${title} ${about}`.slice(0, QUERY_LENGTH), FEW);
  return {
    close: close.map(({ id }) => id),
    suggested: fitting
      .filter(({ score }) => score >= FITTING_SCORE * (fitting[0]?.score ?? 0))
      .map(({ id }) => id),
    builtin,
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
