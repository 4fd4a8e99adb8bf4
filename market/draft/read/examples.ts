import { showsOutcome } from '../prose/outcome.ts';
import { ARROW } from '../prose/split.ts';
import type { ExampleSide } from '../types.ts';
import { codeLines, isProgram, programText } from './code.ts';
import {
  type Branch,
  bodyRows,
  branchesByLine,
  branchesOf,
  branchText,
  isFraming,
  saysSomething,
} from './items.ts';
import { readLabelled } from './labelled.ts';
import type { LabelReader } from './labels.ts';
import type { CodeLine, Line } from './line.ts';
import type { Section } from './section.ts';

interface Example {
  input: string;
  output: string;
  /** Its one text tells both halves. */
  whole?: boolean;
}

const STARTS_WITH_ARROW = new RegExp(`^(?:${ARROW.source}) ?`);
const COMMENT_MARK = /^(?:#|\/\/) /;
const SPEAKER = /^([QA])\d?[.)] /;
const PROMPT = /^(?:\$|>{1,3}) /;

class Examples {
  readonly all: Example[] = [];

  input(text: string): void {
    if (saysSomething(text)) this.all.push({ input: text, output: '', whole: showsOutcome(text) });
  }

  output(text: string): void {
    if (!saysSomething(text)) return;
    const last = this.all.at(-1);
    if (last) last.output = [last.output, text].filter(Boolean).join('; ');
    else this.all.push({ input: '', output: text });
  }

  get awaitsOutput(): boolean {
    const last = this.all.at(-1);
    return last !== undefined && !last.whole && last.output === '';
  }
}

/** Adds a line that may name its half, by a label or a leading arrow. Tells which half it named. */
function addLine(examples: Examples, text: string, labelOf: LabelReader): ExampleSide | null {
  const { label, value, marked } = readLabelled(
    text.replace(COMMENT_MARK, '').replace(SPEAKER, '$1: '),
    undefined,
    labelOf,
  );
  const meaning = marked && label?.fit === 'exact' ? label.meaning : '';
  if (STARTS_WITH_ARROW.test(text)) examples.output(text.replace(STARTS_WITH_ARROW, ''));
  else if (['outputs', 'answerer', 'exampleOutput'].includes(meaning)) examples.output(value);
  else if (['inputs', 'asker', 'exampleInput'].includes(meaning) || PROMPT.test(text)) {
    examples.input(PROMPT.test(text) ? text.replace(PROMPT, '') : value);
    return 'input';
  } else return null;
  return 'output';
}

const oneLine = (code: string): string => code.replace(/\s+/g, ' ').trim();

function addCode(examples: Examples, line: CodeLine, labelOf: LabelReader): void {
  const code = line.text;
  if (examples.awaitsOutput) examples.output(oneLine(code));
  else if (/^\s*[{[]/.test(code)) addJson(examples, code);
  else if (isProgram(line) && !PROMPT.test(code) && !showsOutcome(code) && !code.match(ARROW))
    examples.input(programText(line));
  else addTranscript(examples, code, labelOf);
}

function addJson(examples: Examples, code: string): void {
  const whole =
    /"(?:input|request|입력)" ?:/i.test(code) &&
    /"(?:output|expected\w*|result|response|출력|결과)" ?:/i.test(code);
  examples.all.push({ input: oneLine(code), output: '', whole });
}

/** Lines after a prompt or a label belong to its answer. */
function addTranscript(examples: Examples, code: string, labelOf: LabelReader): void {
  let side: ExampleSide | null = null;
  for (const text of codeLines(code)) {
    const named = addLine(examples, text, labelOf);
    if (named) side = named;
    else if (side === 'output' || (side === 'input' && examples.awaitsOutput)) examples.output(text);
    else examples.input(text);
  }
}

/** The last column holds what should come out. */
function addTable(examples: Examples, rows: string[][]): void {
  for (const cells of bodyRows(rows)) {
    const output = cells.length > 1 ? cells.pop() : undefined;
    examples.input(cells.join(', '));
    examples.output(output ?? '');
  }
}

function addBranch(examples: Examples, { line, children }: Branch, labelOf: LabelReader): void {
  if (!isFraming(line) && !addLine(examples, line.text, labelOf)) {
    // "Ask about HLCO." and then, on a line of its own, "It should say stretched."
    if (!line.marker && examples.awaitsOutput && showsOutcome(line.text)) examples.output(line.text);
    else examples.input(line.text);
  }
  for (const child of children.map(branchText)) {
    if (addLine(examples, child, labelOf)) continue;
    // A nested line is its bullet's answer, unless it is a request too.
    if (child.endsWith('?')) examples.input(child);
    else examples.output(child);
  }
}

function addFreeLines(examples: Examples, lines: Line[], labelOf: LabelReader): void {
  const branches = branchesByLine(lines);
  for (const line of lines) {
    const branch = branches.get(line);
    if (branch) addBranch(examples, branch, labelOf);
    else if (line.kind === 'code') addCode(examples, line, labelOf);
    else if (line.kind === 'table') addTable(examples, line.rows);
  }
}

function textsOf(lines: Line[]): string[] {
  const blocks = lines.flatMap((line) => {
    if (line.kind === 'code') return [oneLine(line.text)];
    return line.kind === 'table' ? line.rows.map((row) => row.join(', ')) : [];
  });
  return [...branchesOf(lines).map(branchText), ...blocks].filter(saysSomething);
}

/** The examples of a post, each as `input → expected output`, and which halves it gives. */
export function readExamples(
  sections: Section[],
  labelOf: LabelReader,
): { items: string[]; sides: ExampleSide[] } {
  const examples = new Examples();
  for (const { meaning, lines } of sections) {
    if (meaning === 'examples') addFreeLines(examples, lines, labelOf);
    else if (meaning === 'exampleInput') examples.input(textsOf(lines).join('; '));
    else if (meaning === 'exampleOutput') examples.output(textsOf(lines).join('; '));
  }
  const { all } = examples;
  const sides: ExampleSide[] = [];
  if (all.some(({ input }) => input)) sides.push('input');
  if (all.some(({ output, whole }) => output || whole)) sides.push('output');
  return { items: all.map(({ input, output }) => [input, output].filter(Boolean).join(' → ')), sides };
}
