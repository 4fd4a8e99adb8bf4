// GitHub's API for Pages.
import { getIDToken } from '@actions/core';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { NotFoundError } from '../sources/github/failures.ts';
import { restAccess } from './inputs.ts';
import { poll } from './live-site.ts';

export interface PagesSite {
  url: string;
  isPublic: boolean;
  isFromBranch: boolean;
}

/** As long as GitHub gives a deployment. */
const DEPLOY_MS = 600_000;
const FAILED = ['deployment_failed', 'deployment_content_failed', 'deployment_cancelled', 'deployment_lost'];
const FORBIDDEN = 'Give the job "pages: write" to deploy, or "pages: read" to look.';

/** Null if the repository has none. */
export async function pagesSite(): Promise<PagesSite | null> {
  const { client, owner, repo } = restAccess(FORBIDDEN);
  const pages = await client.request('GET /repos/{owner}/{repo}/pages', { owner, repo }).catch((error) => {
    if (error instanceof NotFoundError) return null;
    throw error;
  });
  if (!pages?.data.html_url) return null;
  return {
    url: pages.data.html_url.replace(/\/?$/, '/'),
    isPublic: pages.data.public !== false,
    isFromBranch: pages.data.build_type === 'legacy',
  };
}

/** Deploys an artifact under the name of a commit. Gives the deployment's id. */
export async function startDeployment(artifact: number, commit: string): Promise<string> {
  const { client, owner, repo } = restAccess(FORBIDDEN);
  const identity = await getIDToken().catch((error) => {
    throw new ForgeError(`Deploying needs the permission "id-token: write". ${messageOf(error)}`);
  });
  const { data } = await client.request('POST /repos/{owner}/{repo}/pages/deployments', {
    owner,
    repo,
    artifact_id: artifact,
    pages_build_version: commit,
    oidc_token: identity,
  });
  return String(data.id || commit);
}

export async function awaitDeployment(id: string): Promise<void> {
  const { client, owner, repo } = restAccess(FORBIDDEN);
  const path = '/repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}';
  const deployment = { owner, repo, pages_deployment_id: id };
  const status = await poll(DEPLOY_MS, async () => {
    // The deployment goes on, whatever becomes of one question about it.
    const answer = await client.request(`GET ${path}`, deployment).catch(() => null);
    return ['succeed', ...FAILED].find((end) => end === answer?.data.status);
  });
  if (status === 'succeed') return;
  // Left waiting, it would block the next one, or land after it.
  if (!status) await client.request(`POST ${path}/cancel`, deployment).catch(() => {});
  throw new ForgeError(`Pages did not deploy the site (${status ?? 'no end in ten minutes'}).`);
}
