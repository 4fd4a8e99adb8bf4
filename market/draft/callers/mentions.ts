import { distance } from 'fastest-levenshtein';
import { isFileOrHost } from '../prose/ids.ts';
import { type Candidate, candidatesIn } from './candidates.ts';
import type { Callers } from './catalogue.ts';

const DOTTED = /^[A-Za-z_][\w-]+(?:\.[A-Za-z_][\w-]*)+$/;
/** Several words made one: kebab-case, snake_case, camelCase or a path. */
const JOINED = /^[A-Za-z][A-Za-z0-9]*[-_/:]|^[a-z]+[A-Z]/;
const MAX_SLIPS = 2;
const LETTERS_A_SLIP = 5;

/** An id that is also an ordinary word, such as `search`, counts only where the step sets it off. */
function catalogued({ name, inCode, setOff }: Candidate, callers: Callers): string | undefined {
  const id = callers.entry(name)?.id;
  return id && (inCode || setOff || /\P{L}/u.test(id)) ? id : undefined;
}

/** Plainly meant as one of the catalogue's ids. */
function resemblesId({ name, inCode, leads, setOff }: Candidate, callers: Callers): boolean {
  if (callers.sharesNamespace(name)) {
    return isFileOrHost(name) ? leads || setOff : name.includes('.') || inCode || setOff;
  }
  const shapedLikeOne = callers.dotted ? name.includes('.') : JOINED.test(name) || (inCode && setOff);
  if (!shapedLikeOne || isFileOrHost(name)) return false;
  const slips = distance(name.toLowerCase(), callers.nearest(name)?.toLowerCase() ?? '');
  return slips <= Math.min(MAX_SLIPS, name.length / LETTERS_A_SLIP);
}

/** Like no id of the catalogue, but standing where a step's caller would. */
function standsAsCaller(
  { name, inCode, leads, heads, called, setOff }: Candidate,
  callers: Callers,
): boolean {
  if (isFileOrHost(name)) return false;
  if (DOTTED.test(name)) return leads || setOff || (inCode && !callers.verifies);
  // Where every id is dotted, `closing_price` is a column and no caller.
  if (callers.dotted) return false;
  if (JOINED.test(name)) return heads || called || (inCode && (leads || setOff));
  return inCode && (heads || called);
}

/** The callers that a step names, in order: the catalogue's spelling where it has them, else as written. */
export function callersIn(step: string, callers: Callers): string[] {
  const candidates = candidatesIn(step, callers.oddIds);
  const sure = candidates.map(
    (one) => catalogued(one, callers) ?? (resemblesId(one, callers) ? one.name : undefined),
  );
  // Beside a sure caller, another name is more often its argument.
  const hasSure = sure.some(Boolean);
  const named = candidates.flatMap((one, at) => {
    const counts = (!hasSure || one.leads || one.called) && standsAsCaller(one, callers);
    return sure[at] ?? (counts ? one.name : []);
  });
  return [...new Set(named)];
}
