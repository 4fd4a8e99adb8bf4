import { onTestFinished } from 'vitest';
import { startGitHub } from '../../../fixtures/github/index.ts';
import { checkoutWithOrigin } from '../../support/git.ts';
import { runAction } from '../../support/runner.ts';

export const catalogOf = (...ids) =>
  JSON.stringify(
    { skills: ids.map((id) => ({ id, title: id, purpose: 'Counts what is in a warehouse.' })) },
    null,
    2,
  );

const FILES = {
  '.github/skill-market.yml': 'catalog: skills/catalog.json\n',
  'skills/catalog.json': catalogOf('engines.stock', 'engines.orders'),
};

export const PROPOSAL = `Which products will run out within two weeks?

## Inputs
- warehouse name

## Data sources
- daily stock counts

## Execution plan
1. \`engines.stock\`: fetch the counts

## Output schema
- product: text

## Criteria
- List a product with fewer than 14 days of stock

## Forbidden
- Never guess a missing count

## Examples
- Input: north warehouse → Output: blue mugs`;

export const eventFor = ({ number, data }, changes = undefined) => ({
  discussion: { number, title: data.title, body: data.body, category: { name: data.category.name } },
  changes,
});

/** A repository on the GitHub double, checked out from a local origin. `run` is one job with the Action. */
export async function startRepository(actionPath) {
  const github = await startGitHub({ files: FILES });
  onTestFinished(() => github.close());
  const { dir, origin } = checkoutWithOrigin(FILES);
  const run = (eventName, event, inputs = {}, env = {}) =>
    runAction(actionPath, {
      workspace: dir,
      eventName,
      event,
      inputs,
      env: { ...github.env, GITHUB_REPOSITORY: github.repo.name, ...env },
    });
  return { github, dir, origin, run };
}
