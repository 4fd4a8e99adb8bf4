// It goes by the configuration's words, not its values, so that a broken one fails no run for another category.
import { DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import type { WorkflowEvent } from './event.ts';
import type { StoredState } from './stored-state.ts';

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
const phrase = (text: string): string => wordsOf(text).join(' ');

/**
 * False only if the names of its categories, before and after the event, keep the discussion out of the market.
 * A category whose words are not all in the configuration's text cannot be one that the configuration names.
 */
export function mayConcernMarket(
  { discussion, changes }: WorkflowEvent,
  configText: string,
  formerNames: readonly string[] = [],
): boolean {
  const settings = configText.replace(/^[ \t]*#.*/gm, '');
  const hasEscapes = settings.includes('\\');
  if (!discussion?.category?.name || hasEscapes) return true;

  const configured = new Set(wordsOf(settings));
  const { category, fallback } = DEFAULT_CONFIG;
  const mayHavePrefix =
    configured.has('prefix') ||
    [discussion.title, changes?.title?.from].some((title) =>
      phrase(title ?? '').startsWith(phrase(fallback.prefix)),
    );
  const mayEnter = (name: string): boolean =>
    wordsOf(name).every((word) => configured.has(word)) ||
    phrase(name) === phrase(category) ||
    (phrase(name) === phrase(fallback.category) && mayHavePrefix);
  return [discussion.category.name, changes?.category?.from?.name, ...formerNames].some(
    (name) => name && mayEnter(name),
  );
}

/** Whether the store follows the discussion wherever it is, or knows its category by another name, or not at all. */
export function mayConcernStore(
  event: WorkflowEvent,
  configText: string,
  { threads, held, categories }: StoredState,
): boolean {
  const { discussion, changes } = event;
  if (!discussion || [...threads, ...held.map(({ number }) => number)].includes(discussion.number))
    return true;
  const known = [discussion.category, changes?.category?.from]
    .filter((category) => category !== undefined)
    .map(
      ({ node_id, name }) =>
        categories.find(({ id }) => id === node_id) ?? categories.find((each) => each.name === name),
    );
  const formerNames = known.flatMap((category) =>
    category ? [category.name, ...(category.knownAs ?? [])] : [],
  );
  return known.includes(undefined) || mayConcernMarket(event, configText, formerNames);
}
