import { posix } from 'node:path';
import { INSTALL_BRANCH } from '../../contract/store/layout.ts';
import { PINNED } from './pins.ts';
import { MARKET_WORKFLOW, SCHEDULE_WORKFLOW, type Setup, WORKFLOWS } from './setup.ts';
import {
  checkoutStep,
  expression,
  forgeStep,
  IS_PRIVATE,
  IS_PUBLIC,
  job,
  jobBasics,
  lines,
  scalar,
  workflow,
} from './workflow-steps.ts';

export const DISPATCH_TRIGGER = 'repository_dispatch:\n  types: [skill-market]';

const DISCUSSION_TRIGGERS = `\
discussion:
  types: [created, edited, deleted, transferred, category_changed]
discussion_comment:
  types: [created, edited, deleted]`;

const START_OVER_INPUT = `\
    start-over:
      description: Rebuild the records that the store has lost. Their skills must be accepted again.
      type: boolean
      default: false`;

const SITE_ONLY_INPUT = `\
    site-only:
      description: Build and deploy the site, and read no thread.
      type: boolean
      default: false`;

/** A second attempt keeps the artifacts of the first. */
export const PAGES_ARTIFACT = `github-pages-${expression('github.run_attempt')}`;

const STARTS_OVER = 'inputs.start-over == true';
const IS_INSIDER =
  'github.event.sender.id == github.event.discussion.user.id || contains(fromJSON(\'["OWNER","MEMBER","COLLABORATOR"]\'), github.event.comment.author_association)';
/** Runs that agree in all of these may stand in for one another. */
const SYNC_GROUP = [
  'github.event.discussion.number || github.event_name',
  'github.event.sender.id',
  `(${IS_INSIDER}) && github.event.comment.id`,
  `github.event.action == 'category_changed' || github.event.changes.title != null || ${STARTS_OVER}`,
];

const IS_EXPOSED = "needs.build.outputs.exposed == 'true'";
const TELL_OF_EXPOSURE = `\
- name: Tell the maintainers that the market was still public
  if: ${expression(`!cancelled() && ${IS_EXPOSED}`)}
  run: |
    echo "::error::The repository is private, but Pages still served its market. This run tried to deploy an empty site in its place. Unpublish the site under Settings, Pages."
    exit 1`;

const AFTER_SYNC = `\
needs: sync
# Also after a sync that failed: what it committed, or a takedown, must still be published.
if: ${expression("!cancelled() && needs.sync.outputs.build != 'false'")}`;

/** The most that any of its jobs needs. */
export const marketPermissions = ({ app, embed }: Setup): string[] => [
  'actions: write',
  'contents: write',
  ...(app ? [] : ['discussions: write']),
  ...(embed ? [] : ['pages: write', 'id-token: write']),
];

export function marketWorkflow(setup: Setup): string {
  const publishing = setup.embed ? [rebuildJob()] : [buildJob(setup), deployJob(setup), redeployJob(setup)];
  return workflow({
    about: setup.app
      ? 'Publishes the skill market when the Skill Market Forge app has news.'
      : 'Turns Discussions into the skill market. Its state is on the branch skill-market.',
    name: 'Skill market',
    on: lines(
      !setup.app && DISCUSSION_TRIGGERS,
      // An embedded market sends this event, and must not answer it too.
      !setup.embed && DISPATCH_TRIGGER,
      // The app watches the settings, and a build on the first push would come before its first sync.
      !setup.app && pushTrigger(setup),
      'workflow_dispatch:',
      !setup.app && lines('  inputs:', START_OVER_INPUT, !setup.embed && SITE_ONLY_INPUT),
      `workflow_call: # daily, from ${SCHEDULE_WORKFLOW}`,
    ),
    jobs: setup.app ? publishing : [syncJob(setup), ...publishing, catchUpJob()],
  });
}

export function pushTrigger({ defaultBranch, configPath, catalogPath, catalogIsFolder }: Setup): string {
  const catalog = catalogPath ? [posix.join(literal(catalogPath), catalogIsFolder ? '**' : '')] : [];
  const paths = [literal(configPath), ...catalog, `${WORKFLOWS}/${MARKET_WORKFLOW}`];
  return lines(
    'push:',
    `  branches:\n    - ${scalar(literal(defaultBranch))}`,
    '  paths:',
    ...paths.map((path) => `    - ${scalar(path)}`),
  );
}

/** As a filter pattern that matches only this text. */
const literal = (text: string): string => text.replace(/[*?+[\]]|^!/g, '\\$&');

function syncJob(setup: Setup): string {
  const settings = `\
${jobBasics(60, ['contents: write', 'discussions: write'])}
# A group keeps only its newest waiting run. So each person has their own in each thread, as has each comment
# of a maintainer or the author, an event that may take the thread out of the market, and starting over.
# Runs of different groups may race: the loser decides again.
concurrency:
  group: skill-market-sync-${SYNC_GROUP.map(expression).join('-')}
  cancel-in-progress: false
outputs:
  build: ${expression('steps.market.outputs.build')}
  catch-up: ${expression('steps.market.outputs.catch-up')}`;
  return job('sync', lines(!setup.embed && 'if: inputs.site-only != true', settings), [
    checkoutStep(),
    forgeStep(setup, {
      mode: 'sync',
      'install-branch': INSTALL_BRANCH,
      'start-over': expression(STARTS_OVER),
    }),
  ]);
}

function buildJob(setup: Setup): string {
  const either = (site: string, empty: string): string =>
    expression(setup.publishPrivate ? `steps.${site}` : `steps.${empty} || steps.${site}`);
  const settings = lines(
    !setup.app && AFTER_SYNC,
    jobBasics(30, ['contents: read', 'pages: read']),
    '# One at a time, each from the newest state, so that an older site never follows a newer one.',
    'concurrency:\n  group: skill-market-build\n  cancel-in-progress: false',
    'outputs:',
    `  artifact: ${either('upload.outputs.artifact_id', 'upload-empty.outputs.artifact_id')}`,
    `  stamp: ${either('market.outputs.stamp', 'unpublish.outputs.stamp')}`,
    !setup.publishPrivate && `  exposed: ${expression("steps.unpublish.outputs.path != ''")}`,
  );
  const ifPublic = !setup.publishPrivate && `  if: ${IS_PUBLIC}`;
  const site = `path: ${expression('steps.market.outputs.path')}\n    include-hidden-files: true # for .well-known`;
  const privateCopy = `\
# A Pages site is public even when its repository is not, so a private market is only an artifact.
- uses: ${PINNED.uploadArtifact}
  if: ${IS_PUBLIC.replace('==', '!=')}
  with:
    name: skill-market-site
    overwrite: true
    retention-days: 7
    ${site}`;
  return job('build', settings, [
    checkoutStep(),
    lines('- id: pages', ifPublic, `  uses: ${PINNED.configurePages}`),
    forgeStep(setup, { mode: 'build', 'site-url': expression('steps.pages.outputs.base_url') }),
    lines(
      '- id: upload',
      ifPublic,
      `  uses: ${PINNED.uploadPages}`,
      `  with:\n    name: ${PAGES_ARTIFACT}\n    ${site}`,
    ),
    ...(setup.publishPrivate ? [] : [privateCopy, emptySiteSteps(setup)]),
  ]);
}

const emptySiteSteps = (setup: Setup): string => `\
# A site that was deployed while the repository was public is emptied, even if the build failed.
${forgeStep(setup, { mode: 'unpublish' }, expression(`!cancelled() && ${IS_PRIVATE}`), 'unpublish')}
- id: upload-empty
  if: ${expression("!cancelled() && steps.unpublish.outputs.path != ''")}
  uses: ${PINNED.uploadPages}
  with:
    name: ${PAGES_ARTIFACT}
    path: ${expression('steps.unpublish.outputs.path')}`;

/** What a job needs to deploy the artifact of the job `build`. */
export const DEPLOY_SETTINGS = `\
${jobBasics(30, ['contents: write # for the new commit that names each deploy', 'pages: write', 'id-token: write'])}
environment:
  name: github-pages
  url: ${expression('steps.market.outputs.url')}`;

export const deploySteps = (setup: Setup, inputs: Record<string, string> = {}): string[] => [
  checkoutStep(),
  forgeStep(setup, {
    mode: 'deploy',
    artifact: expression('needs.build.outputs.artifact'),
    stamp: expression('needs.build.outputs.stamp'),
    ...inputs,
  }),
];

function deployJob(setup: Setup): string {
  const { publishPrivate } = setup;
  const isBuilt = "needs.build.result == 'success'";
  const settings = `\
needs: build
if: ${expression(`!cancelled() && ${publishPrivate ? isBuilt : `(${isBuilt} && ${IS_PUBLIC} || ${IS_EXPOSED})`}`)}
${DEPLOY_SETTINGS}
concurrency:
  group: pages
  cancel-in-progress: false
outputs:
  redeploy: ${expression('steps.market.outputs.redeploy')}`;
  return job('deploy', settings, [...deploySteps(setup), ...(publishPrivate ? [] : [TELL_OF_EXPOSURE])]);
}

/** Starts this workflow anew, if the job `after` has set the output of this job's name. */
function restartJob(name: string, after: string, about: string, fields = ''): string {
  const settings = lines(
    `needs: ${after}`,
    `if: ${expression(`!cancelled() && needs.${after}.outputs.${name} == 'true'`)}`,
    jobBasics(5, ['actions: write']),
  );
  const step = `\
- name: ${about}
  env:
    GH_TOKEN: ${expression('github.token')}
    BRANCH: ${expression('github.event.repository.default_branch')}
  run: gh api "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/${MARKET_WORKFLOW}/dispatches" --raw-field "ref=$BRANCH"${fields}`;
  return job(name, settings, [step]);
}

const redeployJob = ({ app }: Setup): string =>
  restartJob(
    'redeploy',
    'deploy',
    'Build and deploy again, as the site is not known to be up to date',
    app ? '' : " --raw-field 'inputs[site-only]=true'",
  );

const catchUpJob = (): string =>
  restartJob('catch-up', 'sync', 'Start a full run, as none has finished for two days');

/** A push made with a workflow's token starts no workflow. This event does. */
function rebuildJob(): string {
  const step = `\
- name: Ask the site's own workflow to build
  env:
    GH_TOKEN: ${expression('github.token')}
  run: gh api "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/dispatches" --field event_type=skill-market`;
  return job('rebuild', lines(AFTER_SYNC, jobBasics(5, ['contents: write'])), [step]);
}
