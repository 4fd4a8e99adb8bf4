import { checkpointOf } from '../ledger/checkpoint.ts';
import { code, link, paragraphs } from '../text/markdown/builder.ts';
import type { View } from '../thread/view.ts';
import { allChanges, changes } from './changes.ts';
import { fields } from './fields.ts';
import { excerptOf, excerptWanted, ownTexts, trailerFor } from './file-texts.ts';
import { files, folder } from './folder.ts';
import { headline } from './headline.ts';
import { install } from './install.ts';
import { markerLine } from './markers.ts';
import { missing } from './missing.ts';
import { nameNote, permanentName } from './name.ts';
import { nextStep, stepOf } from './next-step.ts';
import { flags, notes } from './notes.ts';
import { lastRefusal, outcomes } from './outcomes.ts';
import { packs } from './packs.ts';
import { type Page, pageOf, type Room, type Section } from './page.ts';
import { openFindings, review } from './review.ts';
import { suggestions } from './suggestions.ts';

/** Safely under GitHub's 65,536. */
export const MAX_COMMENT_LENGTH = 60_000;

/** Tried in turn until the comment fits. Only the comment is cut short: the published draft is whole. */
const ROOMS: Room[] = [
  { items: 200, characters: 2000 },
  { items: 30, characters: 300 },
  { items: 8, characters: 160 },
  { items: 2, characters: 120 },
];
const NO_ROOM: Room = { items: 0, characters: 80 };

const footer: Section = (page) => {
  const { view, words } = page;
  const { license, site } = view.reader.rules.config;
  const parts = [
    !nameNote(page) && permanentName(page),
    words.footer.noApproval,
    !view.draft.folder.license && words.footer.license(code(license)),
    site.url && link(words.footer.page, `${site.url.replace(/\/$/, '')}/${view.record.id}/`),
  ];
  return `<sub>${parts.filter(Boolean).join(' ')}</sub>`;
};

/** What is in sight comes first: the standing, the next step, what it is about, and the command. The rest is folded. */
function sectionsOf(page: Page, installBranch: string | null): string {
  const step = stepOf(page);
  const whileOpen = (...sections: Section[]): Section[] => (step.isClosed ? [] : sections);
  const sections: Section[] = [
    () => headline(page, step),
    () => nextStep(page, step),
    flags,
    () => notes(page, step),
    lastRefusal,
    ...whileOpen(missing, folder, packs, changes, openFindings, suggestions),
    () => step.command ?? null,
    () => install(page, installBranch),
    allChanges,
    fields,
    review,
    outcomes,
    files,
  ];
  return paragraphs(...sections.map((section) => section(page)));
}

/** What the other sections leave at least for SKILL.md, and for the last line. */
const TEXT_LENGTH = 15_000;
const TRAILER_LENGTH = 100;

/**
 * The one comment that the Forge keeps in a thread. The same view and excerpt always give the same text.
 * Without an `excerpt`, a package's other files are named and not shown.
 */
export function forgeComment(
  view: View,
  excerpt: string | null = null,
  installBranch: string | null = null,
): string {
  const others = excerpt ?? (excerptWanted(view) ? excerptOf(view, null) : '');
  const end = footer(pageOf(view, NO_ROOM)) ?? '';
  const room = MAX_COMMENT_LENGTH - others.length - end.length - TRAILER_LENGTH;
  const reserved = ownTexts(view, TEXT_LENGTH).length;
  const marker = markerLine(checkpointOf(view.record, view.standing));
  let start = '';
  for (const size of [...ROOMS, NO_ROOM]) {
    start = `${marker}\n${sectionsOf(pageOf(view, size), installBranch)}`;
    if (start.length + reserved <= room) break;
  }
  const before = paragraphs(start, ownTexts(view, room - start.length));
  return (
    paragraphs(before, others, end) + (excerpt === null ? '' : trailerFor(view, excerpt, before.length + 2))
  );
}
