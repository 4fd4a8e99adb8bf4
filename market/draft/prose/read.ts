import type { ListField } from '../../../contract/fields.ts';
import type { ClauseField, ThingField } from './grammar.ts';
import { holdsId } from './ids.ts';
import { asTyped, everywhere, grammarOf, isNarration, MAX_SENTENCE_LENGTH } from './language.ts';
import { showsOutcome } from './outcome.ts';
import { sentencesOf, splitAt } from './split.ts';
import { inOrder, inSequence, runsCaller } from './steps.ts';
import { namedThings } from './things.ts';

export interface Prose {
  lists: Partial<Record<ListField, string[]>>;
  /** The steps told in order, or else the clauses that run a caller. */
  steps: string[];
}

type Statement = [field: ListField | 'call', text: string];

export function fieldOfClause(clause: string): ClauseField | undefined {
  if (clause.length > MAX_SENTENCE_LENGTH) return undefined;
  const text = asTyped(clause);
  return grammarOf(clause).clauses.find(([, ...tests]) => tests.every((test) => test.test(text)))?.[0];
}

const thingsOf = (clause: string, ...fields: ThingField[]): Statement[] =>
  namedThings(clause, grammarOf(clause)).filter(([field]) => fields.length === 0 || fields.includes(field));

/** A run of steps may open with what is given and close with what comes out. Neither is a step. */
function statementsOfSteps(steps: string[], kind: 'procedure' | 'call'): Statement[] {
  return steps.flatMap((step, at): Statement[] => {
    const given = at === 0 ? thingsOf(step, 'inputs') : [];
    const result = at === steps.length - 1 ? thingsOf(step, 'outputs', 'outputSchema') : [];
    const isStep = holdsId(step) || given.length + result.length === 0;
    return isStep ? [...given, [kind, step], ...result] : [...given, ...result];
  });
}

function statementsOfClause(clause: string, stepsBegan: boolean): Statement[] {
  const { lead, steps, opens } = inOrder(clause);
  const field = fieldOfClause(clause);
  const surelyOrdered = opens || steps.length > 1;
  if (field && !(field === 'criteria' && surelyOrdered)) return [[field, clause]];
  const calls = runsCaller(clause);
  if (!surelyOrdered && !(steps.length === 1 && (stepsBegan || calls))) {
    return calls ? statementsOfSteps(inSequence(clause), 'call') : thingsOf(clause);
  }
  const prefaces = opens && !holdsId(lead);
  const all = (prefaces ? steps : [lead, ...steps]).filter(Boolean).flatMap(inSequence);
  return [...(prefaces ? thingsOf(lead) : []), ...statementsOfSteps(all, 'procedure')];
}

function statementsOf(sentences: string[]): Statement[] {
  const statements: Statement[] = [];
  let stepsBegan = false;
  for (const sentence of sentences) {
    const grammar = grammarOf(sentence);
    const last = statements.at(-1);
    if (last?.[0] === 'examples' && !showsOutcome(last[1]) && showsOutcome(sentence))
      last[1] += ` ${sentence}`;
    else if (fieldOfClause(sentence) === 'examples') statements.push(['examples', sentence]);
    else if (!isNarration(sentence)) {
      for (const clause of splitAt(sentence, everywhere(grammar.turn))) {
        const found = statementsOfClause(clause, stepsBegan);
        stepsBegan ||= found.some(([field]) => field === 'procedure' || field === 'call');
        statements.push(...found);
      }
    }
  }
  return statements;
}

const readable = (sentence: string): boolean => sentence.length <= MAX_SENTENCE_LENGTH;

/** What plain sentences state, in the author's own words. When unsure it finds nothing. */
export function readProse(paragraphs: string[]): Prose {
  const sentences = paragraphs.flatMap((paragraph) => paragraph.split('\n')).flatMap(sentencesOf);
  const lists: Prose['lists'] = {};
  const steps: string[] = [];
  for (const [field, text] of statementsOf(sentences.filter(readable))) {
    if (field === 'call' || field === 'procedure') steps.push(text);
    else {
      lists[field] ??= [];
      lists[field].push(text);
    }
  }
  // One "first" with nothing after it is a figure of speech.
  if (steps.length > 1) lists.procedure = steps;
  return { lists, steps };
}

/** What a sentence under a label states for that label's field. */
export function statedItems(sentence: string, field: string): string[] {
  if (!readable(sentence)) return [];
  if (fieldOfClause(sentence) === field) return [sentence];
  return namedThings(sentence, grammarOf(sentence)).flatMap(([named, thing]) =>
    named === field ? [thing] : [],
  );
}
