import { parseStamp, STAMP_PATH } from '../../../../contract/published/stamp.ts';
import { STORE_PATHS } from '../../../../contract/store/layout.ts';
import type { Manifest } from '../../../../contract/store/manifest.schema.ts';
import { parseOrNull } from '../../../../contract/text.ts';
import { type Finding, fix, ok, unchecked } from '../finding.ts';
import type { Rest } from '../reader.ts';
import type { Subject } from '../subject.ts';
import { checkUnpublished, isPublished, pagesOf, readFromSite, servesMarket } from './pages.ts';
import { workflowPage } from './workflows.ts';

/** A build, a deploy, and the ten minutes for which Pages caches a file. */
const DEPLOY_MS = 20 * 60_000;
/** The stamp is the site's word, and goes into an address of the API. */
const COMMIT = /^[0-9a-f]{40,64}$/;

export async function checkSite(subject: Subject): Promise<Finding> {
  const { github, words, home } = subject;
  const { stateBranch, builder, isEmbedded, embeddedAt } = await subject.installed();
  const cannot = (why: string, url?: string): Finding => unchecked([words.checks.site, why], url);
  const rebuild = builder ? workflowPage(home, builder.file) : `${home}/actions`;

  const state = await github.branch(stateBranch);
  if (!state) return fix(words.site.noStore(stateBranch), `${home}/actions`);
  if (!(await isPublished(subject))) {
    const isGone = (await checkUnpublished(subject)).status === 'ok';
    return isGone ? ok(words.site.notPublished) : cannot(words.site.mayBeLeft);
  }

  // Without access to Pages' settings, the configuration still tells the address.
  const pages = await pagesOf(subject).catch(() => undefined);
  if (pages === null && !isEmbedded) return cannot(words.site.needsPages);
  const site = (isEmbedded ? embeddedAt : pages?.html_url) ?? (await subject.config()).site.url;
  if (!site) return cannot(words.site.needsAddress);
  if (pages?.public === false) return cannot(words.site.isPrivate, site);

  const stamp = parseStamp(await readFromSite(site, STAMP_PATH));
  if (!stamp?.state) {
    if (await servesMarket(site)) return cannot(words.site.noStamp, rebuild);
    // The address may be wrong, or the site private. Only Pages' settings tell, so their failure is the finding.
    if (pages === undefined) await pagesOf(subject);
    return fix(words.site.noMarket(site), rebuild);
  }

  const source = await github.branch((await github.repository()).default_branch);
  const origins = [
    { built: stamp.state, now: state.commit, partOf: publishedState },
    ...(stamp.source && source ? [{ built: stamp.source, now: source.commit, partOf: configText }] : []),
  ];
  let doubt: Finding | undefined;
  for (const { built, now, partOf } of origins) {
    if (built === now.sha) continue;
    const isKnown = COMMIT.test(built) && (await github.find(`/git/commits/${built}`));
    if (!isKnown) doubt = cannot(words.site.lostOrigin, rebuild);
    else if ((await partOf(subject, built)) === (await partOf(subject, now.sha))) continue;
    else if (isRecent(now)) doubt = cannot(words.site.underWay, rebuild);
    else return fix(words.site.behind(site), rebuild);
  }
  return doubt ?? ok(words.site.current(site));
}

const isRecent = ({ commit }: Rest['commit']): boolean =>
  Date.now() - Date.parse(commit.committer?.date ?? '') < DEPLOY_MS;

/** A commit that only notes a run's progress starts no build, so it leaves no site behind. */
async function publishedState({ github }: Subject, commit: string): Promise<string> {
  const { tree } = await github.get<Rest['git-tree']>(`/git/trees/${commit}`, 'Contents');
  const manifest = parseOrNull(
    (await github.file(STORE_PATHS.manifest, commit)) ?? '',
  ) as Partial<Manifest> | null;
  const folders = tree.filter(({ type }) => type === 'tree').map(({ path, sha }) => [path, sha]);
  return JSON.stringify([folders, manifest?.held]);
}

/** It can take a skill down too. */
async function configText(subject: Subject, commit: string): Promise<string | null> {
  return subject.github.file((await subject.installed()).configPath, commit);
}
