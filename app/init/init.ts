import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import type { Language } from '../../contract/terms.ts';
import { askGit } from '../store/git-process.ts';
import { type ChecklistItem, checklist } from './checklist.ts';
import { configFile } from './config-file.ts';
import { deployingWorkflows, signOfBranchSite } from './existing-site.ts';
import { discussionForm, formPath } from './form.ts';
import { marketWorkflow } from './market-workflow.ts';
import { checkWorkflow, triageWorkflow } from './other-workflows.ts';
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

const MARKET_PATH = `${WORKFLOWS}/${MARKET_WORKFLOW}`;
const WORKFLOW_FILES: {
  path: string;
  isNeeded: (setup: Setup) => boolean;
  text: (setup: Setup) => string;
}[] = [
  { path: MARKET_PATH, isNeeded: ({ app, embed }) => !(app && embed), text: marketWorkflow },
  { path: `${WORKFLOWS}/skill-market-check.yml`, isNeeded: ({ app }) => !app, text: checkWorkflow },
  { path: `${WORKFLOWS}/${TRIAGE_WORKFLOW}`, isNeeded: () => true, text: triageWorkflow },
];

/** Sets up the repository around `cwd`. It asks nothing of GitHub, and every refusal comes before the first write. */
export async function init(cwd: string, options: InitOptions): Promise<InitReport> {
  const root = (await askGit(['rev-parse', '--show-toplevel'], { cwd })) ?? cwd;
  const setup = await readSetup(root, cwd, options);
  const [siteWorkflow] = deployingWorkflows(root);
  if (!setup.embed) await refuseToReplaceSite(root, siteWorkflow, options);

  const catalog = setup.catalogPath ?? undefined;
  const place = (path: string, text: string): InitReport['files'][number] => ({
    path,
    outcome: placeFile(root, [path, text], options),
  });
  const files = [
    // Never replaced: it may hold curators and takedowns.
    existsSync(join(root, setup.configPath))
      ? { path: setup.configPath, outcome: 'own' as const }
      : place(setup.configPath, configFile({ language: options.language, catalog, siteUrl: setup.siteUrl })),
    place(formPath(setup.config), discussionForm(setup, setup.language)),
    ...WORKFLOW_FILES.filter(({ isNeeded }) => isNeeded(setup)).map(({ path, text }) =>
      place(path, text(setup)),
    ),
  ];
  const isStale = files.some(({ path, outcome }) => path === MARKET_PATH && outcome === 'kept');
  const unneeded = WORKFLOW_FILES.filter(
    ({ path, isNeeded }) => !isNeeded(setup) && existsSync(join(root, path)),
  );
  return {
    repository: setup.repository.name,
    action: setup.action,
    language: setup.language,
    dryRun: options.dryRun ?? false,
    files,
    checklist: checklist(setup, {
      siteWorkflow,
      stale: isStale ? [MARKET_PATH] : [],
      unneeded: unneeded.map(({ path }) => path),
    }),
  };
}

async function refuseToReplaceSite(
  root: string,
  workflow: string | undefined,
  options: InitOptions,
): Promise<void> {
  const sign = workflow ?? (options.takePages ? undefined : await signOfBranchSite(root));
  if (!sign) return;
  const otherwise = workflow ? '' : ' If no site is served, pass --take-pages.';
  throw new ForgeError(
    `Nothing was written: ${sign} shows that this repository has a Pages site, and it can have only one. ` +
      `To put the market in a folder of that site, run again with --embed PATH, such as --embed market.${otherwise}`,
  );
}
