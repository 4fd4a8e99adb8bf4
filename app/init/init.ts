import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import type { Language } from '../../contract/terms.ts';
import { askGit } from '../store/git-process.ts';
import { actionInUse } from './action-home.ts';
import { type ChecklistItem, checklist } from './checklist.ts';
import { configFile } from './config-file.ts';
import { deployingWorkflows, signOfBranchSite } from './existing-site.ts';
import { discussionForm, formPath } from './form.ts';
import { MEMORY_PATH, memoryText, readMemory, textAt } from './memory.ts';
import { placeWorkflows } from './place-workflows.ts';
import { readSetup, type SetupOptions } from './read-setup.ts';
import { MARKET_WORKFLOW, type Setup, TRIAGE_WORKFLOW, WORKFLOWS } from './setup.ts';
import { type Outcome, placeFile } from './write-files.ts';

export interface InitOptions extends SetupOptions {
  takePages?: boolean;
  force?: boolean;
  dryRun?: boolean;
}

export interface InitReport {
  repository: string;
  action: string;
  language: Language;
  dryRun: boolean;
  files: { path: string; outcome: Outcome }[];
  checklist: ChecklistItem[];
}

/** Sets up the repository around `cwd`. It asks nothing of GitHub, and every refusal comes before the first write. */
export async function init(cwd: string, options: InitOptions): Promise<InitReport> {
  const root = (await askGit(['rev-parse', '--show-toplevel'], { cwd })) ?? cwd;
  const setup = await readSetup(root, cwd, options);
  const [siteWorkflow] = deployingWorkflows(root);
  if (!setup.embed) await refuseToReplaceSite(root, siteWorkflow, options);
  const keepsAction = !options.action && !setup.actionVersion && setup.action === actionInUse(root);
  if (keepsAction) refuseOlderAction(root, setup);

  const place = (path: string, text: string, force = options.force): InitReport['files'][number] => ({
    path,
    outcome: placeFile(root, [path, text], { force, dryRun: options.dryRun }),
  });
  const choices = { language: options.language || undefined, catalog: setup.catalogPath ?? undefined };
  // Never replaced: it may hold curators and takedowns.
  const config = existsSync(join(root, setup.configPath))
    ? { path: setup.configPath, outcome: 'own' as const }
    : place(setup.configPath, configFile({ ...choices, siteUrl: setup.siteUrl }));
  const form = place(formPath(setup.config), discussionForm(setup, setup.language));
  const workflows = placeWorkflows(root, setup, readMemory(root)?.workflows ?? {}, options);
  const memory = place(MEMORY_PATH, memoryText({ flags: setup.flags, workflows: workflows.checksums }), true);
  const files = [config, form, ...workflows.files, memory];
  const pathsOf = (wanted: Outcome): string[] =>
    workflows.files.flatMap(({ path, outcome }) => (outcome === wanted ? path : []));
  return {
    repository: setup.repository.name,
    action: setup.action,
    language: setup.language,
    dryRun: options.dryRun ?? false,
    files,
    checklist: checklist(setup, {
      siteWorkflow,
      stale: pathsOf('kept'),
      unneeded: workflows.unneeded,
      mayLag: keepsAction && pathsOf('replaced').length > 0,
    }),
  };
}

async function refuseToReplaceSite(
  root: string,
  workflow: string | undefined,
  options: InitOptions,
): Promise<void> {
  const hasPages = /mode: build/.test(textAt(root, `${WORKFLOWS}/${MARKET_WORKFLOW}`) ?? '');
  const sign = workflow ?? (options.takePages || hasPages ? undefined : await signOfBranchSite(root));
  if (!sign) return;
  const otherwise = workflow ? '' : ' If no site is served, pass --take-pages.';
  throw new ForgeError(
    `Nothing was written: ${sign} shows that this repository has a Pages site, and it can have only one. ` +
      `To put the market in a folder of that site, run again with --embed PATH, such as --embed market.${otherwise}`,
  );
}

/** Beside the first release's workflows, the Action is likely that release's, which has no mode `deploy`. */
function refuseOlderAction(root: string, { action }: Setup): void {
  const isFirstRelease = !textAt(root, `${WORKFLOWS}/${TRIAGE_WORKFLOW}`)?.includes('workflow_call');
  if (!isFirstRelease || readMemory(root)) return;
  throw new ForgeError(
    `Nothing was written: the workflows use ${action}, which may be too old for the new ones. ` +
      'Run init once with --action OWNER/REPO@COMMIT, for a commit that holds this version of the Forge. If the present ref does, pass that.',
  );
}
