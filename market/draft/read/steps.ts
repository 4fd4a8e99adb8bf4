import { holdsId, startsWithId } from '../prose/ids.ts';
import { ARROW, INLINE_NUMBER, sentencesOf, splitAt } from '../prose/split.ts';
import { orderedClauses } from '../prose/steps.ts';
import type { WrittenStep } from '../types.ts';
import { codeLines, isProgram, isShell, programText } from './code.ts';
import { type Branch, branchesByLine, branchText, isFraming, LONGEST_LEAD, saysSomething } from './items.ts';
import type { LabelReader } from './labels.ts';
import { onlyFrames, withoutColon } from './lead-ins.ts';
import {
  type CodeLine,
  isLeadIn,
  isListItem,
  isNumbered,
  type Line,
  type TextLine,
  textLine,
} from './line.ts';
import { stepOf, tableSteps } from './step.ts';

const CHAIN = new RegExp(`${ARROW.source}| >{1,2} `, 'g');
/** What is left of our template's line when nothing was typed into it. */
const UNFILLED = /^\S+:$/;

const plainLine = (text: string): TextLine => textLine(text, { depth: 0, marker: '', opens: true });

/** A step keeps the words above it that say when or where it is taken. A caller that opens it stays first. */
function within(lead: string, step: WrittenStep, labelOf: LabelReader): WrittenStep {
  if (
    !saysSomething(step.text) ||
    onlyFrames(lead, 'procedure', labelOf) ||
    onlyFrames(lead, 'executionPlan', labelOf)
  )
    return step;
  if (lead.length > LONGEST_LEAD) return step;
  const name = withoutColon(lead);
  return { ...step, text: startsWithId(step.text) ? `${step.text} (${name})` : `${name}: ${step.text}` };
}

/** A block that holds a list or a chain, and no commands. */
const tellsSteps = (code: CodeLine): boolean =>
  !isProgram(code) &&
  !isShell(code.lang) &&
  (holdsId(code.text) ||
    code.text.search(ARROW) >= 0 ||
    /^\s*(?:[-*•]|\d+[.)]|step ?\d) ?/im.test(code.text));

/** Code inside a step, or announced by it, is part of that step. */
function withCodeInSteps(lines: readonly Line[]): Line[] {
  return lines.map((line, at) => {
    const before = lines[at - 1];
    if (line.kind !== 'code') return line;
    const announced = before?.kind === 'text' && /[:：]$/.test(before.text) ? before.depth : 0;
    const depth = line.depth || announced;
    return depth > 0
      ? { kind: 'text', text: `\`${programText(line)}\``, depth, marker: '', opens: true }
      : line;
  });
}

function stepsOfItem({ line, children }: Branch, labelOf: LabelReader): WrittenStep[] {
  if (children.length === 0) return UNFILLED.test(line.text) ? [] : [stepOf([line.text], labelOf)];
  const namesPhase = !holdsId(line.text) && children.every((child) => isNumbered(child.line));
  if (namesPhase) {
    const steps = children.flatMap((child) =>
      stepsOfItem(child, labelOf).map((step) => ({ ...step, number: child.line.number })),
    );
    return steps.map((step) => within(line.text, step, labelOf));
  }
  return [stepOf([line.text, ...children.map(branchText)], labelOf)];
}

/** One line may hold a whole plan. */
function stepTexts(text: string): string[] {
  for (const separator of [CHAIN, INLINE_NUMBER, /;/g]) {
    const parts = splitAt(text, separator);
    if (parts.length > 1) return parts;
  }
  return sentencesOf(text).flatMap(orderedClauses);
}

/** Sub-headings are the steps, and what stands under each is a note on it. */
function nestUnderHeadings(lines: readonly Line[]): Line[] {
  let under = false;
  return lines.map((line) => {
    if (line.kind === 'text' && under) return { ...line, depth: line.depth + 2, marker: line.marker || '-' };
    if (line.kind !== 'heading') return line;
    under = true;
    return { ...plainLine(line.text), depth: 1, marker: '-' };
  });
}

/** Text beside a list of steps is a remark on them, unless it goes on where the list left off. */
const isRemark = ({ text, inline, opens }: TextLine): boolean =>
  !inline && (opens || !holdsId(text)) && splitAt(text, CHAIN).length < 2;

/** "a → b → c" in the only bullet is the plan. In a step among others, an arrow leads to its result. */
function isChain({ line, children }: Branch): boolean {
  const links = splitAt(line.text, CHAIN);
  return children.length === 0 && (links.length > 2 || (links.length === 2 && links.every(holdsId)));
}

/** The steps under one label, in the order written. */
export function readSteps(written: readonly Line[], labelOf: LabelReader): WrittenStep[] {
  const nested = nestUnderHeadings(withCodeInSteps(written));
  const listed = nested.some((line) => isListItem(line) || line.kind === 'table');
  const lines = nested.flatMap((line): Line[] =>
    line.kind === 'code' && !listed && tellsSteps(line) ? codeLines(line.text).map(plainLine) : [line],
  );
  const branches = branchesByLine(lines);
  const stepsOfBranch = (branch: Branch): WrittenStep[] => {
    const { line } = branch;
    if (line.marker && !(branches.size === 1 && isChain(branch)))
      return stepsOfItem(branch, labelOf).map((step) => ({ ...step, number: line.number ?? step.number }));
    if (isFraming(line) || (listed && isRemark(line))) return [];
    return stepTexts(line.text).map((text) => stepOf([text], labelOf));
  };
  const stepsOfLine = (line: Line): WrittenStep[] => {
    if (line.kind === 'table') return tableSteps(line.rows, labelOf);
    if (line.kind === 'code' && !listed) {
      return (isProgram(line) ? [programText(line)] : codeLines(line.text)).map((text) => ({ text }));
    }
    const branch = branches.get(line);
    return branch ? stepsOfBranch(branch) : [];
  };
  let lead = '';
  return lines
    .flatMap((line) => {
      if (line.kind === 'text' && line.depth === 0 && (isLeadIn(line) || (listed && line.opens))) {
        lead = isLeadIn(line) ? (sentencesOf(line.text).at(-1) ?? '') : '';
      }
      return stepsOfLine(line).map((step) => within(lead, step, labelOf));
    })
    .filter(({ text }) => saysSomething(text));
}
