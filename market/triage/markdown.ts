import type { Triage, TriageItem, TriageSection } from '../../contract/published/triage.ts';
import type { Language } from '../../contract/terms.ts';
import { shorten, toBytes } from '../../contract/text.ts';
import { bullets, code, fenced, link, paragraphs } from '../text/markdown/builder.ts';
import { MAX_SUMMARY_BYTES } from '../text/markdown/limits.ts';
import { COMMENT_WORDS } from '../words/tables/comment.ts';
import { TRIAGE_WORDS } from '../words/tables/triage.ts';
import { describeNote } from '../words/triage.ts';
import { factsOf, filledSections, headingOf, wishFactsOf } from './wording.ts';

/** Kept for our own headings and hints. */
const FRAME_BYTES = 16 * 1024;
const MAX_QUOTE_LENGTH = 200;
const MAX_NOTES = 10;
const SEPARATOR_BYTES = 2;

const quote = (text: string): string => code(shorten(text, MAX_QUOTE_LENGTH));

function itemMarkdown(item: TriageItem, language: Language): string {
  const words = TRIAGE_WORDS[language];
  const { discussionNumber, title, url, notes, paste, alternative } = item;
  const unshown = notes.length - MAX_NOTES;
  return paragraphs(
    `**${link(`#${discussionNumber}`, url)}** ${quote(title)} · ${factsOf(item, language)}`,
    bullets([
      ...notes.slice(0, MAX_NOTES).map((note) => describeNote(note, language, quote)),
      unshown > 0 && COMMENT_WORDS[language].more(unshown),
    ]),
    paste && paragraphs(words.paste[paste.as], fenced(paste.text)),
    alternative && `${words.alternative} ${code(alternative.text)}`,
  );
}

function sectionMarkdown(section: TriageSection, language: Language, room: number): string {
  const words = TRIAGE_WORDS[language];
  const shown: string[] = [];
  let left = room;
  for (const item of section.items) {
    const markdown = itemMarkdown(item, language);
    left -= toBytes(markdown).length + SEPARATOR_BYTES;
    if (left < 0) break;
    shown.push(markdown);
  }
  const unshown = section.items.length - shown.length;
  return paragraphs(
    `## ${headingOf(section, language)}`,
    words.sections[section.name].hint,
    ...shown,
    unshown > 0 && words.more(unshown),
  );
}

function mostWantedMarkdown({ mostWanted = [] }: Triage, language: Language): string {
  const { heading, hint } = TRIAGE_WORDS[language].mostWanted;
  const lines = mostWanted.map(
    (wish) =>
      `**${link(`#${wish.discussionNumber}`, wish.url)}** ${quote(wish.title)} · ${wishFactsOf(wish, language)}`,
  );
  return lines.length > 0 ? paragraphs(`## ${heading}`, hint, bullets(lines)) : '';
}

/** Fits a job summary. Each section has an equal share, so that a long one crowds out no other. */
export function triageMarkdown(result: Triage, language: Language): string {
  const words = TRIAGE_WORDS[language];
  const sections = filledSections(result);
  const wanted = mostWantedMarkdown(result, language);
  const room = (MAX_SUMMARY_BYTES - FRAME_BYTES - toBytes(wanted).length) / sections.length;
  return paragraphs(
    `# ${words.title[result.kind]}: ${code(result.repository)}`,
    words.summary(result),
    wanted,
    ...sections.map((section) => sectionMarkdown(section, language, room)),
  );
}
