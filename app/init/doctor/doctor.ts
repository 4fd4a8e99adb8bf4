import { UsageError } from '../../../contract/error.ts';
import { type Language, languageOrEnglish } from '../../../contract/terms.ts';
import { foldName } from '../../../contract/text.ts';
import { loadSettings } from '../../settings/load.ts';
import { githubEnvironment } from '../../sources/github/environment.ts';
import { askGit } from '../../store/git-process.ts';
import { findRepository, GITHUB, remoteOf } from '../repository.ts';
import { checkBranches } from './checks/branches.ts';
import { checkCategory, checkDiscussions, checkForm } from './checks/discussions.ts';
import { checkLastRuns } from './checks/last-run.ts';
import { checkOutdated } from './checks/outdated.ts';
import { checkPages } from './checks/pages.ts';
import { checkConfig, checkRepository } from './checks/repository.ts';
import { checkSite } from './checks/site.ts';
import { checkWorkflows } from './checks/workflows.ts';
import type { Finding, Status } from './finding.ts';
import { type Given, Subject } from './subject.ts';

export interface DoctorOptions {
  repo?: string;
  config?: string;
  catalog?: string;
  language?: Language;
}

/** In the order of `init`'s checklist. */
const CHECKS = {
  repository: checkRepository,
  config: checkConfig,
  discussions: checkDiscussions,
  category: checkCategory,
  form: checkForm,
  pages: checkPages,
  workflows: checkWorkflows,
  outdated: checkOutdated,
  branches: checkBranches,
  runs: checkLastRuns,
  site: checkSite,
} satisfies Record<string, (subject: Subject) => Promise<Finding | Finding[]>>;

type CheckName = keyof typeof CHECKS;

export interface DoctorReport {
  repository: string;
  language: Language;
  counts: Record<Status, number>;
  findings: ({ check: CheckName } & Finding)[];
}

/** Examines the set-up on GitHub of the repository around `cwd`, or of `repo`. It changes nothing. */
export async function doctor(cwd: string, options: DoctorOptions): Promise<DoctorReport> {
  const subject = new Subject(await readGiven(cwd, options));
  const results = (Object.keys(CHECKS) as CheckName[]).map(async (check) => {
    const found = await subject.attempt(subject.words.checks[check], () => CHECKS[check](subject));
    return found.map((finding) => ({ check, ...finding }));
  });
  const findings = (await Promise.all(results)).flat();
  const counts = { ok: 0, fix: 0, note: 0, unchecked: 0 };
  for (const { status } of findings) counts[status]++;
  return { repository: subject.given.name, language: subject.given.language, counts, findings };
}

async function readGiven(cwd: string, { repo, config, catalog, language }: DoctorOptions): Promise<Given> {
  const root = (await askGit(['rev-parse', '--show-toplevel'], { cwd })) ?? cwd;
  const { name, serverUrl } = await findRepository(root, repo);
  const environment = githubEnvironment(process.env);
  // A remote may be on any host, so it never chooses where the token goes.
  if (!repo && serverUrl !== GITHUB && environment.serverUrl === GITHUB) {
    throw new UsageError(
      `The git remote is on ${serverUrl}. If that is your GitHub, set GITHUB_SERVER_URL to it. For github.com, give --repo OWNER/NAME.`,
    );
  }
  const isClone = foldName((await remoteOf(root))?.name ?? '') === foldName(name);
  // Settings that were named must load. The clone's own only choose the language here.
  const local = await loadSettings({ root, config, catalog }).catch((error) => {
    if (config || catalog) throw error;
  });
  return {
    name,
    environment,
    language: language ?? languageOrEnglish(((isClone || config) && local?.config.language) || 'en'),
    config: config ? local?.config : undefined,
    clone: isClone ? { cwd, root, flags: { repo, config, catalog } } : undefined,
  };
}
