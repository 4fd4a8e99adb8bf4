import type { Cues, Grammar, WrittenGrammar } from './grammar.ts';

/** What may lie between two words of a cue. Bounded, so that no sentence makes a pattern slow. */
const GAP = '.{0,100}';
const NOTHING = '(?!)';

/** Joins each set of cues into one pattern. */
export function compile({ parts, cues }: WrittenGrammar): Grammar {
  const anyOf = (alternatives: Cues): RegExp => {
    const source = Object.values(alternatives)
      .join('|')
      .replace(/\{([a-z]+)\}/g, (_, name: string) => `(?:${name === 'gap' ? GAP : parts[name]})`);
    return new RegExp(source || NOTHING, 'i');
  };
  const { clauses, thingCues, ...single } = cues;
  const patterns = Object.entries(single).map(([key, alternatives]) => [key, anyOf(alternatives)]);
  return {
    ...(Object.fromEntries(patterns) as Record<keyof typeof single, RegExp>),
    clauses: clauses.map(([field, ...tests]) => [field, ...tests.map(anyOf)]),
    thingCues: thingCues.map((one) => ({ ...one, pattern: anyOf(one.pattern) })),
  };
}
