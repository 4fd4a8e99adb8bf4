import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { branchesOf } from './repository.ts';
import { MARKET_WORKFLOW, SCHEDULE_WORKFLOW, WORKFLOWS } from './setup.ts';

const DEPLOYS =
  /deploy-pages|upload-pages-artifact|gh-pages|github-pages|gh-deploy|mike deploy|\bpages: *['"]?write/i;
/** A site that Pages builds from a branch has no workflow, but usually one of these. */
const SITE_FILES = ['CNAME', '_config.yml', '.nojekyll'].flatMap((name) => [name, `docs/${name}`]);

/** The other workflows that publish to Pages. */
export function deployingWorkflows(root: string): string[] {
  const folder = join(root, WORKFLOWS);
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => /\.ya?ml$/i.test(name) && ![MARKET_WORKFLOW, SCHEDULE_WORKFLOW].includes(name))
    .filter((name) => DEPLOYS.test(readFileSync(join(folder, name), 'utf8').replace(/(^|\s)#.*/g, '')))
    .map((name) => `${WORKFLOWS}/${name}`);
}

/** What suggests a site that is served from a branch. It may be a leftover. */
export async function signOfBranchSite(root: string): Promise<string | undefined> {
  if ((await branchesOf(root)).includes('gh-pages')) return 'the branch gh-pages';
  return SITE_FILES.find((path) => existsSync(join(root, path)));
}
