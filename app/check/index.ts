export { checkOnDisk } from './disk.ts';
export type { CheckInput, CheckReport } from './files.ts';
export { checkRunOf, printForGitHub } from './github.ts';
export { publishedSkills, storedSkills } from './market.ts';
export { checkPullRequest, marketSkills } from './pull-request.ts';
export { describeCheck } from './text.ts';
