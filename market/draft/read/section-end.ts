// Where a section ends when its label is no heading.

import { holdsId } from '../prose/ids.ts';
import { isCourtesy, isGroupName } from '../vocabulary.ts';
import type { Labelled } from './labelled.ts';
import type { TextLine } from './line.ts';
import { isExample, isStepList, type OpenSection } from './section.ts';

/** A label that is a list item covers what is nested under it, or the siblings after it when nothing is. */
export function endsListedSection(
  { opener, lines, valued }: OpenSection,
  line: TextLine,
  { label }: Labelled,
): boolean {
  if (!opener || opener.depth === 0 || line.depth > opener.depth) return false;
  const [first] = lines;
  if (line.depth < opener.depth) return line.marker !== '' || (line.opens && first !== undefined);
  if (line.marker !== opener.marker) return false;
  const coversSiblings =
    !first || (first.kind === 'text' && first.marker === opener.marker && first.depth === opener.depth);
  return label?.fit === 'exact' || valued || !coversSiblings;
}

/** Outside any list, the items end where something else plainly starts. */
export function endsLabelledLines(
  open: OpenSection,
  line: TextLine,
  { name, value, marked }: Labelled,
): boolean {
  if (!open.opener || line.depth > 0) return false;
  if (isCourtesy(line.text) && open.lines.length > 0) return true;
  if (open.lines.length === 0 || isGroupName(name)) return false;
  if (line.opens) return true;
  // Steps and examples have colons and arrows of their own.
  if (isExample(open.meaning) || isStepList(open.meaning)) {
    return marked && open.valued && (value === '' || (/[:：]/.test(line.text) && !holdsId(name)));
  }
  return marked && (open.valued || value === '');
}
