// Where a section ends when its label is no heading.

import { holdsId } from '../prose/ids.ts';
import {
  isConditional,
  isCourtesy,
  isGroupName,
  leadsToConditions,
  namesScope,
  permits,
} from '../vocabulary.ts';
import type { Labelled } from './labelled.ts';
import { isLeadIn, isListItem, type TextLine } from './line.ts';
import { holdsItems, isExample, isRuleList, isStepList, type OpenSection } from './section.ts';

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
  if (line.alert && isRuleList(open.meaning)) return false;
  // "Staging:" is one more part of a section that began with "Production:".
  const [first] = open.lines;
  if (holdsItems(open.meaning) && !open.valued && isLeadIn(line) && first?.kind === 'text' && isLeadIn(first))
    return false;
  if (
    isLeadIn(line) &&
    holdsItems(open.meaning) &&
    !isExample(open.meaning) &&
    (leadsToConditions(name) || namesScope(name) || permits(name))
  )
    return false;
  // A condition right below the steps is about them.
  const last = open.lines.at(-1);
  if (isStepList(open.meaning) && last && isListItem(last) && !marked && isConditional(line.text))
    return false;
  if (line.opens) return true;
  // Steps and examples have colons and arrows of their own.
  if (isExample(open.meaning) || isStepList(open.meaning)) {
    return marked && open.valued && (value === '' || (/[:：]/.test(line.text) && !holdsId(name)));
  }
  return marked && (open.valued || value === '');
}
