// What each reply does to the contract that stood before it.
import { LIST_FIELDS } from '../../../contract/fields.ts';
import { sameness } from '../merge.ts';
import type { Extraction, ItemField, ReplyEffect, WrittenStep } from '../types.ts';
import { asksForEdit, withContrastsJoined } from './edits.ts';

const ADDED_TO = [...LIST_FIELDS.filter((field) => field !== 'procedure'), 'tags'] as const;
const THINGS: readonly ItemField[] = ['inputs', 'dataSources', 'outputs', 'outputSchema', 'tags'];
const MAX_EDITS_TOLD = 5;

/** The contract so far. */
interface Before {
  items: Partial<Record<ItemField, Map<string, string>>>;
  plan: WrittenStep[];
  steps: WrittenStep[];
}

const textsOf = (steps: WrittenStep[]): string[] => steps.map(({ text }) => text);

/** Steps that start past 1, or skip a number, take the places that they name. Null for a whole list. */
function placed(old: WrittenStep[], given: WrittenStep[]): WrittenStep[] | null {
  const numbers = [...new Set(given.map(({ number }) => number ?? 0))];
  if (numbers.includes(0) || numbers.every((number, at) => number === at + 1)) return null;
  const isNumbered = old.every(({ number = 0 }, at) => number > (old[at - 1]?.number ?? 0));
  const kept = old
    .map((step, at) => (isNumbered ? step : { ...step, number: at + 1 }))
    .filter(({ number = 0 }) => !numbers.includes(number));
  return [...kept, ...given].sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
}

function stepsAfter(
  old: WrittenStep[],
  given: WrittenStep[],
  adds: boolean,
): { steps: WrittenStep[]; told: Pick<ReplyEffect['steps'][number], 'how' | 'numbers'> } {
  if (old.length === 0) return { steps: given, told: { how: 'gave', numbers: [] } };
  const inPlace = placed(old, given);
  if (inPlace) {
    const numbers = [...new Set(given.flatMap(({ number }) => number ?? []))];
    return { steps: inPlace, told: { how: 'set', numbers } };
  }
  const known = new Set(textsOf(old).map(sameness));
  const isWhole =
    given.some(({ text }) => known.has(sameness(text))) || (given[0]?.number && given.length > 1);
  return adds && !isWhole
    ? { steps: [...old, ...given], told: { how: 'extended', numbers: [] } }
    : { steps: given, told: { how: 'replaced', numbers: [old.length, given.length] } };
}

function applyReply(reply: Extraction, before: Before): { taken: Extraction; effect: ReplyEffect } {
  const { manner = {}, lists: written = {} } = reply;
  const isReported = (meaning: string): boolean => manner.reported?.includes(meaning) ?? false;
  const effect: ReplyEffect = { added: [], steps: [], edits: [] };
  const isOffered = (text: string, earlier: string[], areThings: boolean): boolean => {
    const isEdit = asksForEdit(text, earlier, areThings);
    if (isEdit && effect.edits.length < MAX_EDITS_TOLD) effect.edits.push(text);
    return !isEdit;
  };

  const lists: Extraction['lists'] = {};
  for (const field of ADDED_TO.filter((each) => written[each] && !isReported(each))) {
    const known = before.items[field] ?? new Map<string, string>();
    const earlier = [...known.values()];
    const areThings = THINGS.includes(field);
    const given = areThings ? withContrastsJoined(written[field] ?? []) : (written[field] ?? []);
    const items = given.filter((item) => isOffered(item, earlier, areThings));
    effect.edits.push(
      ...(manner.struck ?? []).filter((text) => known.has(sameness(text))).map((text) => `~~${text}~~`),
    );
    const count = items.filter((item) => !known.has(sameness(item))).length;
    if (items.length > 0) lists[field] = items;
    if (count > 0) effect.added.push({ field, count });
  }

  const taken: Extraction = { leftOut: reply.leftOut, exampleSides: reply.exampleSides };
  for (const [key, field] of [
    ['plan', 'executionPlan'],
    ['steps', 'procedure'],
  ] as const) {
    // A reply may well use the other label for the steps that it goes on from.
    const other = key === 'plan' ? before.steps : before.plan;
    const all = isReported(field) ? [] : (reply[key] ?? []);
    const earlier = textsOf([...before.plan, ...before.steps]);
    const given = all.filter(({ text }) => isOffered(text, earlier, false));
    if (given.length === 0) continue;
    const old = before[key].length === 0 && placed(other, given) ? other : before[key];
    const { steps, told } = stepsAfter(old, given, manner.adds === true || given.length < all.length);
    taken[key] = steps;
    effect.steps.push({ field, ...told });
    if (key === 'steps' && written.procedure) lists.procedure = textsOf(steps);
  }
  if (reply.tools && !isReported('tools')) taken.tools = reply.tools;
  if (Object.keys(lists).length > 0) taken.lists = lists;
  return { taken, effect };
}

function advance(before: Before, { lists = {}, plan, steps }: Extraction): void {
  for (const field of ADDED_TO) {
    before.items[field] ??= new Map();
    for (const item of lists[field] ?? []) before.items[field].set(sameness(item), item);
  }
  before.plan = plan ?? before.plan;
  before.steps = steps ?? before.steps;
}

/** The first is the opening post's, and stays. Each reply's comes back with only what it adds, and with whole lists of steps. */
export function applyReplies([first = {}, ...replies]: readonly Extraction[]): {
  extractions: Extraction[];
  effects: ReplyEffect[];
} {
  const before: Before = { items: {}, plan: [], steps: [] };
  const applied = { extractions: [first], effects: [] as ReplyEffect[] };
  for (const reply of replies) {
    advance(before, applied.extractions.at(-1) ?? {});
    const { taken, effect } = applyReply(reply, before);
    applied.extractions.push(taken);
    applied.effects.push(effect);
  }
  return applied;
}
