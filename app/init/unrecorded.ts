// A set-up with no record of its `init`, as the first release left it. Its workflows tell what the flags were.
import { parse } from 'yaml';
import { ForgeError } from '../../contract/error.ts';
import { deployingWorkflows } from './existing-site.ts';
import { pushTrigger } from './market-workflow.ts';
import { checksumOf, type Flags, textAt } from './memory.ts';
import { CHECK_WORKFLOW, MARKET_WORKFLOW, type Setup, TRIAGE_WORKFLOW, WORKFLOWS } from './setup.ts';
import { indent, scalar } from './workflow-steps.ts';

interface Step {
  if?: unknown;
  with?: Partial<Record<string, string>>;
}

/** Of the files in fixtures/first-release, without what differs between repositories. */
const FIRST_RELEASE = [
  '0cce43d1d4bad40e25c772fce3ab23518b0b9e287866c6d6c1eea19522a8ee62', // app-private.yml
  '68304338d4e6709471e09800bc83e48ca76b98b4612255693703b674ab17fcba', // app.yml
  'ee45383904f37cee1a07720c58f9ea48e9b5d633d0b13083a5d21bf8ea2a72df', // check.yml
  '0878ca58ba63c57c1307d76909e7fac9e1e1aab39e90d73ec446d4258d81a7bc', // embedded.yml
  'eb0864577bfdc0efadb269b21852a1ec32179b27de449ff38cdc71171b93be91', // pages.yml
  'f2d28bce19cfc7f7ab0496dd257dff6f4b7dde22dcdf32fd3053ad840ce772c9', // private.yml
  '007a206f6a3af1e45ca3a0a0885320fb31f9e8a0b4d5cc8984159001e8153543', // triage.yml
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
  const hasNoMarket = textAt(root, `${WORKFLOWS}/${MARKET_WORKFLOW}`) === undefined;
  const app = !sync && (build !== undefined || (hasNoMarket && check.length === 0));
  if (build) return { ...flags, app, publishPrivate: market.every((each) => each?.if === undefined) };
  if (!sync && !app) return flags;
  const embedding = inMode(
    deployingWorkflows(root).flatMap((path) => stepsOf(root, path)),
    'build',
  );
  return {
    ...flags,
    app,
    embed: true,
    publishPrivate: embedding !== undefined && !embedding.if,
    ...folderOf(embedding),
  };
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
