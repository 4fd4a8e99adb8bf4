// Callers to start a plan with. Authors take what the form offers, so a shared word is not enough.
import type { CatalogEntry } from '../../../contract/settings/catalog.ts';
import { englishStem, isFiller, koreanStem } from '../../text/search/stem.ts';
import { isUnspaced, wordsOf } from '../../text/search/terms.ts';
import type { Callers } from './catalogue.ts';

const FEW = 3;
const CANDIDATES = 12;
const QUERY_LENGTH = 400;
/** Catalogues and wishes are full of these, whatever they are about. */
const EMPTY_WORDS =
  /^(?:skill|list|get|read|find|show|return|search|check|each|one|our|all|new|data|스킬|조회|검색|목록|확인)$/;

const stemsOf = (text: string): string[] =>
  wordsOf(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').toLowerCase())
    .filter((word) => !isFiller(word, false))
    .map((word) => (isUnspaced(word) ? koreanStem(word) : englishStem(word).replace(/(?<=.{3})e$/, '')))
    .filter((stem) => stem.length > 1);

/** Whole words, or for Korean any part of one. */
function holderOf(text: string): (stem: string) => boolean {
  const stems = new Set(stemsOf(text));
  return (stem) => (isUnspaced(stem) ? text.includes(stem) : stems.has(stem));
}

/** 2 if the text has the entry's own name or one of its phrases, 1 if it has a keyword and a second word of it. */
function evidenceFor(entry: CatalogEntry, text: string, shared: readonly string[]): number {
  const holds = holderOf(text);
  const name = stemsOf(entry.id).filter((stem) => !shared.includes(stem));
  const phrases = [entry.title, ...entry.whenToUse, ...entry.tags].map(stemsOf);
  const held = phrases.filter((stems) => stems.length > 0 && stems.every(holds));
  if ((name.length > 0 && name.every(holds)) || held.some(({ length }) => length > 1)) return 2;
  const words = [entry.purpose, ...entry.inputs, ...entry.outputs].flatMap(stemsOf);
  const telling = [...name, ...phrases.flat(), ...words].filter((stem) => !EMPTY_WORDS.test(stem));
  const whole = new Set(stemsOf(text));
  const found = new Set([...held.flat(), ...telling.filter((stem) => whole.has(stem))]);
  return held.length > 0 && found.size > 1 ? 1 : 0;
}

const changesThings = ({ effect }: CatalogEntry): boolean => effect === 'write' || effect === 'action';

/** None that the draft forbids, and one that changes things only if the draft all but names it. */
export function suggestCallers(about: string, forbidden: readonly string[], callers: Callers): string[] {
  const wanted = forbidden.reduce((text, rule) => text.replace(rule, ' '), about).slice(0, QUERY_LENGTH);
  const ruledOut = forbidden.join('\n').slice(0, 4 * QUERY_LENGTH);
  const isLikeRuledOut = new Set(callers.like(ruledOut, FEW).map(({ id }) => id));
  const namespaces = callers.ids.map((id) => stemsOf(id)[0] ?? '');
  const [first = ''] = namespaces;
  // The `engines` of every id tells none apart.
  const shared = callers.dotted && namespaces.every((each) => each === first) ? [first] : [];
  return callers
    .like(wanted, CANDIDATES)
    .flatMap(({ id }) => callers.entry(id) ?? [])
    .filter((entry) => {
      const isForbidden =
        evidenceFor(entry, ruledOut, shared) > 0 || (entry.effect !== 'read' && isLikeRuledOut.has(entry.id));
      return !isForbidden && evidenceFor(entry, wanted, shared) > (changesThings(entry) ? 1 : 0);
    })
    .slice(0, FEW)
    .map(({ id }) => id);
}
