import { DEPLOY_SETTINGS, deploySteps, PAGES_ARTIFACT } from './market-workflow.ts';
import { PINNED } from './pins.ts';
import { SCHEDULE_WORKFLOW, type Setup } from './setup.ts';
import {
  checkoutStep,
  expression,
  forgeStep,
  IS_PUBLIC,
  job,
  jobBasics,
  lines,
  workflow,
} from './workflow-steps.ts';

export const checkWorkflow = (setup: Setup): string =>
  workflow({
    about:
      "Checks the Packs, the configuration and the catalogue that a pull request changes.\nIt only reads them, with a read-only token, so it is safe for a fork's pull request.",
    name: 'Skill market check',
    on: 'pull_request:',
    jobs: [
      job(
        'check',
        `${jobBasics(15, ['contents: read', 'pull-requests: read'])}
concurrency:
  group: skill-market-check-\${{ github.event.pull_request.number }}
  cancel-in-progress: true`,
        // The head rather than the merge, whose lines may differ from those that annotations point at.
        [checkoutStep('github.event.pull_request.head.sha'), forgeStep(setup, { mode: 'check' })],
      ),
    ],
  });

export const triageWorkflow = (setup: Setup): string =>
  workflow({
    about: "Lists what needs a maintainer, in the run's summary.",
    name: 'Skill market triage',
    on: `workflow_dispatch:\nworkflow_call: # every Monday, from ${SCHEDULE_WORKFLOW}`,
    jobs: [
      job('triage', jobBasics(15, ['contents: read']), [
        checkoutStep(),
        forgeStep(setup, { mode: 'triage' }),
      ]),
    ],
  });

/** The steps that end the job which builds the repository's own site. Its owner puts in the real output folder. */
export const embedSteps = (setup: Setup): string => `\
# actions/jekyll-build-pages leaves the folder to root.
- run: test -w _site || sudo chown -R "$(id -u)" _site
${forgeStep(
  setup,
  { mode: 'build', out: `_site/${setup.embed}`, 'site-url': setup.siteUrl },
  setup.publishPrivate ? undefined : IS_PUBLIC,
)}
- id: upload
  uses: ${PINNED.uploadPages}
  with:
    name: ${PAGES_ARTIFACT}
    path: _site
    include-hidden-files: true # for .well-known`;

/** For the whole workflow: on a job, it would deadlock with the same group in GitHub's starter workflows. */
export const EMBED_CONCURRENCY = 'concurrency: pages';

export const EMBED_OUTPUTS = `\
outputs:
  artifact: ${expression('steps.upload.outputs.artifact_id')}
  stamp: ${expression('steps.market.outputs.stamp')}`;

export const embedDeployJob = (setup: Setup): string =>
  job('deploy', lines('needs: build', DEPLOY_SETTINGS), deploySteps(setup, { 'site-url': setup.siteUrl }));
