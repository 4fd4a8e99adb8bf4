export { checkOnDisk } from './disk.ts';
export { type CheckInput, type CheckReport, checkedFile, checkFiles, isPackPath, reportOf } from './files.ts';
export { checkRunOf, printForGitHub } from './github.ts';
export { publishedSkills, storedSkills } from './market.ts';
export { describeCheck } from './text.ts';
