import { VOCABULARY } from '../words/tables/vocabulary.ts';
import type { Vocabulary } from '../words/vocabulary.ts';

type Entries = (vocabulary: Vocabulary) => string[];

/** Longest first, so that a phrase wins over the word it starts with. */
const anyOf = (entries: string[]): string => entries.toSorted((a, b) => b.length - a.length).join('|');

/** One pattern for all languages: people mix them in one post. */
export function patternOf(pick: Entries): string {
  const patterns = Object.values(VOCABULARY).flatMap((vocabulary) => {
    const entries = pick(vocabulary);
    // An empty pattern would match everything.
    return entries.length > 0 ? vocabulary.pattern(anyOf(entries)) : [];
  });
  return `(?:${patterns.join('|')})`;
}

/** Text as the vocabulary expects it: lower-case words, one space apart. */
export function plainWords(text: string): string {
  // Most text is ASCII and Hangul, which needs none of Unicode's slow tables.
  const isUsual = !/[^ -~가-힣]/.test(text);
  return (isUsual ? text : text.normalize('NFKC'))
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(isUsual ? /[^a-z\d가-힣]+/g : /[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** A test that fails at once for text longer than any phrase it looks for. */
function phraseTest(source: string, longest: number): (text: string) => boolean {
  const pattern = new RegExp(source);
  return (text) => text.length <= longest && pattern.test(plainWords(text));
}

const WORD = 24;
const PHRASE = 48;
const SENTENCE = 200;
const groupNoun = patternOf((v) => [...v.glue, ...v.concepts.input]);

// Korean laughter and tears, such as ㅠㅠ, which `plainWords` leaves as lone jamo.
const EMOTICON = '[ \\u1100-\\u11FF]*';

export const isNoAnswer = phraseTest(`^(?:${patternOf((v) => v.noAnswer)}${EMOTICON})?$`, PHRASE);
const reaction = `${patternOf((v) => v.reaction)}${EMOTICON}`;
export const isReaction = phraseTest(`^(?:${reaction}){1,4}$`, PHRASE);
export const isRemark = phraseTest(
  patternOf((v) => v.remark),
  SENTENCE,
);
export const isReplyLabel = phraseTest(`^${patternOf((v) => v.replyLabel)}$`, WORD);
export const isCourtesy = phraseTest(`^${patternOf((v) => v.courtesy)}`, SENTENCE);
export const isOptional = phraseTest(`^${patternOf((v) => v.optional)}`, WORD);
export const isGroupName = phraseTest(`^${patternOf((v) => v.group)}(?: ?${groupNoun})?$`, WORD);
export const isValueHeader = phraseTest(`^${patternOf((v) => v.valueHeader)}$`, WORD);
export const describesFields = phraseTest(
  `^${patternOf((v) => [...v.fieldHeader, ...v.valueHeader])}$`,
  WORD,
);
export const isQualifier = phraseTest(`^${patternOf((v) => v.qualifier)}`, SENTENCE);
export const pointsAhead = phraseTest(
  patternOf((v) => v.pointer),
  SENTENCE,
);
export const startsProhibition = phraseTest(`^${patternOf((v) => v.prohibitionStart)}`, SENTENCE);
export const endsProhibition = phraseTest(`${patternOf((v) => v.prohibitionEnd)}$`, SENTENCE);

const anywhere = (pick: Entries): ((text: string) => boolean) => phraseTest(patternOf(pick), Infinity);

export const negates = anywhere((v) => v.negation);
export const setsBound = anywhere((v) => v.bound);
export const permits = anywhere((v) => v.permission);
export const requires = anywhere((v) => v.requirement);
export const isTwoSidedLabel = anywhere((v) => v.twoSidedLabel);
export const isConditional = anywhere((v) => v.conditional);
export const leadsToConditions = phraseTest(
  patternOf((v) => v.conditionEnd),
  SENTENCE,
);
export const namesScope = anywhere((v) => v.scope);
export const joinsItems = anywhere((v) => v.together);
export const offersChoice = anywhere((v) => v.choice);
export const isAfterthought = anywhere((v) => v.afterthought);
export const isJoiner = phraseTest(`^${patternOf((v) => v.joiner)}$`, WORD);
export const startsWithTagNoun = phraseTest(`^${patternOf((v) => v.tagNoun)}`, WORD);
