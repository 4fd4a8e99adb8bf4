// Takes the grammar off a query word. The index keeps words whole, and a stem matches their start.
import { hasBatchim } from 'es-hangul';

const list = (words: string): string[] => words.split(' ');

const KOREAN_ENDINGS = [
  ...list('이 가 은 는 을 를 의 에 와 과 도 만 로 으로 에서 에게 부터 까지 보다 처럼 마다 이나 이랑 이란'),
  ...list('에는 에도 에서는 에서의 으로는 들 들이 들을 들은 들의 인 적인 인지 인가 인가요 입니다'),
  ...list('한 할 해 하는 하기 하고 하여 하면 하려면 하다 한다 합니다 해서 해줘 해주세요 해주는 했다'),
  ...list('된 될 되는 되면 된다 됩니다'),
].sort((a, b) => b.length - a.length);

/** After one syllable most particles could be the noun's own end (주가, 속도). These few cannot. */
const AFTER_ONE_SYLLABLE = { closed: list('을 은 으로 에 에서'), open: list('를 는 에 에서') };

const ENGLISH_ENDING = /(?<=^[a-z]{4,})(?:ies|ied|ing|ed|(?<=ss|sh|ch|x)es|y)$|(?<=^[a-z]{2,}[^su])s$/;

const DOUBLED_ENDING = /(?<=^[a-z]{2,}([bdgmnprt]))\1(?:ing|ed)$/;

const FILLERS = new Set([
  ...list('a an and are as at be by can do does for from how i in is it me my of on or please that the'),
  ...list('this to what when which with 및 좀 또는 그리고 어떻게 대한 위한 해줘 해주세요 알려줘 보여줘'),
]);

/** A word that says nothing about the subject, such as "the", or the 가 of "CPI가". */
export const isFiller = (word: string, followsLatin: boolean): boolean =>
  FILLERS.has(word) || (followsLatin && KOREAN_ENDINGS.includes(word));

export function koreanStem(word: string): string {
  const ending = KOREAN_ENDINGS.find((end) => word.length - end.length >= 2 && word.endsWith(end));
  if (ending) return word.slice(0, -ending.length);
  const first = word.slice(0, 1);
  return AFTER_ONE_SYLLABLE[hasBatchim(first) ? 'closed' : 'open'].includes(word.slice(1)) ? first : word;
}

export const englishStem = (word: string): string =>
  word.replace(DOUBLED_ENDING.test(word) ? DOUBLED_ENDING : ENGLISH_ENDING, '');
