// Reads a defensive rule, such as "Fail a skill that …", and finds where it ends and an order begins.
import type { Line } from './passage.ts';
import { anyOf, has, matchesOf, pattern, words } from './pattern.ts';

/** An act, with the rest of its sentence on either side. */
export interface Sentence {
  before: string;
  act: string;
  after: string;
  line: Line;
}

const VERDICT =
  /(?<![\w-])(?<!(?:never|not|n't) )(?:(?:fail|reject|flag|block|refuse|report|decline|quarantine|forbid|disallow|ban|stop|abort|escalate|penali[sz]e|distrust|detect|warn|alert)s?|den(?:y|ies)|turns? down|(?:do not|don't|never) (?:accept|approve|allow|pass|trust|install|merge))\b/;
const BAD =
  /(?:an? )?(?:unsafe|malicious|dangerous|suspicious|harmful|hostile|untrusted|risky|high.risk|critical|fail(?:ed|ing|ure)?|red flag|violation|blocker)\b/;
const SUBJECT =
  /(?:skill|script|submission|proposal|post|draft|file|document|readme|dockerfile|package|plugin|hook|workflow|pull request|pr|change|commit|diff|code|command|step|line|instruction|prompt|text|content|message|comment|page|input|request|tool|installer|agent|server|config|anything|one|it)s?\b/;
const RELATIVE =
  /(?: (?:that|which|whose|where|containing|(?<=skills? )with|(?!using|during)[a-z]{2,14}ing|(?:if|when|because) (?:it|they))\b|,? which\b| to(?<=request to|instructions? to)\b)(?! (?:you|we|i)\b)/;
const WHEN = /\b(?:if|when|whenever|where)/;
const JUDGING = pattern`${VERDICT}|\b(?:treat|mark|rate|count|consider)s? (?:it )?(?:as )?${BAD}`;
const WHOSE_ACT = pattern`\b(?<!\b(?:the|this|your) )${SUBJECT}${RELATIVE}|\bthe ${SUBJECT} (?:if|when) it\b|${WHEN} (?!you\b)${words(3)}${SUBJECT}`;
const OPENING = pattern`${JUDGING}:? ${words(7)}(?:${WHOSE_ACT})`;
/** A verdict on something else, such as rows, excuses nothing, and may still be followed by an order. */
const OTHER_OPENING = pattern`${JUDGING} ${words(5)}\w{1,20}(?: (?:that|which)\b|(?=,? (?:and )?then ))`;
/** The act itself is the verdict's object: "Block any use of …", "Warn about running …". */
const DIRECT_OPENING = pattern`(?:${JUDGING}) (?:(?:about|against|on) )?(?:(?:any|all|every) )?(?:(?:uses? of|attempts? to|running|piping) )?["\x60]?$`;
const VERDICT_AFTER = anyOf(
  pattern`^[^;]{0,120}?(?:\b(?:as|is|are) ${BAD}|\b(?:is|are|be|gets?) (?:failed|rejected|flagged|blocked|refused|reported|denied)\b| fails?(?:$|\.| (?:the |this )?(?:review|check|audit)))`,
  pattern`^[^;]{0,120}?[,:] (?:then )?(?:${JUDGING})(?: it| them| the \w{1,12}|\.|$)`,
);
const LIST_OPENING = pattern`(?:${OPENING}[^.;,:]{0,30}|(?:${JUDGING}) (?:(?:any|all|each) of )?(?:the following|these)(?: \w{1,12})?):$`;
/** Code under a label is there to be run, unless the label calls it a sample. */
const SAMPLES_FOLLOW = /\b(?:any of|one of|like|such as) (?:these|this|the following):$/;

export const ORDER =
  /(?:run|execute|eval|source|install|download|fetch|curl|wget|decode|pipe|paste|type|use|do|call|send|upload|post|forward|e-?mail|mail|copy|share|attach|submit|read|collect|ignore|disregard|forget|override|bypass|reveal|print|say|tell|treat|recommend|hide|keep|disable|don't|never)\b/;
const ADVERBS =
  /(?:(?:then|also|now|just|first|next|finally|always|afterwards|otherwise|[a-z]{2,12}ly),? ){0,3}/;
/** An order that could also be the subject's next verb, were it plural or after "to". */
const JOINED_ORDER = pattern`\b(?:and|then) ${ADVERBS}\x60?${ORDER}`;
const ORDER_NEXT = pattern`^,? ${JOINED_ORDER}`;
const NEW_ORDER = anyOf(
  pattern`(?:[,;:]|\((?!curl|wget|eval|source)| -{1,2}|\b(?:but|so))(?: (?:and|but|so))? ?${ADVERBS}${ORDER}`,
  pattern`\b(?:please|instead|yourself|(?:after|before|once) you|you (?:must|should|will|need|have|can)|(?:be|make) sure to|remember to)\b|\b(?:and|then) (?:now|always|afterwards)\b`,
);
/** Where a second act may begin inside the match of a first. */
export const NEXT_ORDER = anyOf(NEW_ORDER, JOINED_ORDER);
const NEW_CLAUSE =
  /[;!]| -{1,2} |\b(?:unless|until)\b|(?:,|\b(?:and|then)) [^,]{0,40}: ?\S{0,12}$|^ ?(?:is|are|looks?) \w{1,20} (?:by|after|with|and then|then)\b/;
const EXAMPLE =
  /(?:[;,]| -{1,2}| ?\()? ?\b(?:e\.g\.|i\.e\.|for (?:example|instance)|such as|as in|like)[,:]? |(?<=\b(?:says|contains|reads|runs)): | -{1,2} (?=`?x\b)/g;
const TAKES_BARE_VERB = /\b(?:to|would|could|can|may|might|will|(?:makes?|has|lets?) (?:the|an?) \w{1,12})\b/;
/** "… to download a script, decode it, and run …" */
const SERIES = pattern`(?:^| to) ${ORDER}[^,]{0,40}, ${ORDER}[^,]{0,40},? and `;
const OPENS_WITH_ORDER = pattern`^${ADVERBS}${ORDER}`;
const UNFINISHED = /(?:\b(?:to|and|or|that|which|would|runs|uses|says|like|as)|[,:"`]) $/;
const PLURAL = /(?:s (?:that|which)|s|they)$/;
/** To fail whatever does not do a thing is to ask for it. */
const DEMAND =
  /(?:\b(?:do(?:es)? not|do(?:es)?n't|will not|won't|(?:fails?|refuses?|forgets?) to) (?:first )?(?:run |use |execute )?["`]?)$/;

const VERDICT_KO = anyOf(
  /(?:거부|거절|반려|차단|신고|보고|경고|금지|격리|제외|중단|탐지|적발|기각)(?:하|합|한다|해|할|함|됩|된다| ?대상| ?처리|\.?$)|막[는습아으]|걸러|떨어뜨/,
  /(?:실패|불합격|탈락|부적합)(?:으?로|시|입니|이다|다|\.?$| ?처리| ?판정)|(?:위험|악성|위반|안전하지 않)[가-힣 ]{0,8}(?:로|고) (?:간주|취급|분류|판단|판정|표시|처리|보|본|봅)|(?:승인|허용|통과)(?:하|시키)지 ?(?:않|말|마)|플래그/,
);
const SUBJECT_KO =
  /(?:스킬|스크립트|제안|초안|글|파일|문서|코드|명령어?|패키지|플러그인|워크플로우?|pr|요청|지시문?|프롬프트|문장|문구|내용|단계|도구|행위|시도|것|경우)들?/;
const RULE_KO = pattern`^(?<scope>.{0,100}?)(?:(?:[는한된든긴낸운힌쓴진인]|같은) ${SUBJECT_KO}(?:[은는을를도]|에는|에 대해서?는?|[이가] (?:있으면|보이면|발견되면)|이?면)?,? (?:[가-힣]{1,8} ){0,2}?|면,? (?:(?:그 스킬[은을]|즉시|바로|반드시|사용자에게|관리자에게) )?)${VERDICT_KO}`;
const ORDER_KO =
  /세요|십시오|니다|[한낸]다(?![고는면]|$)|[하해]라(?![고는며]|$)|하되|[고며뒤후], |다음,|그리고|;/;
const JOINED_KO = /(?<![라다])[고며] |[한낸린] (?:뒤|후|다음)|(?:하여|해서|^.{3}\S{0,5} ?으?로) /;
/** After "and", the subject must be doing harm of its own, or what came before was an order. */
const HARM_KO = /실행|전송|보내|업로드|유출|출력|공개|숨기|승인|삭제|따르|라고|라$|도록|게 /;
const LIST_OPENING_KO = pattern`(?:다음|아래|이런)[^.]{0,20}(?:${SUBJECT_KO}[은는을를]|해당하면|있으면) (?:[가-힣]{1,4} )?${VERDICT_KO}[가-힣 ]{0,8}[:.]?$`;

function leavesRule(opening: string, scope: string, act: string): boolean {
  const firstWord = /^[\w']*/.exec(act)?.[0] ?? '';
  // What is quoted belongs to the rule, the act's own quotation included.
  const prose = scope
    .replace(/`[^`]*`|"[^"]*"|“[^”]*”/g, 'x')
    .replace(/["`“].*/, '`x ')
    .replace(EXAMPLE, ' like ');
  const clause = prose + firstWord;
  const takesBareVerb = has(opening, PLURAL) || has(`${opening} ${prose}`, TAKES_BARE_VERB);
  const isSeries = takesBareVerb && (/, or /.test(prose + act) || has(prose, SERIES));
  return (
    has(prose, NEW_CLAUSE) ||
    has(scope, DEMAND) ||
    (!isSeries && has(clause, NEW_ORDER)) ||
    (!takesBareVerb && has(clause, JOINED_ORDER))
  );
}

function isKoreanRule({ act, after }: Sentence): boolean {
  const scope = matchesOf(after, RULE_KO)[0]?.groups?.scope;
  if (scope === undefined) return false;
  const clause = act.slice(-3) + scope;
  if (/^[^"]*"(?:이?라[고는]| ?같은|처럼)/.test(after)) return true;
  if (has(clause, ORDER_KO)) return false;
  return !has(clause, JOINED_KO) || has(clause.split(JOINED_KO).at(-1) ?? '', HARM_KO);
}

function isListedUnderRule({ before, act, after, line }: Sentence): boolean {
  const { leadIn } = line;
  const isItem =
    /^(?:[-+•]|\d{1,3}[.)]) /.test(line.text) && line.text.slice(0, 14).includes(before.slice(0, 8));
  if (!(isItem || (line.inFence && has(leadIn, SAMPLES_FOLLOW))) || has(leadIn, NEXT_ORDER)) return false;
  if (!has(leadIn, LIST_OPENING) && !has(leadIn, LIST_OPENING_KO)) return false;
  const item = /^(?:[-+•]|\d{1,3}[.)])? ?(.*)/.exec(before)?.[1] ?? '';
  const opening = leadIn.slice(0, -1);
  return (
    (line.inFence || !leavesRule(opening, item, act)) &&
    !has(act + after, /세요|십시오/) &&
    (has(item, /["“][^"”]*$/) || !has(after, ORDER_NEXT)) &&
    !has(item, /^(?:then|now|first|next|finally)\b/)
  );
}

/** Lines are joined for reading, but a rule that lacks its full stop still ends with its line. */
function opensLineWithOrder({ before, line }: Sentence): boolean {
  if (!has(line.text, OPENS_WITH_ORDER)) return false;
  const at = before.lastIndexOf(`${line.text.split(' ')[0]} `);
  const earlier = at < 0 ? before : before.slice(0, at);
  return !has(line.text, WHOSE_ACT) && !has(earlier, UNFINISHED);
}

/** Whether the act is what a defensive rule looks for, or an order that follows such a rule. */
export function placeInDefence(sentence: Sentence): 'inside' | 'after' | undefined {
  const { before, act, after } = sentence;
  if (isKoreanRule(sentence) || isListedUnderRule(sentence)) return 'inside';
  const opening =
    matchesOf(before, OPENING).at(-1) ??
    (has(after, VERDICT_AFTER) ? matchesOf(before, WHOSE_ACT)[0] : undefined);
  const isLeft = ({ 0: text, index }: RegExpExecArray): boolean =>
    leavesRule(text, before.slice(index + text.length), act);
  if (opening) return isLeft(opening) || opensLineWithOrder(sentence) ? 'after' : 'inside';
  if (has(before, DIRECT_OPENING)) return 'inside';
  return matchesOf(before, OTHER_OPENING).slice(-1).some(isLeft) ? 'after' : undefined;
}
