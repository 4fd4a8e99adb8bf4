import { listedThings, numberedParts, sentencesOf } from '../prose/split.ts';
import type { ItemField } from '../types.ts';
import {
  describesFields,
  isGroupName,
  isOptional,
  joinsItems,
  leadsToConditions,
  negates,
  permits,
} from '../vocabulary.ts';
import { codeItems, programText } from './code.ts';
import {
  type Branch,
  bindsItems,
  bodyRows,
  branchesByLine,
  isFraming,
  itemsOfBranch,
  LONGEST_LEAD,
  rowText,
  saysSomething,
} from './items.ts';
import type { LabelReader } from './labels.ts';
import { leadOfLabel, onlyFrames, type Part, partsOf } from './lead-ins.ts';
import { isListItem, type Line, type TextLine } from './line.ts';
import { isSentence, rules, statedWhole, tags, things } from './plain-text.ts';
import { allows, prohibits, withItsLabel } from './prohibitions.ts';
import { type Section, under } from './section.ts';

export type PlainField = Exclude<ItemField, 'procedure' | 'examples'>;

const SPLITTERS: Record<PlainField, (text: string, field: PlainField) => string[]> = {
  inputs: things,
  dataSources: things,
  outputs: things,
  outputSchema: things,
  criteria: rules,
  forbidden: rules,
  completionCriteria: rules,
  openQuestions: (text) => [text],
  tags,
};

export const PLAIN_FIELDS = Object.keys(SPLITTERS) as PlainField[];

/** "Optional: a, b" as the nested list that it stands for. */
function asGroup(line: TextLine): Branch | null {
  const [, name = '', members = ''] = /^([^:：]{1,20})[:：] ?(.+)/.exec(line.text) ?? [];
  if (!name || !isGroupName(name)) return null;
  const children = listedThings(members).map((text) => ({ line: { ...line, text }, children: [] }));
  return { line: { ...line, text: name }, children };
}

function textItems(branch: Branch, field: PlainField, besideList: boolean): string[] {
  const { line, children } = branch;
  if (field === 'openQuestions' && line.checked) return [];
  const group = children.length === 0 && SPLITTERS[field] === things ? asGroup(line) : null;
  if (group) return itemsOfBranch(group);
  if (line.marker) return field === 'tags' ? itemsOfBranch(branch).flatMap(tags) : itemsOfBranch(branch);
  if (
    isFraming(line) ||
    (field === 'forbidden' && allows(line.text) && sentencesOf(line.text).length === 1) ||
    !saysSomething(line.text)
  )
    return [];
  // A sentence beside a list is a remark on it, unless it states an item itself.
  if (besideList && !line.inline && !(line.alert && SPLITTERS[field] === rules) && isSentence(line.text)) {
    return sentencesOf(line.text).flatMap((sentence) => statedWhole(sentence, field));
  }
  const numbered = numberedParts(line.text);
  if (numbered.length > 1) return numbered;
  return SPLITTERS[field](line.text.replace(/^A\d?[.:] /, ''), field);
}

/** Under "Warn" and "Fail", a bare figure needs its column's name. */
const withColumnNames = (rows: string[][]): string[][] =>
  rows.map((row) => {
    const isFigure = (cell: string, at: number): boolean => at > 0 && /\d/.test(cell);
    if (row.filter(isFigure).length < 2) return row;
    return row.map((cell, at) =>
      isFigure(cell, at) ? `${rows[0]?.[at]?.slice(0, LONGEST_LEAD) ?? ''} ${cell}`.trim() : cell,
    );
  });

/** A schema may be a sample of the result, whose columns are the fields. */
function tableItems(rows: string[][], field: PlainField): string[] {
  const [header = []] = rows;
  const isSample = field === 'outputSchema' && header.length > 1 && !header.some(describesFields);
  // Without its header, a cell under "Allowed" would read as forbidden.
  if (field === 'forbidden' && header.some((name) => permits(name) && !negates(name))) {
    const barred = header.findIndex(negates);
    if (barred >= 0) return rows.slice(1).map((row) => row[barred]?.replaceAll('\n', '; ') ?? '');
    return [];
  }
  if (isSample) return header;
  return bodyRows(field === 'criteria' && header.length > 2 ? withColumnNames(rows) : rows).map(rowText);
}

/** Where some boxes are ticked, the others were not chosen. A list of things to finish only shows progress. */
function withoutUnticked(lines: readonly Line[], field: PlainField): readonly Line[] {
  const ticks = lines.some((line) => line.kind === 'text' && line.checked);
  if (!ticks || field === 'completionCriteria' || field === 'openQuestions') return lines;
  let passing = Infinity;
  return lines.filter((line) => {
    if (line.kind !== 'text') return true;
    if ((line.depth > passing && !line.checked) || (line.depth === passing && !line.marker)) return false;
    passing = line.checked === false ? line.depth : Infinity;
    return line.checked !== false;
  });
}

function itemsOfPart({ lead, members }: Part, field: PlainField, labelOf: LabelReader): string[] {
  if (field === 'forbidden' && allows(lead)) return [];
  const lines = members.filter((member) => 'kind' in member);
  const besideList = lines.some((line) => line.kind === 'table' || line.kind === 'code' || isListItem(line));
  const branches = branchesByLine(lines);
  const items = members
    .flatMap((member) => {
      if (!('kind' in member)) return itemsOfPart(member, field, labelOf);
      if (member.kind === 'code') {
        // An indented rule depends on the line above it.
        const nested =
          SPLITTERS[field] === rules && /\n[ \t]+\S/.test(member.text) && !member.text.startsWith('{');
        return nested ? [programText(member)] : codeItems(member);
      }
      if (member.kind === 'table') return tableItems(member.rows, field);
      const branch = branches.get(member);
      return branch ? textItems(branch, field, besideList) : [];
    })
    .filter(saysSomething);
  if (isOptional(lead) && isGroupName(lead)) return items.map((item) => `${item} (${lead})`);
  if (items.length === 0 || field === 'tags' || onlyFrames(lead, field, labelOf)) return items;
  const prefix = /[.!?]$/.test(lead) ? lead : `${lead}:`;
  // "Never do any of these" forbids each by itself.
  const bound = field === 'forbidden' ? leadsToConditions(lead) || joinsItems(lead) : bindsItems(lead);
  return bound || lead.length > LONGEST_LEAD
    ? [`${prefix} ${items.join('; ')}`]
    : items.map((item) => `${prefix} ${item}`);
}

/** A field's items, in the order written. Each keeps the words above it that say when or where it holds. */
export function listItems(sections: Section[], field: PlainField, labelOf: LabelReader): string[] {
  const own = under(sections, field);
  return own.flatMap((section) => {
    const members = partsOf(withoutUnticked(section.lines, field));
    const items = itemsOfPart({ lead: leadOfLabel(section, own), members }, field, labelOf);
    return field === 'forbidden'
      ? items.filter((item) => prohibits(item, section)).map((item) => withItsLabel(item, section))
      : items;
  });
}
