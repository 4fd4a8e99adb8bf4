export type ThingField = 'inputs' | 'dataSources' | 'outputs' | 'outputSchema';
export type ClauseField = 'examples' | 'completionCriteria' | 'forbidden' | 'criteria';

/** Words that announce things, as "returns" does. The things stand after them or before. */
export interface ThingCue<Pattern = RegExp> {
  field: ThingField;
  things: 'after' | 'before';
  pattern: Pattern;
}

/** How one language states the parts of a skill. The patterns only meet sentences of bounded length. */
export interface Grammar<Pattern = RegExp> {
  /** A sentence about the past, the writer's troubles or other people, which states no part. */
  narration: Pattern;
  /** A sentence about its writer or their troubles, which is no summary of a skill. */
  complaint: Pattern;
  /** A sentence that says what its writer wants. */
  wish: Pattern;
  /** Where one sentence turns to a statement of another kind. */
  turn: Pattern;
  /** A clause that matches all of a row's patterns is an item of its field, whole. The first row wins. */
  clauses: [ClauseField, ...Pattern[]][];
  thingCues: ThingCue<Pattern>[];
  /** Where a run of things stops. */
  boundary: Pattern;
  /** What is left over at either end of a run of things. */
  trimmings: Pattern;
  /** What stands between two things. */
  and: Pattern;
  /** Shows a clause, where a list of nouns would have none. */
  clausal: Pattern;
  /** Words that point at something and name nothing. */
  vague: Pattern;
  /** Words that open the first step, and those that open a later one. */
  first: Pattern;
  next: Pattern;
  /** Where two steps meet without a word of order. */
  sequence: Pattern;
  /** Says that a caller is run, given with `§` in its place. */
  calls: Pattern;
  /** Shows that an example goes on to its result. */
  outcome: Pattern;
}

/**
 * The alternatives of one pattern, by name, tried in their order. Above each stands a comment, `// Example: …`,
 * with a text that is read differently without it. The tests run these, and no bundle carries them.
 */
export type Cues = Record<string, string>;

/** A cue is the source of a regular expression, which ignores letter case. */
export const cue: typeof String.raw = String.raw;

export interface WrittenGrammar {
  /** What `{name}` stands for in a cue. Every language also has `{gap}`. */
  parts: Record<string, string>;
  cues: Grammar<Cues>;
}
