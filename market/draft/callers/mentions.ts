import { distance } from 'fastest-levenshtein';
import { isFileOrHost } from '../read/ids.ts';
import type { Callers } from './catalogue.ts';

/** A name in a step that may be a caller, and how the step sets it off. */
interface Candidate {
  name: string;
  inCode: boolean;
  /** It opens the step. */
  leads: boolean;
  /** The words around it say that it is run, or it stands apart from the rest. */
  invoked: boolean;
}

const MAX_ID_LENGTH = 128;
const ADDRESS = /https?:\/\/\S+|www\.\S+|(?<![\w.+-])[\w.+-]+@[\w.-]+/g;
/** Latin and Korean are taken apart, so a particle that sticks to an id falls off. */
const NAME = /[A-Za-z0-9_]+(?:(?:[./-]|::?)[A-Za-z0-9_]+)*/g;
const ANY_SCRIPT_NAME = /[\p{L}\p{N}_]+(?:[./:-][\p{L}\p{N}_]+)*/gu;
const PARTICLE = /(?:으로|에서|[로을를은는이가와과의에도])$/;
const DOTTED = /^[A-Za-z_][\w-]+(?:\.[A-Za-z_][\w-]*)+$/;
const JOINED = /^[A-Za-z][A-Za-z0-9]*[-_/:]|^[a-z]+[A-Z]/;
const RUNS_BEFORE =
  /\b(?:calls?|calling|uses?|using|runs?|running|invokes?|via|through|with|then)(?: the)? `?$/i;
const RUNS_AFTER = /^`?(?:\(| ?(?:으?로|에서)(?![가-힣])| ?[을를]? ?(?:호출|실행|사용|스킬)| skill\b)/;
const SET_APART = /^`?(?:\.?$|:| [-–—(]| ?(?:->|→))/;

function candidatesOf(text: string, pattern: RegExp): Candidate[] {
  const visible = text.replace(ADDRESS, (address) => ' '.repeat(address.length));
  return [...visible.matchAll(pattern)]
    .filter(([name]) => name.length <= MAX_ID_LENGTH)
    .map(({ 0: name, index }) => {
      const before = visible.slice(Math.max(0, index - 20), index);
      const after = visible.slice(index + name.length, index + name.length + 20);
      const leads = index <= 1 && /^`?$/.test(before);
      const bracketed = /\(`?$/.test(before) && /^`?\)/.test(after);
      const invoked =
        RUNS_BEFORE.test(before) || RUNS_AFTER.test(after) || bracketed || (leads && SET_APART.test(after));
      return { name, inCode: before.endsWith('`') && /^[`(]/.test(after), leads, invoked };
    });
}

/** An id that is also an ordinary word, such as `search`, counts only where the step sets it off. */
function catalogued({ name, inCode, invoked }: Candidate, callers: Callers): string | undefined {
  const entry = callers.entry(name) ?? callers.entry(name.replace(PARTICLE, ''));
  return entry && (inCode || invoked || /[^\p{L}]/u.test(entry.id)) ? entry.id : undefined;
}

/** Plainly meant as one of the catalogue's ids, whatever else the step calls. */
function resemblesId({ name, inCode, leads, invoked }: Candidate, callers: Callers): boolean {
  if (isFileOrHost(name) && !(callers.sharesNamespace(name) && (leads || invoked))) return false;
  if (callers.sharesNamespace(name)) return name.includes('.') || inCode || invoked;
  if (callers.dotted ? !name.includes('.') : !JOINED.test(name) && !(inCode && invoked)) return false;
  const nearest = callers.nearest(name) ?? '';
  return distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.min(2, name.length / 5);
}

/** Stands where a step's caller would. */
function standsAsCaller(
  { name, inCode, leads, invoked }: Candidate,
  text: string,
  callers: Callers,
): boolean {
  if (isFileOrHost(name)) return false;
  if (DOTTED.test(name)) return leads || invoked || (inCode && !callers.verifies);
  // Where every id is dotted, `closing_price` is a column and no caller.
  if (callers.dotted) return false;
  if (inCode) return JOINED.test(name) ? leads || invoked : leads && invoked;
  return JOINED.test(name) && leads && SET_APART.test(text.slice(name.length, name.length + 4));
}

/** The callers that a step names, in order: the catalogue's spelling where it has them, else as written. */
export function callersIn(text: string, callers: Callers): string[] {
  const candidates = candidatesOf(text, NAME);
  const named = candidates.flatMap(
    (candidate) => catalogued(candidate, callers) ?? (resemblesId(candidate, callers) ? candidate.name : []),
  );
  if (callers.anyScript)
    named.push(
      ...candidatesOf(text, ANY_SCRIPT_NAME).flatMap((candidate) => catalogued(candidate, callers) ?? []),
    );
  const standing = candidates.filter((candidate) => standsAsCaller(candidate, text, callers));
  const opening = standing.filter(({ leads, name }) => leads && !callers.entry(name)).map(({ name }) => name);
  return [...new Set(named.length > 0 ? [...opening, ...named] : standing.map(({ name }) => name))];
}
