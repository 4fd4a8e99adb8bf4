import { posix } from 'node:path';
import { MARKET_WORKFLOW, type Setup, WORKFLOWS } from './setup.ts';
import {
  checkoutStep,
  expression,
  forgeStep,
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

const AFTER_SYNC = `\
needs: sync
# Also after a sync that failed: what it committed, or a takedown, must still be published.
if: ${expression("!cancelled() && needs.sync.outputs.build != 'false'")}`;

export function marketWorkflow(setup: Setup): string {
  const publishing = setup.embed ? [rebuildJob()] : [buildJob(setup), deployJob(setup)];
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
      "schedule:\n  - cron: '23 3 * * *'",
      'workflow_dispatch:',
    ),
    jobs: setup.app ? publishing : [syncJob(setup), ...publishing],
  });
}

function pushTrigger({ defaultBranch, configPath, catalogPath, catalogIsFolder }: Setup): string {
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
  const thread = expression('github.event.discussion.number || github.event_name');
  const isMove = expression(
    "github.event.action == 'category_changed' || github.event.changes.title != null",
  );
  const settings = `\
${jobBasics(60, ['contents: write', 'discussions: write'])}
# A group keeps only its newest waiting run. So each thread has its own, as has an event that may take
# the thread out of the market. Runs of different groups may race: the loser decides again.
concurrency:
  group: skill-market-sync-${thread}-${isMove}
  cancel-in-progress: false
outputs:
  build: ${expression('steps.market.outputs.build')}`;
  return job('sync', settings, [checkoutStep(), forgeStep(setup, { mode: 'sync' })]);
}

function buildJob(setup: Setup): string {
  const settings = lines(
    !setup.app && AFTER_SYNC,
    jobBasics(30, ['contents: read', 'pages: read']),
    '# One at a time, each from the newest state, so that an older site never follows a newer one.',
    'concurrency:\n  group: skill-market-build\n  cancel-in-progress: false',
  );
  const ifPublic = !setup.publishPrivate && `  if: ${IS_PUBLIC}`;
  const site = `path: ${expression('steps.market.outputs.path')}\n    include-hidden-files: true # for .well-known`;
  const privateCopy = `\
# A Pages site is public even when its repository is not, so a private market is only an artifact.
- uses: actions/upload-artifact@v7
  if: ${IS_PUBLIC.replace('==', '!=')}
  with:
    name: skill-market-site
    retention-days: 7
    ${site}`;
  return job('build', settings, [
    checkoutStep(),
    lines('- id: pages', ifPublic, '  uses: actions/configure-pages@v6'),
    forgeStep(setup, { mode: 'build', 'site-url': expression('steps.pages.outputs.base_url') }),
    lines('- uses: actions/upload-pages-artifact@v5', ifPublic, `  with:\n    ${site}`),
    ...(setup.publishPrivate ? [] : [privateCopy]),
  ]);
}

function deployJob({ publishPrivate }: Setup): string {
  const conditions = [
    '!cancelled()',
    "needs.build.result == 'success'",
    ...(publishPrivate ? [] : [IS_PUBLIC]),
  ];
  const settings = `\
needs: build
if: ${expression(conditions.join(' && '))}
${jobBasics(15, ['pages: write', 'id-token: write'])}
concurrency:
  group: pages
  cancel-in-progress: false
environment:
  name: github-pages
  url: ${expression('steps.deploy.outputs.page_url')}`;
  return job('deploy', settings, ['- id: deploy\n  uses: actions/deploy-pages@v5']);
}

/** A push made with a workflow's token starts no workflow. This event does. */
function rebuildJob(): string {
  const step = `\
- name: Ask the site's own workflow to build
  env:
    GH_TOKEN: ${expression('github.token')}
  run: gh api "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/dispatches" --field event_type=skill-market`;
  return job('rebuild', lines(AFTER_SYNC, jobBasics(5, ['contents: write'])), [step]);
}
