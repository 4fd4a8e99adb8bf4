// What the text and the Markdown forms say alike.

import type { Triage, TriageItem, TriageSection, Wish } from '../../contract/published/triage.ts';
import type { Language } from '../../contract/terms.ts';
import { COMMENT_WORDS } from '../words/tables/comment.ts';
import { TRIAGE_WORDS } from '../words/tables/triage.ts';

export const filledSections = ({ sections }: Triage): TriageSection[] =>
  sections.filter(({ items }) => items.length > 0);

export const headingOf = ({ name, items }: TriageSection, language: Language): string =>
  `${TRIAGE_WORDS[language].sections[name].heading} (${items.length})`;

/** Such as "Curated · version 2 · 14 upvotes · since 2026-03-02". */
export function factsOf(
  { trustTier, version, upvotes, since, sinceBound }: TriageItem,
  language: Language,
): string {
  const words = COMMENT_WORDS[language];
  const date = since.slice(0, since.indexOf('T'));
  return [
    words.tier[trustTier],
    version && words.version(version),
    upvotes > 0 && TRIAGE_WORDS[language].upvotes(upvotes),
    TRIAGE_WORDS[language].since(date, sinceBound),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function wishFactsOf({ upvotes, missing }: Wish, language: Language): string {
  const words = TRIAGE_WORDS[language];
  return `${words.upvotes(upvotes)} · ${words.mostWanted.lacks(missing)}`;
}
