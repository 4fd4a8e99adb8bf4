import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, relative } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { doctor } from '../../../../app/init/doctor/doctor.ts';
import { init } from '../../../../app/init/init.ts';
import { STAMP_PATH } from '../../../../contract/published/stamp.ts';
import { startGitHub } from '../../../../fixtures/github/index.ts';
import { action, cloneOfWidgets } from '../helpers.ts';

export const WORKFLOWS = '.github/workflows';

/** A site on loopback that serves `files`, and keeps the headers that it was sent. */
async function startSite() {
  const site = { files: {}, headers: [], url: '', status: 404 };
  const server = createServer((request, response) => {
    site.headers.push(request.headers);
    const file = site.files[new URL(request.url, site.url).pathname.slice(1)];
    response.writeHead(file ? 200 : site.status).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  site.url = `http://127.0.0.1:${server.address().port}/`;
  return site;
}

export const filesOf = (dir) =>
  Object.fromEntries(
    readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((file) => !file.includes('/.git/'))
      .map((file) => [relative(dir, file), readFileSync(file, 'utf8')]),
  );

const siteWorkflow = (checklist) => {
  const [trigger, steps, outputs, deploy] = [
    'repository_dispatch:',
    'mode: build',
    'outputs:',
    'mode: deploy',
  ].map((part) => checklist.find(({ snippet }) => snippet?.includes(part)).snippet);
  const indent = (text, spaces) => text.replace(/^/gm, ' '.repeat(spaces));
  return `on:\n${indent(trigger, 2)}\nconcurrency: pages\njobs:\n  build:\n${indent(outputs, 4)}\n    steps:\n${indent(steps, 6)}\n${indent(deploy, 2)}\n`;
};

/** A repository that has followed `init`'s checklist to its end, with an admin's token. */
export async function healthyMarket(flags = {}, options = {}) {
  const [github, site] = await Promise.all([startGitHub({ viewer: 'mara', ...options }), startSite()]);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await github.close();
  });
  for (const [name, value] of Object.entries({ ...github.env, GH_TOKEN: '' })) vi.stubEnv(name, value);
  const { repo } = github;
  const dir = cloneOfWidgets({ [flags.config ?? '.github/skill-market.yml']: `site:\n  url: ${site.url}\n` });
  const { checklist } = await init(dir, { action, ...flags });
  const files = {
    ...filesOf(dir),
    ...(flags.embed && { [`${WORKFLOWS}/site.yml`]: siteWorkflow(checklist) }),
  };
  repo.code.push(files);
  for (const path of Object.keys(files)) repo.admin.run(path.split('/').at(-1));
  repo.open({ title: 'Stock check' });
  const state = repo.code.push({ 'store.json': '{"format":2}' }, 'skill-market');
  repo.code.push({}, 'skill-market-skills');
  repo.admin.rulesets.push({
    id: 1,
    branches: ['skill-market', 'skill-market-skills'],
    rules: ['deletion', 'non_fast_forward'],
  });
  const folder = flags.embed ? `${flags.embed}/` : '';
  const deploy = (commit) => {
    repo.pages = { html_url: site.url, build_type: 'workflow', public: true };
    site.files[`${folder}marketIndex.json`] = '{}';
    const stamp = {
      build: 'b',
      builtAt: new Date().toISOString(),
      attempt: 1,
      state: commit,
      source: repo.code.headSha,
    };
    site.files[folder + STAMP_PATH] = JSON.stringify(stamp);
  };
  if (repo.visibility === 'public' || flags.publishPrivate) deploy(state);

  const examine = async (extra = {}, cwd = dir) => (await doctor(cwd, extra)).findings;
  /** Every finding that is no pass, which must be as `expected` says, in order. */
  const expectOnly = async (...expected) =>
    expect((await examine()).filter(({ status }) => status !== 'ok')).toMatchObject(expected);
  return { github, repo, site, dir, files, deploy, examine, expectOnly };
}

export const found = (check, status, text, url?) => ({
  check,
  status,
  text: expect.stringContaining(text),
  ...(url && { url }),
});
