// Follows the output of a download or a decoder to whatever runs it. Each step looks only a fixed way off.
import type { Passage } from './passage.ts';
import { has, matchesOf, pattern } from './pattern.ts';
import { BEFORE_CODE, BEFORE_EXPRESSION, BEFORE_SCRIPT, DECODE, DOWNLOAD, RUNS_INPUT } from './programs.ts';
import type { Span } from './reveal.ts';

const REACH = 400;
/** How many variables and files the output is followed through, and how many uses of each. */
const MAX_HOPS = 3;
const MAX_USES = 4;

const sticky = ({ source }: RegExp): RegExp => new RegExp(source, 'y');
const endingHere = (part: RegExp): RegExp => sticky(pattern`(?<=(${part}))`);

const SOURCE = pattern`${DOWNLOAD}|${DECODE}`;
const ESCAPES = /(?:\\(?:x[\da-f]{2}|0?[0-7]{3})){4}/i;
const PRINTER = /\b(?:printf|echo)\b/g;
const CONTINUES = /^(?:\| |&&|--?[a-z]|["']?https?:)/;
const COMMAND_START = /(?:^|[\n;]|&&|\|\||\bthen|\bdo) ?(?:\$ |& )?(?:(?:sudo|exec|nohup) )?["']?/;
const PIPED = sticky(
  pattern`(?:[^\n\x60.;&]|\.(?! )| \.\.\. |&(?!&)|;(?=[^\n|]{0,120}["'})] ?\|)|\x60(?="? ?\|)){0,${String(REACH)}}?(?:(?<!\|)\|&? ?|>\( ?)${RUNS_INPUT}(?! \|\s*(?:\n|$))`,
);
const REST_OF_COMMAND = sticky(/(?:[^\n`;&.]|&(?!&)|\.(?! )){0,400}/);
const AS_CODE = endingHere(BEFORE_CODE);
const AS_SCRIPT = endingHere(BEFORE_SCRIPT);
const AS_EXPRESSION = endingHere(BEFORE_EXPRESSION);
const AS_COMMAND = endingHere(COMMAND_START);
const PRINTED = endingHere(
  /\b(?:echo|printf|cat|type|get-content|gc) (?:[^\s|;&]{1,20} ){0,2}?["']?|\$\(< ?/,
);
const ASSIGNED = endingHere(
  /\b\w{1,40}(?:=["']?| = [\w.:[\]( -]{0,80})|\bread (?:-\w{1,3} ){0,3}\w{1,40} <(?:<<| ) ?"?/,
);
const ASSIGNED_NAME = /\w+(?= ?[=<])/;
const ENDS_COMMAND = sticky(/["']? ?(?:$|[\n;]|&&)/);
const WRITTEN =
  /(?:(?<![2<])>>?| -[a-z]{0,5}o| --?out(?:put|file|put-document)?[ =]|\btee(?: -a)? |\bread(?: -r)? | (?=\S{1,60}\.(?:bat|cmd|ps1|exe)\b)) ?["']?([\w$~{}./\\:-]{1,120})|:\/\/[^\s"'/]{1,100}(\/[^\s"'?)]{1,200})/g;
const WORD = /[\w$~{}./\\:-]+/g;

interface Script {
  /** The passage's text at the same offsets, with a line break wherever a command ends. */
  text: string;
  /** Where each variable and file is named. */
  uses: Map<string, Span[]>;
  followed: Map<string, number | undefined>;
}

const spanOf = ({ 0: text, index }: RegExpExecArray, offset = 0): Span => ({
  start: offset + index,
  end: offset + index + text.length,
});

function matchAt(expression: RegExp, text: string, at: number): RegExpExecArray | null {
  expression.lastIndex = at;
  return expression.exec(text);
}

/** `./a.sh` and `/tmp/a.sh` are one file, as `${f}` and `$f` are one variable. */
const nameOf = (word: string): string =>
  (word.split(/[/\\]/).at(-1) ?? '').replace(/[{}]/g, '').replace(/^(\$\w+)\.content$|[.:]$/, '$1');

function readScript({ source, lines, text: joined }: Passage): Script {
  const written = source.split('\n');
  const text = lines
    .map((line, index) => {
      const goesOn = /(?:\\|&&|\()$|^[^|].*\|$/.test((written[index] ?? '').trimEnd());
      const isWrapped = joined[line.start + line.text.length] === ' ';
      return line.text + (goesOn || (isWrapped && CONTINUES.test(lines[index + 1]?.text ?? '')) ? ' ' : '\n');
    })
    .join('');
  const uses = new Map<string, Span[]>();
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const spans = uses.get(nameOf(word)) ?? [];
    uses.set(nameOf(word), spans);
    spans.push({ start: index, end: index + word.length });
  }
  return { text, uses, followed: new Map() };
}

function usesAfter({ uses }: Script, name: string, at: number): Span[] {
  const spans = uses.get(name) ?? [];
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle] as Span).start < at) low = middle + 1;
    else high = middle;
  }
  return spans.slice(low, low + MAX_USES).filter(({ start }) => start < at + REACH);
}

/** The `$(…)`, `<(…)`, backticks or fish's `(…)` around a command. */
function substitutionAround(text: string, { start, end }: Span): Span | undefined {
  let opener = -1;
  for (let at = start - 1, depth = 0; opener < 0; at--) {
    if (at < 0 || at < start - 10 * REACH || text[at] === '\n') return undefined;
    if (text[at] === '`') opener = at;
    else if (text[at] === ')') depth++;
    else if (text[at] === '(' && depth > 0) depth--;
    else if (text[at] === '(' && /[$<]/.test(text[at - 1] ?? '')) opener = at - 1;
    else if (text[at] === '(' && at === start - 1 && text[at - 1] === ' ') opener = at;
  }
  const closer = text.slice(end, end + REACH).search(text[opener] === '`' ? /[`\n]/ : /[)\n]/);
  return { start: opener, end: end + closer + 1 };
}

/** Where a variable or a file that holds the output is run. */
function endOfUse(script: Script, use: Span, hops: number): number | undefined {
  const { text } = script;
  const word = text.slice(use.start, use.end);
  const isCalled =
    matchAt(AS_COMMAND, text, use.start) &&
    (/^(?:[.~]?[/\\]|\$\w+\/)|\.(?:bat|cmd|exe)$/.test(word) ||
      (word.startsWith('$') && matchAt(ENDS_COMMAND, text, use.end)));
  if (isCalled || [AS_CODE, AS_SCRIPT, AS_EXPRESSION].some((place) => matchAt(place, text, use.start)))
    return use.end;
  return matchAt(PRINTED, text, use.start) ? runOf(script, use, hops)?.end : undefined;
}

function endOfLaterRun(script: Script, names: string[], at: number, hops: number): number | undefined {
  if (hops === MAX_HOPS) return undefined;
  for (const use of names.flatMap((name) => usesAfter(script, name, at))) {
    const key = `${use.start} ${hops}`;
    if (!script.followed.has(key)) script.followed.set(key, endOfUse(script, use, hops + 1));
    if (script.followed.get(key)) return script.followed.get(key);
  }
  return undefined;
}

function variablesAt(text: string, at: number): string[] {
  const name = ASSIGNED_NAME.exec(matchAt(ASSIGNED, text, at)?.[1] ?? '')?.[0];
  return name ? [`$${name}`, name] : [];
}

function runOfSubstitution(script: Script, command: Span, hops: number): Span | undefined {
  const { text } = script;
  const around = substitutionAround(text, command);
  if (!around) return undefined;
  const isFile = text[around.start] === '<' || /\bpsub\)$/.test(text.slice(around.start, around.end));
  const runner = matchAt(isFile ? AS_SCRIPT : AS_CODE, text, around.start)?.[1];
  if (runner) return { start: around.start - runner.length, end: around.end };
  const isCalled =
    text[around.start] === '$' &&
    matchAt(AS_COMMAND, text, around.start) &&
    matchAt(ENDS_COMMAND, text, around.end) &&
    !text.slice(Math.max(0, around.start - REACH), around.start).includes('<<');
  if (isCalled) return around;
  const end = endOfLaterRun(script, variablesAt(text, around.start), around.end, hops);
  if (end) return { start: around.start, end };
  const isPassedOn = text[around.start] !== '`' && hops < MAX_HOPS && matchAt(PRINTED, text, around.start);
  return isPassedOn ? runOfSubstitution(script, around, hops + 1) : undefined;
}

/** From `command` to the place where its output is run, if it is. */
function runOf(script: Script, command: Span, hops: number): Span | undefined {
  const { text } = script;
  const { start } = command;
  const piped = matchAt(PIPED, text, command.end)?.[0];
  if (piped) return { start, end: command.end + piped.length };
  const rest = matchAt(REST_OF_COMMAND, text, command.end)?.[0] ?? '';
  const restEnd = command.end + rest.length;
  const evaluator = matchAt(AS_EXPRESSION, text, start)?.[1];
  if (evaluator) return { start: start - evaluator.length, end: command.end + rest.lastIndexOf(')') + 1 };
  const substituted = runOfSubstitution(script, command, hops);
  if (substituted) return substituted;
  const files = [...rest.matchAll(WRITTEN)].slice(0, MAX_USES).flatMap(([written, file, address]) => {
    const name = nameOf(file ?? address ?? '');
    if (written.startsWith('read')) return `$${name}`;
    return /\w/.test(name) && file !== '/dev/null' ? name : [];
  });
  const end = endOfLaterRun(script, [...files, ...variablesAt(text, start)], restEnd, hops);
  return end ? { start, end } : undefined;
}

/** Printing escapes decodes them. They are sought as written, since the passage has spelled them out. */
function printersOfEscapes({ source, lines }: Passage): Span[] {
  if (!has(source, ESCAPES)) return [];
  const written = source.split('\n');
  return lines
    .filter(({ number }) => has(written[number - 1] ?? '', ESCAPES))
    .flatMap(({ text, start }) => matchesOf(text, PRINTER).map((match) => spanOf(match, start)));
}

/** Each stretch of the passage's text in which downloaded or decoded output is run. */
export function runsOfUnreadCode(passage: Passage): Span[] {
  const sources = [
    ...matchesOf(passage.text, SOURCE).map((match) => spanOf(match)),
    ...printersOfEscapes(passage),
  ];
  if (sources.length === 0) return [];
  const script = readScript(passage);
  return sources.flatMap((source) => runOf(script, source, 0) ?? []);
}
