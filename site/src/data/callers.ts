import type { DraftFields } from '../../../contract/published/draft.schema.ts';
import type { Entry } from '../../../contract/published/skill.schema.ts';
import { compareText } from '../../../contract/text.ts';
import { createCallers } from '../../../market/draft/callers/catalogue.ts';
import { groupBy } from './group.ts';
import { catalog, meta } from './published.ts';
import { skills } from './skills.ts';

export const builtinById = new Map(catalog.skills.map((builtin) => [builtin.id, builtin]));

const callable = createCallers(catalog, catalog.meta.callers);

/** With no catalogue, any caller will do. */
export const isKnownCaller = (id: string): boolean => !catalog.meta.configured || callable.has(id);

const CONTRACT = ['inputs', 'dataSources', 'outputSchema', 'criteria', 'forbidden', 'examples'] as const;

/** Where nothing checks or asks for a plan, any name in a document's steps reads as a caller, such as `go.mod`. */
const meansItsPlan = (skill: DraftFields): boolean =>
  catalog.meta.configured ||
  meta.requires === 'contract' ||
  CONTRACT.every((field) => skill[field].length > 0);

/** In the order of the plan. */
export const callersOf = (skill: DraftFields): string[] =>
  (meansItsPlan(skill) ? skill.executionPlan : []).flatMap(({ engine }) =>
    engine !== null && isKnownCaller(engine) ? engine : [],
  );

export interface Caller {
  id: string;
  /** The skills whose plan calls it. */
  users: Entry[];
}

const users = groupBy(skills, callersOf);
const closeMatches = skills.flatMap((skill) => skill.mappedBuiltinSkills).filter((id) => builtinById.has(id));

/** Each has a page. The busiest come first. */
export const callers: Caller[] = [...new Set([...users.keys(), ...closeMatches])]
  .map((id) => ({ id, users: users.get(id) ?? [] }))
  .sort((a, b) => b.users.length - a.users.length || compareText(a.id, b.id));

/** Without them there is no graph to show. */
export const hasCalls = users.size > 0;

export const callerById = new Map(callers.map((caller) => [caller.id, caller]));
