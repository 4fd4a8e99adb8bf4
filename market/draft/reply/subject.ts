import { englishStem, koreanStem } from '../../text/search/stem.ts';
import { isUnspaced, wordsOf } from '../../text/search/terms.ts';

/** Any two texts share these. */
const COMMON =
  /^(?:skill|should|must|never|that|this|with|when|have|will|would|there|the[ym]|from|what|about|time|more|than|onl|just|also|does|make|need|work|good|read|review|us(?:e|eful)|스킬|합니다|있습니다|않습니다|대신|주세요|마세요)$/;

const subjectsOf = (text: string): string[] =>
  wordsOf(text.toLowerCase())
    .map((word) => (isUnspaced(word) ? koreanStem(word) : englishStem(word).replace(/(?<=.{4})e$/, '')))
    .filter((stem) => stem.length >= (isUnspaced(stem) ? 2 : 4) && !COMMON.test(stem));

/** Whether any of these sentences has a telling word of the skill's text. */
export function isAbout(sentences: readonly string[], skill: string): boolean {
  const said = new Set(sentences.flatMap(subjectsOf));
  return said.size > 0 && subjectsOf(skill).some((stem) => said.has(stem));
}
