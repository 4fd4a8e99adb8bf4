import { onTestFinished } from 'vitest';
import { startGitHub } from '../../../fixtures/github/index.ts';
import { checkoutWithOrigin, git } from '../../support/git.ts';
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
  discussion: {
    number,
    title: data.title,
    body: data.body,
    category: { name: data.category.name, node_id: data.category.id },
  },
  changes,
});

export const commentEvent = (thread, { id, body }) => ({
  ...eventFor(thread),
  action: 'created',
  comment: { node_id: id, body },
});

/** A repository on the GitHub double, checked out from a local origin. `run` is one job with the Action. */
export async function startRepository(actionPath) {
  const github = await startGitHub({ files: FILES });
  onTestFinished(() => github.close());
  const { dir, origin } = checkoutWithOrigin(FILES);
  const runWith =
    (path) =>
    (eventName, event, inputs = {}, env = {}) => {
      // The double's REST does not look into git repositories.
      const hasState = git(origin, 'branch', '--list', 'skill-market') !== '';
      github.repo.code.push(
        { 'store.json': hasState ? git(origin, 'show', 'skill-market:store.json') : null },
        'skill-market',
      );
      return runAction(path, {
        workspace: dir,
        eventName,
        event,
        inputs,
        env: { ...github.env, GITHUB_REPOSITORY: github.repo.name, ...env },
      });
    };
  return { github, dir, origin, run: runWith(actionPath), runWith };
}
