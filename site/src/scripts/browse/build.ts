// The files of one build of the site. They know a skill by its position, so an answer never mixes two builds.
import { SEARCH_PATHS } from '../../../../contract/published/publication.ts';
import type { Corpus } from '../../../../market/text/search/corpus.ts';
import { TERM_SCHEME } from '../../../../market/text/search/shard-keys.ts';
import { corpusInShards } from '../../../../market/text/search/shards.ts';
import type { BrowseEntry } from '../../data/browse-files.ts';
import { Gone, load, request } from './requests.ts';

export interface Build {
  key: string;
  /** Names the cards and their orders, and so the list that a page was built with. */
  folder: string;
  deprecated: ReadonlySet<number>;
  /** One of the `BROWSE_FILES`. */
  load<T>(name: string): Promise<T>;
  corpus: Corpus;
}

/** The site is of a later release than this page, which cannot read its files. */
export class Outdated extends Error {}

let known: Build | undefined;

async function askForBuild(): Promise<Build> {
  const { folder, search } = await request<BrowseEntry>(SEARCH_PATHS.browseEntry, 'no-cache');
  if (search.format !== 1 || search.terms !== TERM_SCHEME) throw new Outdated();
  const docCount = search.tierCounts.reduce((sum, count) => sum + count, 0);
  known = {
    key: `${folder} ${search.folder}`,
    folder,
    deprecated: new Set(search.deprecated),
    load: (name) => load(`browse/${folder}/${name}`),
    corpus: corpusInShards(search, docCount, {
      terms: (file) => load(SEARCH_PATHS.within(search.folder, SEARCH_PATHS.terms(file))),
      spellings: (file) => load(SEARCH_PATHS.within(search.folder, SEARCH_PATHS.spellings(file))),
    }),
  };
  return known;
}

/** Asks for the entry every time, since a skill may have been taken down while the tab was open. */
export async function withLatestBuild<T>(work: (build: Build) => Promise<T>): Promise<T> {
  // Nearly always the build is the same, so the work need not wait to hear that.
  const early = known && { key: known.key, answer: work(known) };
  early?.answer.catch(() => {});
  const build = await askForBuild();
  try {
    return await (early?.key === build.key ? early.answer : work(build));
  } catch (error) {
    if (!(error instanceof Gone)) throw error;
    return work(await askForBuild());
  }
}
