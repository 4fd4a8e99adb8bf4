// The check of a pull request, for the Action and the app.
import { ForgeError } from '../../contract/error.ts';
import { fault } from '../../contract/located/located.ts';
import type { Language } from '../../contract/terms.ts';
import { locateSettings, type NamedSettings } from '../settings/locate.ts';
import type { FileReader } from '../settings/reader.ts';
import type { ChangedFiles } from '../sources/github/changed-files.ts';
import type { Storage } from '../store/storage.ts';
import type { AcceptedSkill } from './broken-skills.ts';
import { type CheckedFile, type CheckReport, checkedFile, isPackPath, reportOf } from './files.ts';
import { checkPack, checkSettings, languageOf } from './found-files.ts';
import { storedSkills } from './market.ts';
import { holds } from './paths.ts';

export interface PullRequestCheck {
  /** The files as the pull request leaves them. */
  files: FileReader;
  changed: Pick<ChangedFiles, 'touched' | 'present'>;
  named?: NamedSettings;
  /** Checks the configuration and the catalogue even if neither is touched. */
  withSettings?: boolean;
  maxPacks?: number;
  stateBranch: () => Storage | Promise<Storage>;
  warn: (message: string) => void;
}

export async function checkPullRequest(check: PullRequestCheck): Promise<CheckReport> {
  const { files, changed, named } = check;
  const settings = await locateSettings(files, named);
  const language = languageOf(settings);
  const packs = await checkPacks(check, language);

  const places = [named?.config ?? files.configPath, settings.catalogPath, settings.refusal?.file];
  const isTouched = places.some((place) => place && changed.touched.some((path) => holds(place, path)));
  if (!isTouched && !check.withSettings) return reportOf(packs);
  const skills = settings.catalog.length > 0 ? await marketSkills(check) : [];
  return reportOf([...packs, ...(await checkSettings(settings, { skills, language }))]);
}

async function checkPacks(
  { files, changed, maxPacks = Number.POSITIVE_INFINITY }: PullRequestCheck,
  language: Language,
): Promise<CheckedFile[]> {
  const paths = changed.present.filter(isPackPath);
  const checked: CheckedFile[] = [];
  for (const path of paths.slice(0, maxPacks)) {
    const file = await files.find(path);
    if (file !== null && file !== 'folder') checked.push(...(await checkPack(file, language)));
  }
  const unchecked = paths[maxPacks];
  if (unchecked === undefined) return checked;
  const message = `Only ${maxPacks} Packs of a pull request are checked, and this is the first left out. Split the pull request.`;
  return [...checked, checkedFile(unchecked, 'v1', [fault(unchecked, 1, 'too-many', message)])];
}

/** The pull request that sets a market up comes before its state branch. */
export async function marketSkills({
  stateBranch,
  warn,
}: Pick<PullRequestCheck, 'stateBranch' | 'warn'>): Promise<AcceptedSkill[]> {
  try {
    return await storedSkills(await stateBranch());
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    warn(`The catalogue was not compared with the accepted skills: ${error.message}`);
    return [];
  }
}
