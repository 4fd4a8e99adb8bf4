// A set-up with no record of its `init`, as the first release left it. Its workflows tell what the flags were.
import { parse } from 'yaml';
import { ForgeError } from '../../contract/error.ts';
import { deployingWorkflows } from './existing-site.ts';
import { pushTrigger } from './market-workflow.ts';
import { checksumOf, type Flags, textAt } from './memory.ts';
import { CHECK_WORKFLOW, MARKET_WORKFLOW, type Setup, TRIAGE_WORKFLOW, WORKFLOWS } from './setup.ts';
import { indent, scalar } from './workflow-steps.ts';

interface Step {
  uses?: string;
  with?: Partial<Record<string, string>>;
}

/** Of the files in fixtures/first-release, without what differs between repositories. */
const PUBLISHING_PRIVATE = [
  '05ba2414f1b2d52096acc217717770622f3dd48a76b55f5b40ba8f73dd7aba22', // app-private.yml
  '904b13ed26718a9341628059b4d9b970f0cd72bbd155ba5094a50de8fd0b387f', // private.yml
];
const FIRST_RELEASE = [
  ...PUBLISHING_PRIVATE,
  'c8a0e5c360641423e18bbc7f36ddd88b043f67d7a974a79d9ac4661fb34c916e', // app.yml
  '4cd6356f224a9f60629122cd9d923a2185546e46e51e2cef1e2aa95d9dcbe1e5', // check.yml
  'f2052cd56d92d7da80a0a3afb193af4b04b9e045e7e7aa592eef3ad7de86e021', // embedded.yml
  'a8de3d100052ee20e75a241afa40e53a69d016b195d2df097bd8316c4b63833e', // pages.yml
  '7ff1160f530855f2c7fbfa9d136d4a4f41bac724e1dea12b65cfc3652825d844', // triage.yml
];

function firstReleaseChecksum(text: string, setup: Setup, action: string | undefined): string {
  const own = [
    indent(pushTrigger(setup), 2),
    ...Object.entries(setup.inputs).map(([name, value]) => indent(`${name}: ${scalar(value)}`, 10)),
  ];
  return checksumOf(
    own.reduce((rest, part) => rest.replaceAll(`${part}\n`, ''), text),
    action,
  );
}

export const isFirstRelease = (text: string, setup: Setup, action: string | undefined): boolean =>
  FIRST_RELEASE.includes(firstReleaseChecksum(text, setup, action));

/** It makes a private repository's drafts public, so a workflow that merely lacks the guards is no proof of it. */
function wasToldToPublishPrivate(text: string, action: string | undefined): boolean {
  const shared = text.replace(/^ {2}push:\n( {4}.*\n)+|^ {10}(config|catalog): .*\n/gm, '');
  return PUBLISHING_PRIVATE.includes(checksumOf(shared, action));
}

function stepsOf(root: string, path: string): Step[] {
  try {
    const jobs: Record<string, { steps?: Step[] }> = parse(textAt(root, path) ?? '').jobs;
    return Object.values(jobs).flatMap(({ steps = [] }) => steps);
  } catch {
    return [];
  }
}

const inMode = (steps: Step[], mode: string): Step | undefined =>
  steps.find((step) => step?.with?.mode === mode);

/** `embed` is true if the market is embedded, and no workflow says in which folder. */
export function flagsInUse(root: string): Omit<Flags, 'embed'> & { embed?: string | true } {
  const [market = [], check = [], triage = []] = [MARKET_WORKFLOW, CHECK_WORKFLOW, TRIAGE_WORKFLOW].map(
    (name) => stepsOf(root, `${WORKFLOWS}/${name}`),
  );
  const [sync, build] = [inMode(market, 'sync'), inMode(market, 'build')];
  const step = sync ?? build ?? inMode(triage, 'triage');
  if (!step) return {};
  const flags = { config: step.with?.config, catalog: step.with?.catalog };
  const text = textAt(root, `${WORKFLOWS}/${MARKET_WORKFLOW}`);
  const app = !sync && (build !== undefined || (text === undefined && check.length === 0));
  if (build)
    return { ...flags, app, publishPrivate: wasToldToPublishPrivate(text ?? '', String(build.uses)) };
  if (!sync && !app) return flags;
  const embedding = inMode(
    deployingWorkflows(root).flatMap((path) => stepsOf(root, path)),
    'build',
  );
  // No file that `init` wrote shows whether an embedded market had --publish-private.
  return { ...flags, app, embed: true, ...folderOf(embedding) };
}

/** The folder is what `out` and `site-url` both end in. */
function folderOf(step: Step | undefined): { embed?: string } {
  const names = String(step?.with?.out).split('/').filter(Boolean);
  const url = `${step?.with?.['site-url']}/`.replace(/\/+$/, '/');
  const embed = names
    .map((_, at) => names.slice(at).join('/'))
    .find((end) => url.endsWith(`/${encodeURI(end)}/`));
  return embed ? { embed } : {};
}

/** Failing that, `init` wrote the market's address into a new configuration. */
export function folderIn(siteUrl: string | null, pagesUrl: string): string {
  const path = siteUrl?.startsWith(pagesUrl) && siteUrl.slice(pagesUrl.length);
  if (path) return decodeURI(path);
  throw new ForgeError(
    'Nothing was written: the market is embedded, but nothing here says in which folder. Run init once with --embed PATH.',
  );
}
