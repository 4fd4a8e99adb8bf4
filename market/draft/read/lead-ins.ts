// What a label, a sub-heading or a line that ends in a colon adds to the items below it.
import { sentencesOf, wordCount } from '../prose/split.ts';
import {
  isAfterthought,
  isConditional,
  isCourtesy,
  isGroupName,
  isJoiner,
  joinsItems,
  leadsToConditions,
  namesScope,
  negates,
  offersChoice,
  permits,
  plainWords,
  pointsAhead,
  startsProhibition,
} from '../vocabulary.ts';
import { bindsItems, LONGEST_LEAD } from './items.ts';
import type { LabelReader } from './labels.ts';
import { isLeadIn, isListItem, type Line, MINOR_HEADING, type TextLine } from './line.ts';
import type { Section } from './section.ts';

/** The lines below a lead-in. */
export interface Part {
  lead: string;
  members: (Line | Part)[];
}

const LONGEST_FRAMING = 10;
const BRACKETS = /\((.+)\)/;

export const withoutColon = (text: string): string => text.replace(/ ?[:：]$/, '');

/** "The user gives these:" says nothing that the label did not. "Never roll back if:" does. */
export function onlyFrames(lead: string, meaning: Section['meaning'], labelOf: LabelReader): boolean {
  if (lead.length > LONGEST_LEAD) return false;
  const text = withoutColon(lead);
  if (
    isGroupName(text) ||
    plainWords(text)
      .split(' ')
      .every((word) => /^\d*$/.test(word) || isJoiner(word))
  )
    return true;
  if (isAfterthought(text)) return false;
  const label = labelOf(text);
  const repeats = label?.meaning === meaning;
  if (meaning === 'completionCriteria' && repeats && !negates(text) && !offersChoice(text)) return true;
  if (
    leadsToConditions(text) ||
    offersChoice(text) ||
    (meaning === 'forbidden' && permits(text) && !negates(text))
  )
    return false;
  if (repeats && label.fit === 'exact' && !BRACKETS.test(text)) return true;
  if (negates(text) || isConditional(text) || namesScope(text)) return false;
  // A schema's lead-in names what holds the fields, as in "`DataFrame` with one row".
  if (
    meaning === 'outputSchema' &&
    wordCount(text) > 2 &&
    (text.startsWith('`') || label?.meaning === 'outputs')
  )
    return true;
  if (/\d/.test(text) || BRACKETS.test(text)) return false;
  if (meaning === 'criteria' && joinsItems(text)) return false;
  const words = wordCount(text);
  return words <= LONGEST_FRAMING && (pointsAhead(text) || (repeats && words > 3));
}

/** "Pass if", "Never push to" and "Not needed as input" decide what their items mean. */
function turnsItems(name: string, { label, meaning }: Section): boolean {
  if ((meaning === 'criteria' || meaning === 'forbidden') && leadsToConditions(name)) return true;
  if (label?.fit === 'exact') return false;
  return meaning === 'forbidden' ? startsProhibition(name) : negates(name);
}

/** What a label says beyond naming its field. */
export function leadOfLabel(section: Section, siblings: Section[]): string {
  const { label, meaning, within } = section;
  const name = withoutColon(section.name);
  if (name.endsWith('?')) return '';
  if (!label?.literal && turnsItems(name, section)) return name;
  // Only a second section of the field shows that a word such as "Production" sets a scope.
  if (within && siblings.some((other) => other.within && other.within !== within)) return within;
  const others = siblings.filter((other) => other.name !== section.name);
  if (others.length > 0 && isAfterthought(name)) return name;
  const [, note] = BRACKETS.exec(name) ?? [];
  if (note && isGroupName(note)) return note;
  if (note) return others.length > 0 ? name : '';
  const scoped = meaning !== 'forbidden' && label?.fit === 'close';
  return scoped && others.some((other) => other.label?.fit === 'close') ? name : '';
}

const isBlock = (line: Line | undefined): boolean =>
  line !== undefined && (line.kind === 'table' || line.kind === 'code' || isListItem(line));

/** A line that heads a list though it has no colon: a bare name, or a sentence that points to the list. */
export function headsList(line: Line, next: Line | undefined): boolean {
  if (line.kind !== 'text' || line.marker || line.inline || !isBlock(next) || isCourtesy(line.text))
    return false;
  const last = sentencesOf(line.text).at(-1) ?? '';
  if (pointsAhead(last) || leadsToConditions(last)) return true;
  return next !== undefined && isListItem(next) && wordCount(line.text) <= 3 && !/[.!,:：]/.test(line.text);
}

/** A bullet such as "Escalate when both hold:", whose members were not indented. */
const headsSiblings = ({ text, marker, depth }: TextLine, next: Line | undefined): boolean =>
  marker !== '' &&
  depth === 1 &&
  /[:：]$/.test(text) &&
  next !== undefined &&
  isListItem(next) &&
  next.depth === 1 &&
  [bindsItems, permits, negates, namesScope].some((test) => test(text));

/** A section's lines, nested under their sub-headings and lead-ins. */
export function partsOf(lines: readonly Line[]): (Line | Part)[] {
  const root: Part = { lead: '', members: [] };
  const open: { part: Part; level: number }[] = [];
  const add = (member: Line | Part): number => (open.at(-1)?.part ?? root).members.push(member);
  const close = (level: number): void => {
    while ((open.at(-1)?.level ?? 0) >= level) open.pop();
  };
  const start = (lead: string, level: number): void => {
    const part: Part = { lead: withoutColon(lead), members: [] };
    add(part);
    open.push({ part, level });
  };
  const [BOLD, PLAIN] = [MINOR_HEADING + 1, MINOR_HEADING + 2];
  for (const [at, line] of lines.entries()) {
    if (line.kind === 'heading') {
      close(line.level);
      start(line.text, line.level);
    } else if (line.kind === 'break') close(MINOR_HEADING);
    else if (line.kind === 'text' && headsSiblings(line, lines[at + 1])) {
      close(PLAIN);
      start(line.text, PLAIN);
    } else if (line.kind !== 'text' || line.depth > 0) add(line);
    else if (at + 1 < lines.length && (isLeadIn(line) || headsList(line, lines[at + 1]))) {
      const level = line.bold && line.text.length <= line.bold.length + 1 ? BOLD : PLAIN;
      const sentences = sentencesOf(line.text);
      const lead = sentences.pop() ?? '';
      close(level);
      if (sentences.length > 0) add({ ...line, text: sentences.join(' ') });
      start(lead, level);
    } else {
      if (line.opens && open.at(-1)?.part.members.length) close(PLAIN);
      add(line);
    }
  }
  return root.members;
}
