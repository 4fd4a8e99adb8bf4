// A market through its search files, each checked, and fetched once when an answer needs it.
import pLimit from 'p-limit';
import { SEARCH_PATHS } from '../../contract/published/publication.ts';
import type { ReadableSkill } from '../../contract/published/readable.schema.ts';
import { isReadableSkill } from '../../contract/published/readable.validators.ts';
import type { SearchEntry, SearchPlans, TermShard } from '../../contract/published/search.schema.ts';
import {
  isFieldLengths,
  isNumberList,
  isSearchEntry,
  isSearchPlans,
  isSpellings,
  isTermShard,
} from '../../contract/published/search.validators.ts';
import type { Access } from '../../contract/published/skill.schema.ts';
import { parseOrNull, toText } from '../../contract/text.ts';
import { type Skill, toSkill } from '../../market/lookup/skill.ts';
import type { Stock } from '../../market/lookup/stock.ts';
import { accessIn, type MarketHead } from '../../market/lookup/view.ts';
import { isSearchable, skillCountOf } from '../../market/publish/search-documents.ts';
import { TERM_SCHEME } from '../../market/text/search/shard-keys.ts';
import { corpusInShards } from '../../market/text/search/shards.ts';
import { asMissing, type Origin } from './origin.ts';
import { blaming, Setback } from './setback.ts';

/** Enough for the default number of results, and as many left out, to come in one round trip. */
const PARALLEL_READS = 24;

/** Null if this Forge cannot search by it. */
export function readSearchEntry(bytes: Uint8Array): SearchEntry | null {
  const entry = parseOrNull(toText(bytes));
  return isSearchEntry(entry) && entry.terms === TERM_SCHEME ? entry : null;
}

export function openSearchFiles(
  origin: Origin,
  entry: SearchEntry,
  view: MarketHead,
): { stock: Stock; skillNumbered(number: number): Promise<Skill | null> } {
  const { folder, skillsPerFile } = entry;
  const docCount = skillCountOf(entry);
  const inTurn = pLimit(PARALLEL_READS);
  const loaded = new Map<string, Promise<unknown>>();

  async function read<Value>(name: string, isSound: (value: unknown) => value is Value): Promise<Value> {
    const path = SEARCH_PATHS.within(folder, name);
    const file = await blaming(view.name, origin.read(path).catch(asMissing));
    const value = file && parseOrNull(toText(file.bytes));
    if (isSound(value)) return value;
    throw new Setback(view.name);
  }

  function load<Value>(name: string, isSound: (value: unknown) => value is Value): Promise<Value> {
    if (!loaded.has(name)) {
      const started = inTurn(read, name, isSound);
      started.catch(() => loaded.delete(name));
      loaded.set(name, started);
    }
    return loaded.get(name) as Promise<Value>;
  }

  const isShard = (value: unknown): value is TermShard =>
    isTermShard(value) &&
    value.every(
      ([, steps, ...values]) =>
        values.every(({ length }) => length === steps.length) &&
        steps.reduce((sum, step) => sum + step, 0) < docCount,
    );
  const isPlans = (value: unknown): value is SearchPlans =>
    isSearchPlans(value) &&
    value.planAt.length === docCount &&
    value.planAt.every((plan) => plan < value.plans.length);
  const isSkills = (value: unknown): value is ReadableSkill[] =>
    Array.isArray(value) && value.every((skill) => isReadableSkill(skill) && isSearchable(toSkill(skill)));

  async function skillAt(position: number): Promise<Skill> {
    const skills = await load(SEARCH_PATHS.skills(Math.floor(position / skillsPerFile)), isSkills);
    const skill = skills[position % skillsPerFile];
    if (!skill) throw new Setback(view.name);
    return toSkill(skill);
  }

  return {
    stock: {
      outline: entry,
      ...corpusInShards(entry, docCount, {
        terms: (file) => load(SEARCH_PATHS.terms(file), isShard),
        spellings: (file) => load(SEARCH_PATHS.spellings(file), isSpellings),
      }),
      lengths: () => load(SEARCH_PATHS.lengths, isFieldLengths),
      async accesses() {
        const { plans, planAt } = await load(SEARCH_PATHS.plans, isPlans);
        const accesses = plans.map((plan) => accessIn(view, plan));
        return (position) => accesses[planAt[position] as number] as Access;
      },
      skillAt,
    },
    async skillNumbered(number) {
      const position = (await load(SEARCH_PATHS.numbers, isNumberList)).indexOf(number);
      return position < 0 ? null : skillAt(position);
    },
  };
}
