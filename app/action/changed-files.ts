import { Retries } from '../sources/github/retries.ts';
import { Transport } from '../sources/github/transport.ts';
import { gitHubAccess } from './inputs.ts';

/** GitHub lists no more of a pull request's files than this. */
export const MAX_LISTED_FILES = 3000;
const PAGE_SIZE = 100;

type ListedFile = { filename: string; previous_filename?: string };

/** Every path that a pull request touches, removed ones too. Null if GitHub cannot list them all. */
export async function changedPaths(pullRequest: number): Promise<string[] | null> {
  const access = gitHubAccess();
  const [transport, retries] = [new Transport(access), new Retries(access.retryMs)];
  const paths: string[] = [];
  for (let page = 1; page <= MAX_LISTED_FILES / PAGE_SIZE; page++) {
    const route = `/repos/${access.repository}/pulls/${pullRequest}/files?per_page=${PAGE_SIZE}&page=${page}`;
    const files = await retries.run(() => transport.get<ListedFile[]>(route));
    if (!files) return null;
    paths.push(
      ...files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? []].flat()),
    );
    if (files.length < PAGE_SIZE) return paths;
  }
  return null;
}
