// The files that answer one search without the whole index.
import type { MarketSearch } from '../../contract/published/market.schema.ts';
import { type Files, PATHS, type Publication, SEARCH_PATHS } from '../../contract/published/publication.ts';
import type { SearchEntry, SearchPlans } from '../../contract/published/search.schema.ts';
import type { Entry } from '../../contract/published/skill.schema.ts';
import { sha256, toBytes, toText } from '../../contract/text.ts';
import { buildIndex } from '../text/search/postings.ts';
import { TERM_SCHEME, writeShards } from '../text/search/shards.ts';
import { outlineOf, searchOrder, skillDocument } from './search-documents.ts';

/** Hits are scattered, so a small file wastes less. */
const SKILLS_PER_FILE = 4;

/** A folder's name that changes whenever one of its files does. */
export const folderNameOf = (files: ReadonlyMap<string, string>): string =>
  sha256([...files].map(([name, json]) => `${name} ${sha256(json)}`).join('\n')).slice(0, 16);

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

/** They hold only the skills that a search offers, so nothing of one that is blocked or erased. */
export function searchFiles({ index, files }: Pick<Publication, 'index' | 'files'>): Files {
  const { words }: MarketSearch = JSON.parse(toText(toBytes(files.get(PATHS.search) ?? '')));
  const skills = searchOrder(index.skills);
  const built = buildIndex(skills.map((skill) => skillDocument(skill, words[skill.id])));
  const shards = writeShards(built);
  const parts = new Map(shards.map((shard, at) => [SEARCH_PATHS.terms(at), JSON.stringify(shard)]));
  for (let first = 0; first < skills.length; first += SKILLS_PER_FILE) {
    const some = skills.slice(first, first + SKILLS_PER_FILE);
    parts.set(SEARCH_PATHS.skills(first / SKILLS_PER_FILE), JSON.stringify(some));
  }
  parts.set(SEARCH_PATHS.lengths, JSON.stringify(built.lengths));
  parts.set(SEARCH_PATHS.plans, JSON.stringify(plansOf(skills)));
  parts.set(SEARCH_PATHS.numbers, JSON.stringify(skills.map(({ discussionNumber }) => discussionNumber)));

  const { schemaVersion, repository, repositoryUrl, siteUrl, installBranch, language } = index.meta;
  const entry: SearchEntry = {
    format: 1,
    terms: TERM_SCHEME,
    folder: folderNameOf(parts),
    indexDigest: sha256(files.get(PATHS.index) ?? ''),
    meta: { schemaVersion, repository, repositoryUrl, siteUrl, installBranch, language },
    ...outlineOf(skills),
    shardCount: shards.length,
    skillsPerFile: SKILLS_PER_FILE,
  };
  return new Map([
    ...[...parts].map(([name, json]) => [SEARCH_PATHS.within(entry.folder, name), json] as const),
    [SEARCH_PATHS.entry, `${JSON.stringify(entry)}\n`],
  ]);
}
