import { ForgeError } from '../../contract/error.ts';
import { fault } from '../../contract/located/located.ts';
import { MAX_PACK_BYTES } from '../../contract/pack/terms.ts';
import { CONFIG_PATH } from '../../contract/settings/config.ts';
import { parseConfig } from '../../contract/settings/config-parse.ts';
import { type Language, languageOrEnglish } from '../../contract/terms.ts';
import {
  type CheckInput,
  type CheckReport,
  checkedFile,
  checkFiles,
  checkRunOf,
  isPackPath,
  reportOf,
  storedSkills,
} from '../check/index.ts';
import type { Task } from './queue/queue.ts';
import { isUnder, locateSettings, readCatalog, type SettingsFiles } from './remote-settings.ts';
import type { RepositoryFiles } from './repository-files.ts';
import { stateBranchOf } from './state-branch.ts';
import type { Step, StepContext } from './step.ts';

const CHECK_NAME = 'Skill market';
/** Anyone can open a pull request, and must not spend the installation's rate limit with it. */
export const MAX_CHECKED_PACKS = 100;
export const MAX_ANNOTATION_REQUESTS = 20;

type Check = Extract<Task, { kind: 'check' }>;
type Checked = CheckReport['files'];

export const checkStep: Step = async (context, entries) => {
  for (const { task } of entries) if (task.kind === 'check') await check(context, task);
};

async function check(context: StepContext, task: Check): Promise<void> {
  const { octokit, owner, repo } = context.access;
  const changed = await octokit.paginate(octokit.rest.pulls.listFiles, {
    owner,
    repo,
    pull_number: task.pullRequest,
    per_page: 100,
  });
  const touched = changed.flatMap(({ filename, previous_filename }) => [
    filename,
    previous_filename ?? filename,
  ]);
  const packs = changed.filter(({ filename, status }) => status !== 'removed' && isPackPath(filename));

  const files = context.filesAt(task.headSha);
  const settings = await locateSettings(files);
  const language = languageOrEnglish(
    settings.config ? parseConfig(settings.config.text, CONFIG_PATH).config?.language : undefined,
  );
  const report = reportOf([
    ...(await checkPacks(
      files,
      packs.map(({ filename }) => filename),
      language,
    )),
    ...(touchesSettings(touched, settings) ? await checkSettings(context, settings, language) : []),
  ]);
  // A pull request that has nothing to do with the market gets no check run.
  if (report.files.length === 0) return;
  await postCheckRun(context, task, report);
  context.log.info({ pullRequest: task.pullRequest, files: report.files.length, ok: report.ok }, 'Checked');
}

async function checkPacks(files: RepositoryFiles, paths: string[], language: Language): Promise<Checked> {
  const checked: Checked = [];
  for (const path of paths.slice(0, MAX_CHECKED_PACKS)) {
    const file = await files.find(path);
    if (file === null || file === 'folder') continue;
    // The validator words the refusal of a larger file, for which only the size matters.
    const content = file.size > MAX_PACK_BYTES ? new Uint8Array(MAX_PACK_BYTES + 1) : await file.read();
    checked.push(...checkFiles({ packs: [{ path, content }], language }).files);
  }
  const unchecked = paths[MAX_CHECKED_PACKS];
  if (unchecked === undefined) return checked;
  const message = `Only ${MAX_CHECKED_PACKS} Packs of a pull request are checked, and this is the first left out. Split the pull request.`;
  return [...checked, checkedFile(unchecked, 'v1', [fault(unchecked, 1, 'too-many', message)])];
}

function touchesSettings(touched: string[], { catalogPath, refusal }: SettingsFiles): boolean {
  const places = [CONFIG_PATH, catalogPath ?? CONFIG_PATH, refusal?.file ?? CONFIG_PATH];
  return touched.some((path) => places.some((place) => isUnder(place, path)));
}

async function checkSettings(
  context: StepContext,
  settings: SettingsFiles,
  language: Language,
): Promise<Checked> {
  const { config, refusal } = settings;
  if (refusal) return [checkedFile(refusal.file ?? CONFIG_PATH, 'config', [refusal])];
  const catalog = await readCatalog(settings);
  const skills = catalog.length > 0 ? await marketSkills(context) : [];
  return checkFiles({ config, catalog, skills, language }).files;
}

/** The pull request that sets a market up comes before its state branch. */
async function marketSkills(context: StepContext): Promise<CheckInput['skills']> {
  try {
    return await storedSkills(stateBranchOf(context));
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    context.log.warn(`The catalogue was not compared with the accepted skills: ${error.message}`);
    return [];
  }
}

/**
 * GitHub appends annotations, so no request is ever repeated: a retry makes a new run, which supersedes this.
 * The verdict goes with the first request, so that a failure later leaves nothing pending.
 */
async function postCheckRun({ access }: StepContext, task: Check, report: CheckReport): Promise<void> {
  const { octokit, owner, repo } = access;
  const { conclusion, title, summary, batches } = checkRunOf(report);
  const [first, ...rest] = batches.slice(0, MAX_ANNOTATION_REQUESTS);
  const { data } = await octokit.rest.checks.create({
    owner,
    repo,
    name: CHECK_NAME,
    head_sha: task.headSha,
    external_id: String(task.pullRequest),
    status: 'completed',
    conclusion,
    output: { title, summary, annotations: first },
  });
  for (const annotations of rest) {
    await octokit.rest.checks.update({
      owner,
      repo,
      check_run_id: data.id,
      output: { title, summary, annotations },
    });
  }
}
