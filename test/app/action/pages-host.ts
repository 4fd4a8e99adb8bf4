import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/**
 * Pages as its users report it: a version that is no pushed commit gets 404, and one that was deployed before
 * succeeds and changes nothing, unless the run came from workflow_dispatch.
 */
export async function startPages(origin, runCommit) {
  const artifacts = [];
  const pages = {
    versions: [],
    folder: null,
    isPublic: true,
    repositoryIsPrivate: false,
    takesOnlyTheRunsCommit: false,
    failsOtherCommits: false,
    ignoresDeploys: false,
    status: 'succeed',
    /** How many more reads the cache answers with the site as it was. */
    cachedReads: 0,
    upload: (folder) => String(artifacts.push(folder)),
    read: (path, folder = pages.folder) =>
      folder && existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : null,
    env: (eventName) => ({
      GITHUB_API_URL: url,
      GITHUB_SHA: runCommit,
      ACTIONS_ID_TOKEN_REQUEST_URL: `${url}/identity?event=${eventName}`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'runner',
      SKILL_MARKET_RETRY_MS: '0',
    }),
  };
  let cached = null;
  const statusOf = (version) =>
    pages.failsOtherCommits && version !== runCommit ? 'deployment_failed' : pages.status;

  function deploy({ artifact_id, pages_build_version: version, oidc_token }) {
    const isCommit = spawnSync('git', ['cat-file', 'commit', version], { cwd: origin }).status === 0;
    if (!isCommit || (pages.takesOnlyTheRunsCommit && version !== runCommit)) return null;
    const isServed = !pages.versions.includes(version) || oidc_token === 'identity-of-workflow_dispatch';
    pages.versions.push(version);
    cached = pages.folder;
    if (isServed && statusOf(version) === 'succeed' && !pages.ignoresDeploys)
      pages.folder = artifacts[artifact_id - 1];
    return { id: version };
  }

  async function answer(request) {
    const { pathname, searchParams } = new URL(request.url, url);
    const path = pathname.replace('/repos/acme/widgets', '');
    if (path === '') return { private: pages.repositoryIsPrivate, default_branch: 'main' };
    if (path === '/identity') return { value: `identity-of-${searchParams.get('event')}` };
    if (path === '/pages') return { html_url: pages.url, public: pages.isPublic, build_type: 'workflow' };
    if (path === '/pages/deployments') return deploy(await json(request));
    if (path.startsWith('/pages/deployments/')) return { status: statusOf(path.split('/')[3]) };
    const folder = pages.cachedReads-- > 0 ? cached : pages.folder;
    return pages.isPublic ? JSON.parse(pages.read(path.replace('/site/', ''), folder)) : null;
  }

  const server = createServer(async (request, response) => {
    const body = await answer(request);
    response.writeHead(body ? 200 : 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify(body ?? { message: 'Not Found' }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(pages, { url: `${url}/site/` });
}
