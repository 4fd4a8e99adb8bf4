/** A name in a step that may be a caller, and how the step sets it off. */
export interface Candidate {
  name: string;
  inCode: boolean;
  /** It opens the step. */
  leads: boolean;
  /** It opens the step and stands apart from the rest, as in "name: what for". */
  heads: boolean;
  /** The step says outright that it is run. */
  called: boolean;
  /** It heads the step, is called, or stands where a means would: "with name", "(name)". */
  setOff: boolean;
}

interface Place {
  name: string;
  at: number;
}

const MAX_ID_LENGTH = 128;
const CONTEXT = 20;
const ADDRESS = /https?:\/\/\S+|www\.\S+|(?<![\w.+-])[\w.+-]+@[\w.-]+/g;
/** In Latin letters only, so that a Korean particle stuck to an id falls off. */
const NAME = /\w+(?:(?:[./-]|::?)\w+)*/g;
const CALL_BEFORE = /\b(?:calls?|calling|uses?|using|runs?|running|invokes?|via)(?: the)? `?$/i;
const NAME_ENDS = /^`?(?:[.,;(]|$| (?:to|for|on|with|and|skill)\b)/;
const CALL_AFTER = /^`? ?[을를]? ?(?:호출|실행|스킬)/;
const MEANS_BEFORE = /\b(?:through|with|then)(?: the)? `?$/i;
const MEANS_AFTER = /^`?(?:\(| ?(?:으?로|에서)(?![가-힣])| ?[을를]? ?사용| skill\b)/;
const APART = /^`?(?:\.?$|:| [-–—(]| ?(?:->|→))/;

/** Whether `candidatesIn` finds this id without being told of it. */
export const isPlainName = (id: string): boolean => id.match(NAME)?.[0] === id;

function describe(text: string, { name, at }: Place): Candidate {
  const before = text.slice(Math.max(0, at - CONTEXT), at);
  const after = text.slice(at + name.length, at + name.length + CONTEXT);
  const leads = /^`?$/.test(before);
  const heads = leads && APART.test(after);
  const called = (CALL_BEFORE.test(before) && NAME_ENDS.test(after)) || CALL_AFTER.test(after);
  const bracketed = /\(`?$/.test(before) && /^`?\)/.test(after);
  const means = bracketed || CALL_BEFORE.test(before) || MEANS_BEFORE.test(before) || MEANS_AFTER.test(after);
  const inCode = before.endsWith('`') && /^[`(]/.test(after);
  return { name, inCode, leads, heads, called, setOff: heads || called || means };
}

/** The names in a step, in order. `oddIds` are looked for as they are: those with spaces, Hangul or symbols. */
export function candidatesIn(step: string, oddIds: readonly string[]): Candidate[] {
  const text = step.replace(ADDRESS, (address) => ' '.repeat(address.length));
  const folded = text.toLowerCase();
  const places = [
    ...oddIds.map((name) => ({ name, at: folded.indexOf(name.toLowerCase()) })),
    ...[...text.matchAll(NAME)].map(({ 0: name, index }) => ({ name, at: index })),
  ].sort((a, b) => a.at - b.at || b.name.length - a.name.length);
  const candidates: Candidate[] = [];
  let end = 0;
  for (const place of places) {
    if (place.at < end || place.name.length > MAX_ID_LENGTH) continue;
    candidates.push(describe(text, place));
    end = place.at + place.name.length;
  }
  return candidates;
}
