import { code, link, paragraphs } from '../markdown/builder.ts';
import type { View } from '../view.ts';
import { audit, changes, draft } from './content.ts';
import { FORGE_MARKER } from './markers.ts';
import { missing } from './missing.ts';
import { flags, notes } from './notes.ts';
import { headline, nextStep } from './opening.ts';
import { outcomes } from './outcomes.ts';
import { packs } from './packs.ts';
import { pageOf, type Room, type Section } from './page.ts';
import { review } from './review.ts';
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

const footer: Section = ({ view, words }) => {
  const { license, site } = view.reader.rules.config;
  const page = site.url && link(words.footer.page, `${site.url.replace(/\/$/, '')}/${view.record.id}/`);
  return `---\n<sub>${[words.footer.noApproval, words.footer.license(code(license)), page].filter(Boolean).join(' ')}</sub>`;
};

const SECTIONS: Section[] = [
  headline,
  nextStep,
  flags,
  notes,
  missing,
  draft,
  suggestions,
  audit,
  packs,
  changes,
  review,
  outcomes,
  footer,
];

/** The one comment that the Forge keeps in a thread. The same view always gives the same text. */
export function forgeComment(view: View): string {
  const write = (room: Room): string => {
    const page = pageOf(view, room);
    return `${FORGE_MARKER}\n${paragraphs(...SECTIONS.map((section) => section(page)))}`;
  };
  for (const room of ROOMS) {
    const text = write(room);
    if (text.length <= MAX_COMMENT_LENGTH) return text;
  }
  return write(NO_ROOM);
}
