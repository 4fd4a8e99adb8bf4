// This runs before anything is installed, so it may import no library, not even a YAML parser.
import { DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import type { WorkflowEvent } from './event.ts';

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
const phrase = (text: string): string => wordsOf(text).join(' ');

/**
 * False only if the discussion cannot be in the market, before or after the event. A category
 * whose words are not all in the configuration's text cannot be one that the configuration names.
 */
export function mayConcernMarket({ discussion, changes }: WorkflowEvent, configText: string): boolean {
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
  return [discussion.category.name, changes?.category?.from?.name].some((name) => name && mayEnter(name));
}
