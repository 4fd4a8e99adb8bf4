// The set-up as the default branch has it. It is read from what the workflows do, so any release's will do.
import { posix } from 'node:path';
import { parseDocument } from 'yaml';
import { CONFIG_PATH } from '../../../contract/settings/config.ts';
import { INSTALL_BRANCH } from '../../../contract/store/layout.ts';
import { WORKFLOWS } from '../setup.ts';
import type { Reader, Rest } from './reader.ts';

const STATE_BRANCH = 'skill-market';
const OURS = /^skill-market(-[\w-]+)?\.ya?ml$/;

interface Step {
  id?: string;
  uses?: string;
  with?: Record<string, unknown>;
}

interface Job {
  if?: unknown;
  concurrency?: unknown;
  steps?: Step[];
}

interface Placed {
  workflow: Workflow;
  job: Job;
  step: Step;
}

export interface Workflow {
  file: string;
  concurrency: unknown;
  /** Null if it is no YAML, or has no jobs. */
  jobs: Job[] | null;
  /** By the event's name. */
  triggers: Record<string, unknown>;
}

export interface Installed {
  /** The market's own, and the one of the site that embeds it. */
  workflows: Workflow[];
  /** No workflow syncs, so the Probot app does. */
  app: boolean;
  isEmbedded: boolean;
  /** The workflow that builds the site. An embedded market has none until its step is pasted. */
  builder: Workflow | undefined;
  /** The address that an embedded market is built for. */
  embeddedAt: string | undefined;
  /** Where only a run can tell that address: the folder that it seems to end in, or ''. */
  embeddedIn: string;
  /** Our steps of these modes. */
  deploys: Placed[];
  verifies: Placed[];
  /** The workflow of a site that embeds the market may push to a branch, or deploy to another host. */
  deploysToPages: boolean;
  publishPrivate: boolean;
  configPath: string;
  stateBranch: string;
  /** Undefined if the workflows leave it to the store. */
  installBranch: string | false | undefined;
}

export async function readInstalled(github: Reader): Promise<Installed> {
  const listing = await github.contents<Rest['content-directory']>(WORKFLOWS);
  const files = Array.isArray(listing)
    ? listing.map(({ name }) => name).filter((name) => /\.ya?ml$/.test(name))
    : [];
  const read = (names: string[]): Promise<Workflow[]> =>
    Promise.all(
      names.map(async (file) => parseWorkflow(file, (await github.file(`${WORKFLOWS}/${file}`)) ?? '')),
    );

  const own = await read(files.filter((file) => OURS.test(file)));
  const isWhole = own.length > 0 && own.every(({ jobs }) => jobs);
  const sync = stepOf(own, 'sync');
  const ownBuild = stepOf(own, 'build');
  const isEmbedded = isWhole && !ownBuild;
  const others = isEmbedded ? await read(files.filter((file) => !OURS.test(file))) : [];
  const build = ownBuild ?? stepOf(others, 'build');
  const app = isWhole && !sync;
  const inputs = (sync ?? build ?? stepOf(own, 'triage'))?.step.with;
  const installBranch = app ? INSTALL_BRANCH : literal(inputs?.['install-branch']);
  return {
    workflows: isEmbedded && build ? [...own, build.workflow] : own,
    app,
    isEmbedded,
    builder: build?.workflow,
    embeddedAt: isEmbedded ? literal(build?.step.with?.['site-url']) : undefined,
    embeddedIn: isEmbedded ? folderOf(build?.step) : '',
    deploys: stepsOf([...own, ...others], 'deploy'),
    verifies: stepsOf([...own, ...others], 'verify'),
    deploysToPages:
      !isEmbedded ||
      /actions\/deploy-pages@|"mode":"deploy"/.test(JSON.stringify(build?.workflow.jobs ?? [])),
    publishPrivate: build !== undefined && !JSON.stringify(build.job).includes('repository.private'),
    configPath: literal(inputs?.config) ?? CONFIG_PATH,
    stateBranch: literal(inputs?.branch) ?? STATE_BRANCH,
    installBranch: installBranch === 'false' ? false : installBranch,
  };
}

function parseWorkflow(file: string, text: string): Workflow {
  const document = parseDocument(text);
  const { on, jobs, concurrency } = (document.errors.length === 0 && document.toJS()) || {};
  const events: unknown[] = [on ?? []].flat();
  const triggers = Object.assign(
    {},
    ...events.map((event) => (typeof event === 'string' ? { [event]: null } : event)),
  );
  return { file, concurrency, triggers, jobs: jobs ? Object.values(jobs) : null };
}

/** Another action may have an input `mode` too, so ours is also known by its id, its name or its file. */
function stepsOf(workflows: Workflow[], mode: string): Placed[] {
  return workflows.flatMap((workflow) =>
    (workflow.jobs ?? []).flatMap((job) => {
      const step = [job?.steps ?? []].flat().find((each) => {
        const isNamed = each?.id === 'market' || /skill-market/i.test(each?.uses ?? '');
        const given = each?.with?.mode;
        if (given === undefined) return isNamed && each.uses && mode === 'sync';
        return given === mode && (isNamed || OURS.test(workflow.file) || each.with?.['site-url']);
      });
      return step ? { workflow, job, step } : [];
    }),
  );
}

const stepOf = (workflows: Workflow[], mode: string): Placed | undefined => stepsOf(workflows, mode)[0];

/** What follows the expression in `site-url`, or else what follows the site's own folder in `out`. */
function folderOf(build: Step | undefined): string {
  const tail = /\}\}\/*([^}]*)$/.exec(String(build?.with?.['site-url']))?.[1];
  return (
    tail ||
    posix
      .normalize(literal(build?.with?.out) ?? '')
      .split('/')
      .slice(1)
      .join('/')
  );
}

/** An input's value, unless only a run can tell it. */
function literal(value: unknown): string | undefined {
  const text = String(value ?? '');
  return text === '' || text.includes('${{') ? undefined : text;
}
