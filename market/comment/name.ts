// The name that a skill is installed under. It is fixed when its thread is first read.
import { asciiName, marketId } from '../ledger/identity.ts';
import { code } from '../text/markdown/builder.ts';
import { titleWithoutPrefix } from '../thread/entrance.ts';
import type { View } from '../thread/view.ts';
import type { Section } from './page.ts';

function hasOutgrownName({ record, draft: { folder }, reader }: View): boolean {
  const { title, number, name, id } = record;
  const own = folder.form === 'written' ? null : folder.name;
  if (asciiName(own ?? titleWithoutPrefix(title.text, reader.rules.config), number) === name) return false;
  // Earlier releases spelled names in another way, but ids in the same.
  return own !== null || marketId(title.text, number) !== id;
}

export const permanentName: Section = ({ view, words, mayEcho }) =>
  mayEcho ? words.name[hasOutgrownName(view) ? 'outgrown' : 'is'](code(view.record.name)) : null;

/** Until the first acceptance, starting again costs little. */
export const nameNote: Section = (page) =>
  page.mayEcho && page.view.standing.lastVersion === 0 && hasOutgrownName(page.view)
    ? `${permanentName(page)} ${page.words.name.startAgain}`
    : null;
