import { statedItems } from '../prose/read.ts';
import { listedThings, numberedParts, sentencesOf } from '../prose/split.ts';
import type { ItemField } from '../types.ts';
import { describesFields, isGroupName } from '../vocabulary.ts';
import { codeItems } from './code.ts';
import {
  type Branch,
  bodyRows,
  branchesByLine,
  isFraming,
  itemsOfBranch,
  rowText,
  saysSomething,
} from './items.ts';
import { isListItem, type Line, type TextLine } from './line.ts';
import { isSentence, rules, tags, things } from './plain-text.ts';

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
  if (isFraming(line) || !saysSomething(line.text)) return [];
  // A sentence beside a list is a remark on it, unless it states an item itself.
  if (besideList && !line.inline && isSentence(line.text)) {
    return sentencesOf(line.text).flatMap((sentence) => statedItems(sentence, field));
  }
  const numbered = numberedParts(line.text);
  if (numbered.length > 1) return numbered;
  return SPLITTERS[field](line.text.replace(/^A\d?[.:] /, ''), field);
}

/** A schema may be a sample of the result, whose columns are the fields. */
function tableItems(rows: string[][], field: PlainField): string[] {
  const [header = []] = rows;
  const isSample = field === 'outputSchema' && header.length > 1 && !header.some(describesFields);
  return isSample ? header : bodyRows(rows).map(rowText);
}

/** The items under one label, in the order written. */
export function listItems(lines: readonly Line[], field: PlainField): string[] {
  const besideList = lines.some((line) => line.kind === 'table' || line.kind === 'code' || isListItem(line));
  const branches = branchesByLine(lines);
  return lines
    .flatMap((line) => {
      if (line.kind === 'code') return codeItems(line.text);
      if (line.kind === 'table') return tableItems(line.rows, field);
      const branch = branches.get(line);
      return branch ? textItems(branch, field, besideList) : [];
    })
    .filter(saysSomething);
}
