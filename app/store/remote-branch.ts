import type { GitConfig } from './git-process.ts';

export interface RemoteBranch {
  /** A URL or an absolute path. */
  remote: string;
  branch: string;
  /** Sent to the host of an http(s) `remote`, and nowhere else. */
  token?: string;
  /** Where pushes go, if not to `remote`. */
  pushRemote?: string;
  /** Further git settings for reaching the remote. */
  config?: GitConfig;
}
