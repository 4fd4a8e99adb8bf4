import type { ListField } from '../../../contract/terms.ts';
import { showsOutcome } from '../read/outcome.ts';
import { sentencesOf, splitAt } from '../read/split.ts';
import type { ClauseField } from './grammar.ts';
import { asTyped, everywhere, grammarOf, MAX_SENTENCE_LENGTH } from './language.ts';
import { inOrder, runsCaller } from './steps.ts';
import { namedThings } from './things.ts';

export interface Prose {
  lists: Partial<Record<ListField, string[]>>;
  /** The steps told in order, or else the clauses that run a caller. */
  steps: string[];
}

type Statement = [field: ListField | 'call', text: string];

function fieldOfClause(clause: string): ClauseField | undefined {
  const text = asTyped(clause);
  return grammarOf(clause).clauses.find(([, ...tests]) => tests.every((test) => test.test(text)))?.[0];
}

function statementsOfClause(clause: string, stepsBegan: boolean): Statement[] {
  const grammar = grammarOf(clause);
  const { lead, steps, opens } = inOrder(clause);
  const field = fieldOfClause(clause);
  const ordered = opens || steps.length > 1 || (steps.length === 1 && (stepsBegan || runsCaller(clause)));
  if (field && !(ordered && field === 'criteria' && (opens || steps.length > 1))) return [[field, clause]];
  if (!ordered)
    return runsCaller(clause)
      ? [['call', clause], ...namedThings(clause, grammar).filter(([named]) => named !== 'dataSources')]
      : namedThings(clause, grammar);

  const named = runsCaller(lead)
    ? []
    : namedThings(lead, grammar).filter(([thing]) => opens || thing === 'inputs');
  const leadIsStep = lead !== '' && named.length === 0 && (!opens || runsCaller(lead));
  return [...named, ...(leadIsStep ? [lead, ...steps] : steps).map((step): Statement => ['procedure', step])];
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
    else if (!grammar.narration.test(asTyped(sentence))) {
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
    if (field === 'call') continue;
    lists[field] ??= [];
    lists[field].push(text);
  }
  // One "first" with nothing after it is a figure of speech.
  if (lists.procedure) lists.procedure = steps.length > 1 ? steps : [];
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
