// The fields of a draft. Apart from the schemas, so that using their names loads no schema library.

/**
 * In their published order. Schemas, extraction, comparison and display all take their lists from here.
 * `by` says where a field comes from: the author's contract, other words of the author, or the Forge.
 */
export const DRAFT_FIELDS = {
  title: { shape: 'text', by: 'author' },
  summary: { shape: 'text', by: 'forge' },
  intent: { shape: 'text', by: 'author' },
  inputs: { shape: 'list', by: 'contract' },
  dataSources: { shape: 'list', by: 'contract' },
  procedure: { shape: 'list', by: 'contract' },
  executionPlan: { shape: 'plan', by: 'contract' },
  outputs: { shape: 'list', by: 'contract' },
  outputSchema: { shape: 'list', by: 'contract' },
  criteria: { shape: 'list', by: 'contract' },
  forbidden: { shape: 'list', by: 'contract' },
  completionCriteria: { shape: 'list', by: 'contract' },
  examples: { shape: 'list', by: 'contract' },
  tags: { shape: 'list', by: 'author' },
  mappedBuiltinSkills: { shape: 'list', by: 'forge' },
  missingDetails: {
    shape: 'list',
    by: 'forge',
    description: 'One entry for each gap, as `field: what to add`. Empty exactly when the draft is complete.',
  },
  warnings: { shape: 'list', by: 'forge' },
  unverifiedCallers: {
    shape: 'switch',
    by: 'forge',
    description: 'True when there was no catalogue to check the plan against.',
  },
  origins: { shape: 'origins', by: 'forge' },
} as const;

type Table = typeof DRAFT_FIELDS;
export type FieldName = keyof Table;
export type Shape = Table[FieldName]['shape'];
type Source = Table[FieldName]['by'];

type FieldsWhere<S extends Shape, B extends Source> = {
  [Name in FieldName]: Table[Name] extends { shape: S; by: B } ? Name : never;
}[FieldName];

export const FIELD_NAMES = Object.keys(DRAFT_FIELDS) as FieldName[];

const fieldsWhere = <S extends Shape, B extends Source>(shapes: S[], sources: B[]): FieldsWhere<S, B>[] =>
  FIELD_NAMES.filter((name): name is FieldsWhere<S, B> => {
    const { shape, by } = DRAFT_FIELDS[name];
    return shapes.includes(shape as S) && sources.includes(by as B);
  });

/** The contract's lists of strings. */
export const LIST_FIELDS = fieldsWhere(['list'], ['contract']);
export type ListField = (typeof LIST_FIELDS)[number];

/** Those and the plan. */
export const CONTRACT_FIELDS = fieldsWhere(['list', 'plan'], ['contract']);

/** What authors wrote, as opposed to what the Forge adds. */
export const AUTHORED_FIELDS = fieldsWhere(['text', 'list', 'plan'], ['author', 'contract']);

export const TEXT_FIELDS = fieldsWhere(['text'], ['author', 'forge']);
export const ALL_LIST_FIELDS = fieldsWhere(['list'], ['author', 'contract', 'forge']);

/** The keys of `labels` in the configuration. */
export const LABEL_KEYS = [...LIST_FIELDS, 'executionPlan', 'intent', 'tags', 'openQuestions'] as const;
export type LabelKey = (typeof LABEL_KEYS)[number];

export const byField = <Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> => Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;

export const pick = <From, Name extends keyof From>(from: From, names: readonly Name[]): Pick<From, Name> =>
  Object.fromEntries(names.map((name) => [name, from[name]])) as Pick<From, Name>;
