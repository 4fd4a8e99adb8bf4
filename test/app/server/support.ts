import { createHmac, generateKeyPairSync, randomInt, randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import { onTestFinished, vi } from 'vitest';
import { loadPublication } from '../../../app/publish/load.ts';
import { gitStorage } from '../../../app/store/git.ts';
import { DEFAULT_CONFIG } from '../../../contract/settings/config.ts';
import { restRepository } from '../../../fixtures/github/rest/app-routes.ts';
import { startCli } from '../../support/cli.ts';
import { CATALOG } from '../../support/proposals.ts';

const EXAMPLES = createRequire(import.meta.url)('@octokit/webhooks-examples');
const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });

export const APP_ENV = {
  APP_ID: String(randomInt(1, 2 ** 31)),
  PRIVATE_KEY: privateKey.export({ type: 'pkcs1', format: 'pem' }),
  WEBHOOK_SECRET: randomUUID(),
  HOST: '127.0.0.1',
  PORT: '0',
};

export const MARKET_FILES = {
  '.github/skill-market.yml': 'catalog: skills/catalog.json\n',
  'skills/catalog.json': JSON.stringify(CATALOG),
};

export const until = (check) => vi.waitFor(check, { timeout: 150_000, interval: 25 });

/** One of GitHub's example deliveries, moved to a repository of the double. */
export function delivery(event, repository, changes = {}) {
  const [name, action] = event.split('.');
  const example = EXAMPLES.find((one) => one.name === name).examples.find((one) => one.action === action);
  const payload = { ...example, installation: { id: repository.installationId } };
  for (const [key, value] of Object.entries({ repository: restRepository(repository), ...changes })) {
    payload[key] = value.constructor === Object ? { ...example[key], ...value } : value;
  }
  return { id: randomUUID(), name, payload };
}

export const threadEvent = (thread, event = 'discussion_comment.created', changes = {}) =>
  delivery(event, thread.data.repository, { discussion: { number: thread.number }, ...changes });

/** `skill-market serve`, as a process of its own. */
export async function startApp(github, env = {}) {
  const { GITHUB_TOKEN: _, ...addresses } = github.env;
  const { child, output, done } = startCli(['serve'], { env: { ...addresses, ...APP_ENV, ...env } });
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return done;
  };
  onTestFinished(() => stop('SIGKILL'));
  const logs = () =>
    output.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const logged = (pattern) => logs().filter(({ msg }) => pattern.test(msg));
  const waitFor = (pattern, count = 1) =>
    until(
      () =>
        logged(pattern)[count - 1] ??
        Promise.reject(new Error(`No ${pattern} in:\n${output.stdout}${output.stderr}`)),
    );
  const url = `http://127.0.0.1:${(await waitFor(/^Listening/)).port}`;

  async function send({ id, name, payload }, secret = APP_ENV.WEBHOOK_SECRET) {
    const body = JSON.stringify(payload);
    const headers = {
      'content-type': 'application/json',
      'x-github-event': name,
      'x-github-delivery': id,
      'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
    };
    const response = await fetch(`${url}/api/github/webhooks`, { method: 'POST', headers, body });
    await response.text();
    return response.status;
  }
  return { url, output, logged, waitFor, send, stop };
}

export const stateOf = (github, repository = github.repo) =>
  gitStorage({ remote: github.gitDirectory(repository), branch: 'skill-market' });

export const skillsOf = async (github, repository = github.repo) =>
  (await loadPublication(stateOf(github, repository), { config: DEFAULT_CONFIG, catalog: CATALOG })).index
    .skills;

export const requestsFor = (github, operation) =>
  github.requests.filter((request) => request.operation === operation);
