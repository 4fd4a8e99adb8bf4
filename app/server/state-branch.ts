import { gitStorage } from '../store/git.ts';
import type { Storage } from '../store/storage.ts';
import type { StepContext } from './step.ts';

export const STATE_BRANCH = 'skill-market';

export const stateBranchOf = ({ github, access: { owner, repo, token } }: StepContext): Storage =>
  gitStorage({ remote: `${github.serverUrl}/${owner}/${repo}.git`, branch: STATE_BRANCH, token });
