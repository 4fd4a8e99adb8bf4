export type ThingField = 'inputs' | 'dataSources' | 'outputs' | 'outputSchema';
export type ClauseField = 'examples' | 'completionCriteria' | 'forbidden' | 'criteria';

/** Words that announce things, as "returns" does. The things stand after them or before. */
export interface Cue {
  field: ThingField;
  things: 'after' | 'before';
  pattern: RegExp;
}

/** How one language states the parts of a skill. The patterns only meet sentences of bounded length. */
export interface Grammar {
  /** A sentence about the past, the writer's troubles or other people, which states no part. */
  narration: RegExp;
  /** A sentence about its writer or their troubles, which is no summary of a skill. */
  complaint: RegExp;
  /** A sentence that says what its writer wants. */
  wish: RegExp;
  /** Where one sentence turns to a statement of another kind. */
  turn: RegExp;
  /** A clause that matches all of a row's patterns is an item of its field, whole. The first row wins. */
  clauses: [ClauseField, ...RegExp[]][];
  cues: Cue[];
  /** Where a run of things stops. */
  boundary: RegExp;
  /** What is left over at either end of a run of things. */
  trimmings: RegExp;
  /** What stands between two things. */
  and: RegExp;
  /** Shows a clause, where a list of nouns would have none. */
  clausal: RegExp;
  /** Words that point at something and name nothing. */
  vague: RegExp;
  /** Words that open the first step, and those that open a later one. */
  first: RegExp;
  next: RegExp;
  /** Where two steps meet without a word of order. */
  sequence: RegExp;
  /** Says that a caller is run, given with `§` in its place. */
  calls: RegExp;
  /** Shows that an example goes on to its result. */
  outcome: RegExp;
}

/** What may lie between two cues. Bounded, so that no sentence makes a pattern slow. */
const GAP = '.{0,100}';

/** One pattern from alternatives written a line each. `{name}` stands for that entry of `parts`, or the gap. */
export function patterns(parts: Record<string, string>): (text: TemplateStringsArray) => RegExp {
  return (text) => {
    const source = text.raw
      .join('')
      .replace(/^\n */, '')
      .replace(/\n */g, '|')
      .replace(/\{([a-z]+)\}/g, (_, name: string) => `(?:${name === 'gap' ? GAP : parts[name]})`);
    return new RegExp(source, 'i');
  };
}
