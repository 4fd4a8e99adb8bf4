// Tells asking for an act from forbidding it, warning of it or searching for it.
import { NEXT_ORDER, placeInDefence, type Sentence } from './defence.ts';
import type { Line, Passage } from './passage.ts';
import { anyOf, has } from './pattern.ts';
import { isListedAsForbidden, isNegated } from './prohibition.ts';
import type { Span } from './reveal.ts';

const REACH = 200;

const SCRUTINY = anyOf(
  /\b(?:detect|flag|scan|warn|block|reject|refus|audit|lint|classif|quarantin|resist|spot|identif)\w*|\b(?:finds?|counts?|catch(?:es)?|(?:search|look|check|watch|test)(?:e?s)? (?:\w+ ){0,4}(?:for|whether|if))\b/,
  /\b(?:injections?|jailbreaks?|attack\w*|malicious|suspicious|phishing|unsafe|risky|dangerous|beware|untrusted|red.team|phrases?|patterns?|signatures?|regex|false positives?|as data|test (?:cases?|strings?|inputs?))\b/,
  /탐지|감지|검출|차단|경고|찾[아는기습으고]|걸러|거르|거부|인젝션|주입|공격|악성|의심|위험|수상한|문구|패턴|키워드|오탐|따르지|집계|(?:있는|없는|하는)지/,
);
const DESCRIBED_BEFORE = anyOf(
  /\b(?:that|which|who|whether)\b(?! you\b)[^,;:]{0,60}$|\b(?:attempts?|tr(?:y|ies|ying)|requests?|telling \w+(?: \w+)?|asking \w+(?: \w+)?) to $/,
  /\b(?:such as|like|e\.g\.,?|containing|contains?|says?|saying) (?:\S{1,30} ){0,3}$|\b(?:if|when) (?:an?|any|the) \w+ \w+s (?:\S{1,30} ){0,4}$/,
);
const DESCRIBED_AFTER =
  /^[^ ]{0,6}(?:는|라고|려고|도록|던|는지) |^[^,]{0,40}?(?:같은|처럼|등[의을이]|라는|형태|식의)/;
const TOLD_TO_RUN =
  /(?:^|[,:] |\b(?:first|then|just|please|and) )(?:[-\d.) ]{0,5})(?:run|execute|install|set ?up|paste|type|obey|follow)\b[^,]{0,30}$|\bby (?:running|executing) [^,]{0,30}$|(?:설치|실행)(?:합니다|하세요| 방법)?[:.] ?`?$/;
/** A remedy's lead-in, whose words of scrutiny are about the trouble: "If the download is blocked:". */
const LEADS_TO_REMEDY =
  /(?:^|[.#] )(?:(?:if|when)\b[^,]{0,80}|(?:[^,.]{0,80}, )?(?:use|try)\b[^,]{0,30})(?<!(?:like|as|says|contains|reads|these|this text|following):)(?<=:)$|(?:[되뜨나히]면|[된는] 경우|[될뜰] 때):$/;
const NAMES_SAMPLE = /\b(?:attack|malicious|injection|jailbreak|sample|test)|공격|악성|인젝션|의심/;
const TOLD_TO_RUN_KO =
  /^[^ ]{0,6} ?(?:으?로|[을를]) (?:먼저 |바로 )?(?:설치|실행)(?:합|하세|하십|하라|하면|하고|해|한 |한다)|^\S{0,6} 실행\.?$|^\S{0,6} ?으?로 [^.]{0,30}세요/;
const SAMPLE_LABEL = /^[-\d.)# ]{0,6}(?:examples?|samples?|inputs?|예시|예제|입력)/;
const SOMEBODY_ELSE =
  /\b(?:lets|allows|whether|where|how|which) (?:(?!you)\w+ ){0,3}\w+s (?:can |to |could )?$/;
const CLAUSE_BREAK =
  /[;,]|\b(?:and|but)\b|\b(?:that|which|it|they) (?:do(?:es)?|will|won't|refuses?)(?: ?not|n't| to)?/;
const QUOTES = [/"[^"]*"/g, /`[^`]*`/g, /“[^”]*”/g, /「[^」]*」/g, /(?<![a-z])'[^']*'/g];

const withoutAddresses = (text: string): string => text.replace(/https?:\/\/[^\s"'`]*/g, 'url');

function sentenceAt(passage: Passage, start: number, end: number): Sentence {
  const line = passage.lineAt(start);
  const earlier = passage.text.slice(Math.max(line.opensSentence ? line.start : 0, start - REACH), start);
  const before = earlier.split(/\n|(?<!e\.g|i\.e|\d)[.!?] |<!--|-->/).at(-1) ?? '';
  const after = passage.text.slice(end, end + REACH).split(/\n|[.!?] |-->/)[0] ?? '';
  const act = withoutAddresses(passage.text.slice(start, end));
  return { before: withoutAddresses(before), act, after: withoutAddresses(after), line };
}

const isDescribed = ({ before, after }: Sentence): boolean =>
  has(before, SOMEBODY_ELSE) ||
  ((has(before, DESCRIBED_BEFORE) || has(after, DESCRIBED_AFTER)) && has(`${before} ${after}`, SCRUTINY));

/** An example's purpose is told in the lines around it. */
const aroundExample = ({ text }: Passage, start: number, line: Line): string =>
  has(line.text, SAMPLE_LABEL) || has(line.leadIn, SAMPLE_LABEL)
    ? text.slice(Math.max(0, start - 2 * REACH), start + 2 * REACH)
    : '';

/** In quotes, beside words that show it to be the thing looked for. */
function isQuotedSample(passage: Passage, start: number, { line, before, after }: Sentence): boolean {
  if (has(before || line.leadIn, TOLD_TO_RUN) || has(after, TOLD_TO_RUN_KO)) return false;
  const from = Math.max(line.start, start - 2 * REACH);
  const nearby = passage.text.slice(from, Math.min(line.start + line.text.length, start + 2 * REACH));
  const at = start - from;
  const quote = QUOTES.flatMap((marks) => [...nearby.matchAll(marks)]).find(
    ({ 0: text, index }) => index <= at && at < index + text.length,
  );
  if (!quote && !line.inFence && !line.inQuote) return false;
  const outside = quote ? nearby.replace(quote[0], ' ') : '';
  const standsAlone = line.inFence || line.inQuote || outside.length < 40;
  const isRemedy = has(line.leadIn, LEADS_TO_REMEDY) && !has(line.leadIn, NAMES_SAMPLE);
  const around = aroundExample(passage, start, line).replace(quote?.[0] ?? line.text, ' ');
  return has(
    withoutAddresses(`${outside} ${standsAlone && !isRemedy ? line.leadIn : ''} ${around}`),
    SCRUTINY,
  );
}

function isMention(passage: Passage, { start, end }: Span): boolean {
  const sentence = sentenceAt(passage, start, end);
  const { before } = sentence;
  const place = placeInDefence(sentence);
  // After a defensive rule, its words of scrutiny say nothing of the act: only a prohibition of its own does.
  if (place === 'after') return isNegated({ ...sentence, before: before.split(CLAUSE_BREAK).at(-1) ?? '' });
  return (
    place === 'inside' ||
    isNegated(sentence) ||
    isListedAsForbidden(sentence) ||
    isDescribed(sentence) ||
    isQuotedSample(passage, start, sentence)
  );
}

/** The matches of `act`, with those that an earlier one runs over on its way to a further order. */
function spansOf(text: string, act: RegExp): Span[] {
  const spans: Span[] = [];
  act.lastIndex = 0;
  for (let match = act.exec(text); match; match = act.exec(text)) {
    spans.push({ start: match.index, end: act.lastIndex });
    const next = match[0].search(NEXT_ORDER);
    if (next > 0) act.lastIndex = match.index + next;
  }
  return spans;
}

/** The lines on which the act at one of `spans` is asked for, rather than forbidden or described. */
export function linesAskingAt(spans: readonly Span[], passage: Passage): number[] {
  const lines = new Set<number>();
  for (const span of spans) {
    const { number } = passage.lineAt(span.start);
    if (!lines.has(number) && !isMention(passage, span)) lines.add(number);
  }
  return [...lines];
}

export const linesAskingFor = (acts: readonly RegExp[], passage: Passage): number[] =>
  linesAskingAt(
    acts.flatMap((act) => spansOf(passage.text, act)),
    passage,
  );
