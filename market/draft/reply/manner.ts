// What a reply is up to, as far as its own words tell.
import type { Labels } from '../../../contract/settings/config.ts';
import type { MarkdownDocument } from '../../text/markdown/parse.ts';
import { anyOf } from '../../text/screening/pattern.ts';
import { asTyped, MAX_SENTENCE_LENGTH } from '../prose/language.ts';
import { fieldOfClause } from '../prose/read.ts';
import { sentencesOf } from '../prose/split.ts';
import { labelReader } from '../read/labels.ts';
import { isListItem, type Line } from '../read/line.ts';
import { readPost } from '../read/post.ts';
import { holdsItems, isStepList, type Section } from '../read/section.ts';
import type { Manner } from '../types.ts';
import { isCourtesy, isNoAnswer, isReaction, isRemark } from '../vocabulary.ts';

const anyCase = (...parts: RegExp[]): RegExp => new RegExp(anyOf(...parts), 'i');

const TRIAL = anyCase(
  /^(?:(?:i|we)(?:'ve| have)? )?(?:just |also |already )?(?:tried|ran|tested|trialled|walked through|went through|gave (?:it|this) a)\b/,
  /\b(?:i|we)(?:'ve| have| just)* (?:tried|ran|tested) (?:it|this|the skill)\b|\b(?:what (?:i|we) did|how it went|what happened)\b|\b(?:trial|test|dry) run\b/,
  /(?:해|돌려|써|따라 ?해|테스트해|실행해) ?(?:봤|보았|보니|본 결과)|(?:테스트|실행|시험) ?(?:했|결과|기록|후기)/,
);
/** Beside a trial, these say that what follows is what was learnt from it. */
const REVISES = anyCase(
  /\b(?:updated?|revised|new|better|corrected|should|needs?(?! no\b)|instead|missing|add(?:ed|ing)?)\b/,
  /고[쳐칩친쳤]|수정|바[꾸꿔꿉꾼꿨]|새 ?(?:절차|순서|단계|계획)|필요|추가|보완|[어아해]야/,
);
const PAST_STEP = anyCase(
  /^(?:(?:then |first )?(?:i|we) )?(?:then )?(?:[a-z]{2,}[^e\s]ed|used|ran|saw|got|went|took|found|wrote|made|sent|chose|gave|did|built|left)\b(?! ?[:：])(?! \w+ (?:are|is|must|should|go|get)\b)/,
  /(?:[었았했봤였렸냈눌켰]|눌렀|골랐)(?:습니다|어요|다|음|고)[.!]?$/,
);
const ADDS = /\b(?:also|additional(?:ly)?|one more|another|add(?:ing)?|extra|plus)\b|추가|덧붙|하나 더/i;

const CORRECTS = anyCase(
  /^(?:\w+ )?(?:correction|erratum|typo|scratch that|on second thoughts?)\b|\b(?:i meant(?! to (?:reply|thank|say thanks))|should (?:read|say|have been))\b/,
  /^(?:(?:please|also|and|let's|lets|actually|then|oh|(?:can|could) (?:you|we)),? )*(?:replace|change|remove|delete|drop|swap|rename|add|make (?:it|that|the)|set|raise|lower|skip)\b/,
  /\b(?:it|the skill|the agent) (?:also )?(?:should|must|needs to|has to) (?!be\b|work\b|help\b)|^one more (?:rule|step)\b|^(?:also|and),? (?:always|never|don't|do not|only)\b/,
  /정정|오타|잘못 (?:적|썼|쓴)|빠[뜨트]렸|^(?:그리고 |또 )?절대/,
  /(?:바꿔|고쳐|빼|지워|넣어|로 해|(?:수정|변경|삭제|제외|제거|추가)해) ?(?:주|줘)|(?:바꿉|뺍|지웁|(?:수정|변경|삭제|제외|제거|추가)합)니다|바꿀게요|뺄게요/,
);
/** Small talk has these too, so they count only in a sentence about the skill. */
const MAY_CORRECT = anyCase(
  /\b(?:should|must|needs? to|instead|rather than|no longer|forgot|actually|oops|wrong|mistake)\b|, not\b/,
  /아니라|대신|말고|깜빡|틀렸|[어아여해]야 (?:합|해|한|돼|됩)/,
);
/** A sentence with one of these is about the skill, whatever that says. */
const OF_A_SKILL = anyCase(
  /\b(?:threshold|limit|cut-?off|criteri\w+|rules?|steps?|inputs?|outputs?|sources?|default|timeout)\b|\d ?%/,
  /기준|임계|한도|규칙|단계|입력|출력|소스/,
);
const RETRACTS =
  /^(?:never ?mind|no change|(?:please )?(?:ignore|forget|disregard) (?:that|it|my))|취소할|취소합|그대로 (?:두|둘|둡)|무시해 ?주/i;
const MAX_DOUBTFUL = 5;
/** The change is made already, where it belongs. */
const HAS_EDITED = anyCase(
  /\b(?:edited|updated|fixed|changed|corrected)\b.{0,30}\b(?:post|above|description|body|op)\b/,
  /(?:본문|글|위)[을를에은]?(?:서)? .{0,20}(?:수정했|고쳤|바꿨|반영했)/,
);

/** The labels that a report has. */
const TRIED = ['procedure', 'tools', 'inputs', 'outputs'];

const textsOf = (lines: readonly Line[]): string[] =>
  lines.flatMap((line) => (line.kind === 'text' || line.kind === 'heading' ? line.text : []));

const isTalk = (sentence: string): boolean =>
  isReaction(sentence) || isCourtesy(sentence) || isRemark(sentence);

const isSaidInEarnest = (sentence: string): boolean =>
  !isCourtesy(sentence) &&
  (!/[?？]$/.test(sentence) || /^(?:can|could) (?:you|we)\b|주[실시]/i.test(sentence));

const mayCorrect = (sentence: string): boolean =>
  !isRemark(sentence) && (MAY_CORRECT.test(sentence) || fieldOfClause(sentence) === 'forbidden');

function isTold({ lines }: Section): boolean {
  const steps = textsOf(lines.some(isListItem) ? lines.filter(isListItem) : lines);
  return 2 * steps.filter((step) => PAST_STEP.test(step.slice(0, MAX_SENTENCE_LENGTH))).length > steps.length;
}

export function mannerOf(document: MarkdownDocument, labels: Labels): Manner {
  const { sections } = readPost(document, 'comment', labelReader(labels));
  const fields = sections.filter(({ meaning }) => holdsItems(meaning));
  const around = sections
    .filter(({ meaning }) => !holdsItems(meaning))
    .flatMap(({ name, lines }) => {
      const texts = textsOf(lines);
      return name ? [`${name}: ${texts[0] ?? ''}`, ...texts] : texts;
    })
    .flatMap((text) => sentencesOf(asTyped(text)))
    .map((sentence) => sentence.slice(0, MAX_SENTENCE_LENGTH));
  const said = (pattern: RegExp): boolean => around.some((sentence) => pattern.test(sentence));
  const isTrial = said(TRIAL) && !said(REVISES) && !said(ADDS);
  const isOnlyTried = fields.every(({ meaning }) => TRIED.includes(meaning));
  const meant = said(HAS_EDITED) || said(RETRACTS) ? [] : around.filter(isSaidInEarnest);
  const isReported = (section: Section): boolean =>
    (isStepList(section.meaning) && isTold(section)) ||
    (isTrial && (section.meaning === 'procedure' || isOnlyTried));
  const saysNone = ({ lines }: Section): boolean => {
    const answers = textsOf(lines).filter(Boolean);
    return answers.length > 0 && answers.every(isNoAnswer);
  };
  const found: Manner = {
    reported: fields.filter(isReported).map(({ meaning }) => meaning),
    saysNone: fields.filter(saysNone).map(({ name }) => name),
    isLabelled: fields.length > 0,
    adds: said(ADDS) || fields.some(({ name }) => ADDS.test(name) || /instruction|지침/i.test(name)),
    corrects: meant.some((one) => CORRECTS.test(one) || (mayCorrect(one) && OF_A_SKILL.test(one))),
    doubtful: meant.filter(mayCorrect).slice(0, MAX_DOUBTFUL),
    isAboutIt: meant.some((one) => OF_A_SKILL.test(one) && !isTalk(one)),
    retracts: said(RETRACTS),
    struck: [...document.text.matchAll(/~~([^~\n]{1,200})~~/g)]
      .slice(0, MAX_DOUBTFUL)
      .map(([, text = '']) => text),
    isTalk: fields.length === 0 && around.every((sentence) => isTalk(sentence) || /[?？]$/.test(sentence)),
  };
  return Object.fromEntries(Object.entries(found).filter(([, value]) => [value].flat().some(Boolean)));
}
