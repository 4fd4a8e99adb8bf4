import { LRUCache } from 'lru-cache';
import { LABEL_KEYS, type LabelKey } from '../../../contract/fields.ts';
import type { Labels } from '../../../contract/settings/config.ts';
import { forgeLabels } from '../../words/draft.ts';
import { VOCABULARY as en } from '../../words/en/vocabulary.ts';
import type { Concept } from '../../words/vocabulary.ts';
import { matchesOf } from '../prose/split.ts';
import { patternOf, plainWords } from '../vocabulary.ts';

export type Meaning = LabelKey | 'tools' | 'exampleInput' | 'exampleOutput' | 'asker' | 'answerer' | 'other';

export interface Label {
  meaning: Meaning;
  /** `exact`: nothing but label words. `close`: ends in them. `loose`: holds them. */
  fit: 'exact' | 'close' | 'loose';
  /** Whose label it is, when it was matched as literal text. */
  literal?: 'repository' | 'forge';
  concepts: ReadonlySet<Concept>;
}

export type LabelReader = (text: string, only?: 'literal') => Label | null;

/** The first row whose concepts are all in the label decides. */
const MEANINGS: [Meaning, ...Concept[]][] = [
  ['openQuestions', 'open'],
  ['forbidden', 'review', 'forbidden'],
  ['other', 'review'],
  ['examples', 'example', 'input', 'output'],
  ['examples', 'input', 'expected', 'output'],
  ['exampleOutput', 'example', 'output'],
  ['exampleInput', 'example', 'input'],
  ['examples', 'example'],
  ['forbidden', 'forbidden'],
  ['other', 'offTopic'],
  ['completionCriteria', 'done'],
  ['outputSchema', 'output', 'shape'],
  ['inputs', 'input', 'shape'],
  ['outputSchema', 'schema'],
  ['criteria', 'criteria'],
  ['criteria', 'rule'],
  ['executionPlan', 'plan'],
  ['executionPlan', 'tools', 'procedure'],
  ['dataSources', 'source'],
  ['procedure', 'procedure'],
  ['other', 'input', 'output'],
  ['inputs', 'input'],
  ['outputs', 'output'],
  ['dataSources', 'data'],
  ['tools', 'tools'],
  ['criteria', 'condition'],
  ['tags', 'tags'],
  ['intent', 'intent'],
  ['outputs', 'expected'],
  ['outputSchema', 'shape'],
  ['other', 'aside'],
  ['asker', 'asker'],
  ['answerer', 'answerer'],
];

/** Too common to make a label of anything longer than themselves. */
const WEAK: ReadonlySet<Concept> = new Set(['shape', 'expected', 'aside', 'asker', 'answerer']);
const BRACKETED = /[(（][^()（）]*[)）]/g;
const MAX_LABEL_LENGTH = 160;
const MAX_OTHER_WORDS = 3;
const REMEMBERED_LABELS = 5000;

const CONCEPTS = (Object.keys(en.concepts) as Concept[]).map(
  (concept) =>
    [
      concept,
      new RegExp(
        patternOf((v) => v.concepts[concept]),
        'g',
      ),
    ] as const,
);
const GLUE = new RegExp(
  patternOf((v) => [...v.glue, ...v.pointer]),
  'g',
);
const QUESTION = new RegExp(patternOf((v) => v.question));

const withoutDecoration = (text: string): string =>
  text.replace(/:[a-z_]+:|^\W*(?:[ivx]{1,4}|[a-h]|[가나다라마바사아자차])[.)] |^\W*Q\d*[.):] /gi, ' ');

const literalKey = (text: string): string =>
  plainWords(withoutDecoration(text)).replace(/^[\d ]+(?=\D)| /g, '');

function wordsOfLabel(text: string): string {
  const spaced = withoutDecoration(text).replace(/([a-z])([A-Z][a-z])/g, '$1 $2');
  const unnumbered = (part: string): string =>
    plainWords(part).replace(/\d+/g, '').replace(/ +/g, ' ').trim();
  return unnumbered(spaced.replace(BRACKETED, ' ')) || unnumbered(spaced);
}

function byWords(text: string): Label | null {
  // The words of `engines.data` would make a label.
  if (/[a-z]{2}\.[a-z]{2}/i.test(text.replace(BRACKETED, ''))) return null;
  const phrase = wordsOfLabel(text);
  const concepts = new Set<Concept>();
  const rest = phrase.split('');
  let cueEnd = 0;
  const strike = ({ index, 0: found }: RegExpExecArray): void =>
    void rest.fill(' ', index, index + found.length);
  for (const [concept, pattern] of CONCEPTS) {
    for (const match of matchesOf(pattern, phrase)) {
      concepts.add(concept);
      strike(match);
      if (!WEAK.has(concept) || concept === 'shape') cueEnd = Math.max(cueEnd, match.index + match[0].length);
    }
  }
  const [meaning, ...needed] = MEANINGS.find(([, ...all]) => all.every((one) => concepts.has(one))) ?? [];
  if (!meaning) return null;

  const otherWords = rest.join('').replace(GLUE, ' ').split(' ').filter(Boolean).length;
  if (otherWords === 0) return { meaning, fit: 'exact', concepts };
  if (needed.every((concept) => WEAK.has(concept))) return null;
  const endsInCue = phrase.slice(cueEnd).replace(GLUE, '').trim() === '';
  if (endsInCue && otherWords === 1) return { meaning, fit: 'close', concepts };
  const likely = endsInCue || otherWords <= MAX_OTHER_WORDS || QUESTION.test(phrase);
  return likely ? { meaning, fit: 'loose', concepts } : null;
}

function literalLabels(labels: Labels): Map<string, Label> {
  const concepts = new Set<Concept>();
  const literal = new Map<string, Label>();
  for (const [meaning, text] of forgeLabels()) {
    literal.set(literalKey(text), { meaning, fit: 'exact', literal: 'forge', concepts });
  }
  for (const meaning of LABEL_KEYS) {
    for (const text of labels[meaning] ?? []) {
      literal.set(literalKey(text) || text.trim(), {
        meaning,
        fit: 'exact',
        literal: 'repository',
        concepts,
      });
    }
  }
  return literal;
}

function createLabelReader(labels: Labels): LabelReader {
  const literal = literalLabels(labels);
  const remembered = new LRUCache<string, { label: Label | null }>({
    max: REMEMBERED_LABELS,
    memoMethod: (text) => ({ label: literal.get(literalKey(text) || text.trim()) ?? byWords(text) }),
  });
  const withSeparator = Object.values(labels)
    .flat()
    .some((text) => /[:：?|=>→–—-]/.test(text));
  return (text, only) => {
    if (text.length > MAX_LABEL_LENGTH) return null;
    if (only) return withSeparator ? (literal.get(literalKey(text)) ?? null) : null;
    return remembered.memo(text).label;
  };
}

let latest: { key: string; reader: LabelReader } | undefined;

/** Knows labels by their words. The repository's own, and the Forge's, are matched as literal text first. */
export function labelReader(labels: Labels): LabelReader {
  const key = JSON.stringify(labels);
  if (latest?.key !== key) latest = { key, reader: createLabelReader(labels) };
  return latest.reader;
}
