import type { Setup } from './setup.ts';
import { checkoutStep, forgeStep, IS_PUBLIC, job, jobBasics, workflow } from './workflow-steps.ts';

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
    about: "Lists what needs a maintainer, every Monday, in the run's summary.",
    name: 'Skill market triage',
    on: "schedule:\n  - cron: '41 5 * * 1'\nworkflow_dispatch:",
    jobs: [
      job('triage', jobBasics(15, ['contents: read']), [
        checkoutStep(),
        forgeStep(setup, { mode: 'triage' }),
      ]),
    ],
  });

/** The step that the repository's own site workflow needs. Its owner puts in the real output folder. */
export const embedStep = (setup: Setup): string =>
  forgeStep(
    setup,
    { mode: 'build', out: `_site/${setup.embed}`, 'site-url': setup.siteUrl },
    setup.publishPrivate ? undefined : IS_PUBLIC,
  );
