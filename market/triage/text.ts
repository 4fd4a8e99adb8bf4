import type { Paste, Triage, TriageItem } from '../../contract/published/triage.ts';
import type { Language } from '../../contract/terms.ts';
import { oneLine } from '../text/one-line.ts';
import { TRIAGE_WORDS } from '../words/tables/triage.ts';
import { describeNote } from '../words/triage.ts';
import { factsOf, filledSections, headingOf, wishFactsOf } from './wording.ts';

const quote = (text: string): string => `“${oneLine(text)}”`;

/** A template stays at the margin: pasted with an indent, Markdown would take it for code. */
const pasteLine = (label: string, { text, as }: Paste): string =>
  as === 'template' ? `  ${label}\n\n${text}\n` : `  ${label} ${text}`;

function itemText(item: TriageItem, language: Language): string {
  const words = TRIAGE_WORDS[language];
  const { discussionNumber, title, url, notes, paste, alternative } = item;
  return [
    `#${discussionNumber} ${quote(title)} · ${factsOf(item, language)}`,
    `  ${oneLine(url)}`,
    ...notes.map((note) => `  - ${describeNote(note, language, quote)}`),
    ...(paste ? [pasteLine(words.paste[paste.as], paste)] : []),
    ...(alternative ? [pasteLine(words.alternative, alternative)] : []),
  ]
    .join('\n')
    .trimEnd();
}

function mostWantedText({ mostWanted = [] }: Triage, language: Language): string[] {
  const { heading, hint } = TRIAGE_WORDS[language].mostWanted;
  const lines = mostWanted.map(
    (wish) =>
      `#${wish.discussionNumber} ${quote(wish.title)} · ${wishFactsOf(wish, language)}\n  ${oneLine(wish.url)}`,
  );
  return lines.length > 0 ? [`== ${heading} ==\n${hint}`, lines.join('\n')] : [];
}

/** For a terminal. Nothing is left out. */
export function triageText(result: Triage, language: Language): string {
  const words = TRIAGE_WORDS[language];
  return [
    `${words.title[result.kind]}: ${oneLine(result.repository)}\n${words.summary(result)}`,
    ...mostWantedText(result, language),
    ...filledSections(result).flatMap((section) => [
      `== ${headingOf(section, language)} ==\n${words.sections[section.name].hint}`,
      ...section.items.map((item) => itemText(item, language)),
    ]),
  ].join('\n\n');
}
