import {
  isCourtesy,
  isGroupName,
  isNoAnswer,
  isOptional,
  isQualifier,
  joinsItems,
  leadsToConditions,
  offersChoice,
} from '../vocabulary.ts';
import { isLeadIn, type Line, type TextLine } from './line.ts';

/** A line with the lines nested under it. */
export interface Branch {
  line: TextLine;
  children: Branch[];
}

export const saysSomething = (text: string): boolean => !isNoAnswer(text);

/** Nests text lines by their depth. A list item's further lines become its children. */
export function branchesOf(lines: readonly Line[]): Branch[] {
  const roots: Branch[] = [];
  const path: Branch[] = [];
  for (const line of lines) {
    if (line.kind !== 'text') continue;
    const rank = line.marker ? line.depth : line.depth + 0.5;
    while (path.length > 0 && (path.at(-1)?.line.depth ?? 0) >= rank) path.pop();
    const branch = { line, children: [] };
    (path.at(-1)?.children ?? roots).push(branch);
    if (line.marker) path.push(branch);
  }
  return roots;
}

/** The outermost branches, each under its own line. */
export const branchesByLine = (lines: readonly Line[]): Map<Line, Branch> =>
  new Map(branchesOf(lines).map((branch) => [branch.line, branch]));

/** A branch on one line, with nothing left out. */
export function branchText({ line, children }: Branch): string {
  const details = children.map(branchText).filter(saysSomething);
  if (details.length === 0) return line.text;
  const wrapped = children.every((child) => !child.line.marker);
  if (wrapped) return [line.text, ...details].join(' ').trim();
  if (/^[^:：]+$/.test(line.text) && /[:：]/.test(details[0] ?? ''))
    return `${line.text} (${details.join('; ')})`;
  return `${line.text.replace(/[:：]$/, '')}${/[.!?]$/.test(line.text) ? ' ' : ': '}${details.join('; ')}`;
}

const LINKED = /^(?:and|or|그리고|또는) | (?:and|or|그리고|또는)$/i;

const describesParent = ({ line }: Branch): boolean =>
  !line.marker || /[:：]/.test(line.text) || isQualifier(line.text);

/** A longer lead-in is not repeated before each of its items. */
export const LONGEST_LEAD = 160;

/** Conditions, and the members of "both" or "one of", say something else when they are taken one by one. */
export const bindsItems = (lead: string): boolean =>
  leadsToConditions(lead) || joinsItems(lead) || offersChoice(lead);

/** A bullet is one item, unless it only heads the bullets under it. */
export function itemsOfBranch(branch: Branch): string[] {
  const { line, children } = branch;
  const name = line.text.replace(/[:：]$/, '');
  if (children.length === 0) return name === line.text ? [line.text] : [];
  const inner = children.flatMap(itemsOfBranch).filter(saysSomething);
  if (isOptional(name) && isGroupName(name)) return inner.map((item) => `${item} (${name})`);
  if (name === '' || isGroupName(name)) return inner;
  if (name.length > LONGEST_LEAD || bindsItems(name) || children.some(({ line }) => LINKED.test(line.text)))
    return [branchText(branch)];
  const heads =
    name !== line.text || (children.length > 1 && !/[`:：(]/.test(name) && !children.some(describesParent));
  return heads ? inner.map((item) => `${name}: ${item}`) : [branchText(branch)];
}

/** A line such as "The user gives these:", or a word of thanks, is no item. */
export const isFraming = (line: TextLine): boolean =>
  !line.marker && (isLeadIn(line) || isCourtesy(line.text) || isGroupName(line.text));

const ROW_NUMBER = /^\d{1,3}[.)]?$/;

/** A table's rows without its header, and without a column that only numbers them. */
export function bodyRows(rows: string[][]): string[][] {
  const body = rows.slice(1).map((row) => row.map((cell) => cell.replaceAll('\n', '; ')));
  const numbered = body.every(
    ([first = '', ...rest], at) =>
      ROW_NUMBER.test(first) && Number.parseInt(first, 10) === at + 1 && rest.length > 0,
  );
  return body
    .map((row) => row.slice(Number(numbered)).filter((cell) => /[\p{L}\p{N}]/u.test(cell)))
    .filter((row) => row.some(saysSomething));
}

export const rowText = ([first = '', ...rest]: string[]): string =>
  rest.length > 0 ? `${first}: ${rest.join(', ')}` : first;
