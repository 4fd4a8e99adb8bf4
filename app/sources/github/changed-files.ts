import type { GitHubClient } from './client.ts';

/** GitHub lists no more of a pull request's files than this. */
export const MAX_LISTED_FILES = 3000;
const PAGE_SIZE = 100;

export interface ChangedFiles {
  /** Every path that the pull request touches, removed ones too. */
  touched: string[];
  /** Those that it leaves in place. */
  present: string[];
  /** False if GitHub may have left some out. */
  isWhole: boolean;
}

export async function changedFiles(
  client: GitHubClient,
  { owner, repo }: { owner: string; repo: string },
  pullRequest: number,
): Promise<ChangedFiles> {
  let pages = 0;
  const files = await client.paginate(
    'GET /repos/{owner}/{repo}/pulls/{pull_number}/files',
    { owner, repo, pull_number: pullRequest, per_page: PAGE_SIZE },
    ({ data }, done) => {
      if (++pages * PAGE_SIZE >= MAX_LISTED_FILES) done();
      return data;
    },
  );
  return {
    touched: files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? []].flat()),
    present: files.filter(({ status }) => status !== 'removed').map(({ filename }) => filename),
    // Octokit's paging gives an empty list for a conflict, too.
    isWhole: files.length > 0 && files.length < MAX_LISTED_FILES,
  };
}
