// The files that answer one search without the whole index.
import { pick } from '../../contract/fields.ts';
import type { MarketSearch } from '../../contract/published/market.schema.ts';
import { type Files, PATHS, type Publication, SEARCH_PATHS } from '../../contract/published/publication.ts';
import { ReadableSkill } from '../../contract/published/readable.schema.ts';
import type { SearchEntry, SearchPlans } from '../../contract/published/search.schema.ts';
import type { Entry } from '../../contract/published/skill.schema.ts';
import { sha256, toBytes, toText } from '../../contract/text.ts';
import { TERM_SCHEME } from '../text/search/shard-keys.ts';
import type { ShardLayout } from '../text/search/shards.ts';
import { type Shards, writeShards } from '../text/search/write-shards.ts';
import { outlineOf, searchOrder, skillDocument } from './search-documents.ts';

/** Hits are scattered, so a small file wastes less. */
const SKILLS_PER_FILE = 4;

/** A folder's name that changes whenever one of its files does. */
export const folderNameOf = (files: Files): string =>
  sha256([...files].map(([name, content]) => `${name} ${sha256(content)}`).join('\n')).slice(0, 16);

function plansOf(skills: readonly Entry[]): SearchPlans {
  const known = new Map<string, number>();
  const plans: SearchPlans['plans'] = [];
  const planAt = skills.map(({ executionPlan, powers, access }) => {
    const callers = [...new Set(executionPlan.flatMap(({ engine }) => engine || []))].sort();
    const plan = { executionPlan: callers.map((engine) => ({ engine })), powers, access };
    const key = JSON.stringify(plan);
    if (!known.has(key)) known.set(key, plans.push(plan) - 1);
    return known.get(key) as number;
  });
  return { plans, planAt };
}

/** What look-up reads of an entry, which leaves out its history and the texts under review. */
const READ_FIELDS = Object.keys(ReadableSkill.properties) as (keyof Entry)[];

function* shardFiles({
  layout,
  terms,
  spellings,
  lengths,
}: Shards): Generator<[name: string, data: unknown]> {
  for (let file = 0; file < layout.shardCount; file++) yield [SEARCH_PATHS.terms(file), terms(file)];
  for (const [file, some] of spellings.entries()) yield [SEARCH_PATHS.spellings(file), some];
  yield [SEARCH_PATHS.lengths, lengths];
}

function* skillFiles(skills: readonly Entry[]): Generator<[name: string, data: unknown]> {
  for (let first = 0; first < skills.length; first += SKILLS_PER_FILE) {
    const some = skills.slice(first, first + SKILLS_PER_FILE).map((skill) => pick(skill, READ_FIELDS));
    yield [SEARCH_PATHS.skills(first / SKILLS_PER_FILE), some];
  }
  yield [SEARCH_PATHS.plans, plansOf(skills)];
  yield [SEARCH_PATHS.numbers, skills.map(({ discussionNumber }) => discussionNumber)];
}

/** As bytes, which take half the room of Korean text and none of the heap. */
const written = (files: Iterable<[string, unknown]>): [string, Uint8Array][] =>
  Array.from(files, ([name, data]) => [name, toBytes(JSON.stringify(data))]);

function indexFiles(skills: readonly Entry[], files: Files): [ShardLayout, [string, Uint8Array][]] {
  const { words }: MarketSearch = JSON.parse(toText(toBytes(files.get(PATHS.search) ?? '')));
  const shards = writeShards(skills.map((skill) => skillDocument(skill, words[skill.id])));
  return [shards.layout, written(shardFiles(shards))];
}

/** They hold only the skills that a search offers, so nothing of one that is blocked or erased. */
export function searchFiles({ index, files }: Pick<Publication, 'index' | 'files'>): Files {
  const skills = searchOrder(index.skills);
  const [layout, terms] = indexFiles(skills, files);
  const parts = new Map([...terms, ...written(skillFiles(skills))]);
  const { schemaVersion, repository, repositoryUrl, siteUrl, installBranch, language } = index.meta;
  const entry: SearchEntry = {
    format: 1,
    terms: TERM_SCHEME,
    folder: folderNameOf(parts),
    indexDigest: sha256(files.get(PATHS.index) ?? ''),
    meta: { schemaVersion, repository, repositoryUrl, siteUrl, installBranch, language },
    ...outlineOf(skills),
    ...layout,
    skillsPerFile: SKILLS_PER_FILE,
  };
  return new Map<string, string | Uint8Array>([
    ...[...parts].map(([name, bytes]) => [SEARCH_PATHS.within(entry.folder, name), bytes] as const),
    [SEARCH_PATHS.entry, `${JSON.stringify(entry)}\n`],
  ]);
}
