// Whether a text says how to do something, or only wishes for it. Shape counts in any language; words refine that.
import type { Labels } from '../../contract/settings/config.ts';
import { isNarration, MAX_SENTENCE_LENGTH } from '../draft/prose/language.ts';
import { holdsItems, isExample, isRuleList, isStepList } from '../draft/read/section.ts';
import { isCourtesy, isNoAnswer } from '../draft/vocabulary.ts';
import { anyOf } from '../text/screening/pattern.ts';
import { type Block, isInstructionsLabel, outlineOf, sentencesIn } from './outline.ts';

/** Three plain orders reach it, or two steps, or a command with the words that lead to it. */
const ENOUGH = 3;
/** A wish, if there is one, opens or closes a post. */
const SENTENCES_OF_AN_OPENING = 4;

/** In a language that we cannot read, every sentence looks like an order. An introduction has no more than this. */
const MOST_TALK = 6;

const anyCase = (...parts: RegExp[]): RegExp => new RegExp(anyOf(...parts), 'iu');

/** A guide may want things too, so these make a wish only beside a word for what is wanted. */
const WANTS = anyCase(
  /\b(?:i|we)(?:['’]d| would)? (?:really |just |also )?(?:wish|love|like|want|need|hope|propose|suggest)\b/,
  /\b(?:would|['’]d) be (?:\w+ )?(?:great|nice|useful|helpful|good|cool|handy|awesome|amazing)\b|\bwould love\b/,
  /\b(?:can|could) (?:some|any)(?:one|body)\b|\b(?:can|could) (?:we|you) (?:have|get|add|make|build)\b|\bis there an? /,
  /\bplease (?:add|make|create|build|write) an? (?:\w+ )?skill|^(?:an? (?:\w+ )?)?skill (?:that|to|for|which)\b|\blooking for\b/,
  /좋겠|싶[습어은다네]|[으하]면 [합해]|제안합|만들어 ?주|요망|있을까요|필요(?:합니다|해요)|원합니다/,
  /欲しい|ほしい|あれば|あると|たいです|希望|想要|我想|能不能|有没有|就好了/,
  /gustaría|quisiera|necesit(?:o|amos)\b|ser[ií]a (?:genial|útil|bueno|ótimo|bom|legal)|ojalá|gostaria|\bqu(?:i)?ero\b/,
  /aimer(?:ais|ions)\b|voudr(?:ais|ions)\b|serait (?:bien|super|génial|utile)|vorrei|sarebbe|piacerebbe/,
  /\b(?:ich|wir) (?:hätten?|wünschen?|möchten?|brauchen?)\b|\bwäre (?:\S+ )?(?:toll|schön|super|hilfreich|gut)|zou graag/,
  /хотел(?:ось|а|и)? бы|было бы|хочу|chciał|(?:saya|kami) ingin|tôi muốn|istiyorum|olsa\b|أريد|أتمنى|चाहत[ाी]|อยาก/,
);
const WANTED =
  /\b(?:skills?|bot|agent|assistant|tool|something|a way|habilidad|compétence)\b|스킬|기능|봇|スキル|機能|技能|功能|навык|скилл/i;
const PLAINLY_WISHES = anyCase(
  /\b(?:would|['’]d) (?:love|be (?:\w+ )?(?:great|nice|useful|helpful|cool|handy|awesome))\b|^(?:feature|skill) request\b/,
  /^(?:has|does|can|could|would) (?:some|any)(?:one|body)\b|으면 좋겠|면 좋겠|欲しい|ほしい|gustaría|gostaria/,
  /스킬.{0,12}필요|スキルを.{0,8}(?:作|お願い)|求.{0,20}技能|нужен (?:навык|скилл)|(?:busco|cherche|cerco|procuro|suche|gibt es) .{0,12}skill/,
);
/** Beside a wish, this says what is wanted and not how. */
const REQUIREMENT = /^(?:it|the skill|this) (?:should|must|would|could|has to|needs to)\b|[?？؟]$/i;
/** An order that no greeting holds, so that one alone is an instruction. */
const PROHIBITS =
  /^(?:please )?(?:always|never|do not|don['’]t) (?!had|been|seen|hesitate|worry|\w+ed\b)|^(?:반드시|절대)|(?:말 것|마세요|금지)[.!]?$/i;
const FIRST_PERSON = /^(?:\w+, )?(?:i|we|my|our)\b|^(?:저는|제가|저희|私|我)/i;
const RULE = anyCase(
  /^(?:please )?(?:always|never|do not|don['’]t|avoid|prefer|only|make sure|ensure)\b(?! hesitate)|\b(?:must|shall)\b/,
  /^(?:항상|반드시|절대)|(?:않는다|말 것|마세요|마십시오|마라|금지|[어아여해]야 (?:한다|합니다))[.!]?$/,
);
/** How an English sentence starts when it gives no order. */
const DESCRIBES = anyCase(
  /^(?:the|an?|this|that|these|those|it|its|they|there|here|you|your|he|she|some|most|many|all|each|every|no|not)\b/,
  /^(?:and|but|so|or|because|maybe|what|which|who|how|why|as|at|by|from|of|in|on|to|with|for|if|when|something)\b/,
  /^[a-z]+(?:[^s\s]s|ing|[^e\s]ed|ly)\b|^(?:\S+ ){1,3}(?:is|are|was|were|has|have|had|will|would|can|could)\b/,
);
const LEADING_CLAUSE =
  /^(?:if|when|whenever|before|after|for|in|on|once|unless|while|to)\b[^,]{1,150}, |^(?:please|then|first|next|finally),? /i;
const KOREAN_ORDER =
  /(?:[가-힣](?<![있없이었했였]|[입있없었했][습]?니|[걸렸]립니)다|[어아여해]라|세요|십시오|것|기|함|음)[.!:]?$/;

const plain = (sentence: string): string =>
  sentence
    .slice(0, MAX_SENTENCE_LENGTH)
    .replace(/[*_]/g, '')
    .replace(/^[^\p{L}`]+/u, '');

const isWish = (sentence: string): boolean =>
  PLAINLY_WISHES.test(sentence) || (WANTS.test(sentence) && WANTED.test(sentence));

/** 2 for a rule, 1 for an order or for words that we cannot read, a half for a statement, and 0 for talk. */
function weightOfSentence(written: string): number {
  const sentence = plain(written);
  const isTalk = /[?？؟]$/.test(sentence) || isCourtesy(sentence) || isNoAnswer(sentence) || isWish(sentence);
  if (isTalk || isNarration(sentence) || /^https?:\S*$|^\S*\]\(\S*$/.test(sentence)) return 0;
  if (RULE.test(sentence)) return 2;
  if (FIRST_PERSON.test(sentence)) return /^we (?!are|have|spend|lose)/i.test(sentence) ? 0.5 : 0;
  if (/[가-힣]/.test(sentence)) return KOREAN_ORDER.test(sentence) ? 1 : 0.5;
  return DESCRIBES.test(sentence.replace(LEADING_CLAUSE, '')) ? 0.5 : 1;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

const weightOfWords = ({ text }: Block): number => sum(sentencesIn(text).map(weightOfSentence));

const isAnswer = ({ kind, text }: Block): boolean => kind === 'code' || !isNoAnswer(text);

const isInstruction = (block: Block): boolean => isInstructionsLabel(block.label) && isAnswer(block);

/** Beside a wish, unlabelled words are mostly about what is wanted. */
function weightOf(block: Block, wishes: boolean): number {
  const { kind, meaning } = block;
  if (isInstruction(block)) return ENOUGH;
  if (!isAnswer(block)) return 0;
  if (meaning && (isStepList(meaning) || isRuleList(meaning))) {
    return Math.max(isStepList(meaning) ? 2 : 1, wishes ? 0 : weightOfWords(block));
  }
  // What goes in and what comes out does not say how, unless it is put as rules.
  const said = sentencesIn(block.text).filter((sentence) => !(wishes && REQUIREMENT.test(sentence)));
  const words = sum(said.map(weightOfSentence));
  if (meaning && holdsItems(meaning))
    return !wishes && /[.。]$/.test(block.text) && !isExample(meaning) ? Math.floor(words) : 0;
  if (said.length === 0 && kind !== 'code') return 0;
  if (kind === 'step') return 2;
  const weight = kind === 'code' ? 2 : Math.max(kind === 'bullet' || kind === 'row' ? 1 : 0, words);
  return wishes ? weight / 2 : weight;
}

/** Whether it is a runbook, a checklist, a style guide or the like. */
export function saysHow(blocks: Block[]): boolean {
  const prose = blocks.filter(({ kind }) => kind === 'prose').flatMap((block) => sentencesIn(block.text));
  const wishes = [...prose.slice(0, SENTENCES_OF_AN_OPENING), ...prose.slice(-2)].some((one) =>
    isWish(plain(one)),
  );
  let total = 0;
  return blocks.some((block) => {
    total += weightOf(block, wishes);
    return total >= ENOUGH;
  });
}

/** Whether the words around a pasted SKILL.md are more than talk about it, so that a skill without them would lose some. */
export function instructsToo(outside: string, labels: Labels): boolean {
  const blocks = outlineOf(outside, labels).filter(isAnswer);
  const sentences = blocks.flatMap(({ text }) => sentencesIn(text).map(plain));
  const orders = sentences.filter((sentence) => weightOfSentence(sentence) >= 1);
  const isField = ({ meaning }: Block): boolean =>
    meaning !== null && meaning !== 'tags' && holdsItems(meaning);
  return (
    blocks.some((block) => block.kind === 'code' || isField(block)) ||
    blocks.filter(({ kind }) => kind === 'step').length > 1 ||
    /^\s*> ?\[!(?:caution|warning|important)\]/im.test(outside) ||
    sentences.some((sentence) => PROHIBITS.test(sentence)) ||
    orders.length > MOST_TALK
  );
}

/** Whether a reply has something under the label "Instructions". */
export const hasInstructions = (text: string, labels: Labels): boolean =>
  outlineOf(text.replace(/^(#+ .*(?:instruction|지침).*)\n+(?=#+ )#+/gim, '$1\n'), labels).some(
    (block) => block.kind !== 'quote' && isInstruction(block),
  );
