import { PATHS } from '../../../../contract/published/publication.ts';
import { parseOrNull, toText } from '../../../../contract/text.ts';
import { READ_LIMITS } from '../../../lookup/origin.ts';
import { siteOrigin } from '../../../lookup/site.ts';
import { normaliseSiteUrl } from '../../../publish/build/site-url.ts';
import { type Finding, fix, note, ok, unchecked } from '../finding.ts';
import type { Rest } from '../reader.ts';
import type { Subject } from '../subject.ts';

/** Null if Pages is off. The repository says so to anyone, while the site's own 404 may be for want of access. */
export async function pagesOf({ github }: Subject): Promise<Rest['page'] | null> {
  return (await github.repository()).has_pages === false ? null : github.get('/pages', 'Pages');
}

/** A private repository's market is only an artifact, unless `init` was told otherwise. */
export async function isPublished(subject: Subject): Promise<boolean> {
  return !(await subject.github.repository()).private || (await subject.installed()).publishPrivate;
}

/** A file of the site, asked for as any visitor would: with no token. Empty if there is none. */
export async function readFromSite(site: string, path: string): Promise<string> {
  const file = await siteOrigin(normaliseSiteUrl(site), READ_LIMITS).read(path);
  return file ? toText(file.bytes) : '';
}

/** Some hosts answer every address with a page. */
export const servesMarket = async (site: string): Promise<boolean> =>
  parseOrNull(await readFromSite(site, PATHS.index)) !== null;

export async function checkPages(subject: Subject): Promise<Finding | Finding[]> {
  if (!(await isPublished(subject))) return checkUnpublished(subject);
  const source = await subject.attempt(subject.words.checks.pages, () => checkSource(subject));
  return [...source, ...(await publishedOnPurpose(subject))];
}

async function checkSource(subject: Subject): Promise<Finding> {
  const { words, home } = subject;
  const url = `${home}/settings/pages`;
  if (!(await subject.installed()).deploysToPages) return ok(words.pages.embedded);
  const pages = await pagesOf(subject);
  if (!pages) return fix(words.pages.off, url);
  return pages.build_type === 'workflow' ? ok(words.pages.fromActions) : fix(words.pages.fromBranch, url);
}

async function publishedOnPurpose(subject: Subject): Promise<Finding[]> {
  if (!(await subject.github.repository()).private) return [];
  const pages = await pagesOf(subject).catch(() => undefined);
  const isGuarded = pages?.public === false && (await subject.installed()).deploysToPages;
  return isGuarded ? [] : [note(subject.words.pages.onPurpose)];
}

/** Looks wherever the market may have been left. One place that cannot be seen hides no other. */
export async function checkUnpublished(subject: Subject): Promise<Finding> {
  const { words, home } = subject;
  const { isEmbedded, embeddedAt, embeddedIn, deploysToPages } = await subject.installed();
  const failures: unknown[] = [];
  const keep = (error: unknown): undefined => void failures.push(error);
  const pages = await pagesOf(subject).catch(keep);
  const configured = embeddedAt ? undefined : (await subject.config().catch(keep))?.site.url;

  // Either address may be that of the site around the market.
  const roots = [configured, pages?.html_url].flatMap((url) => (url ? normaliseSiteUrl(url) : []));
  const places = embeddedAt ? [embeddedAt] : roots.flatMap((root) => [root + embeddedIn, root]);
  const guarded = pages?.public === false && pages.html_url;
  for (const site of new Set(places.map(normaliseSiteUrl))) {
    if (guarded && site.startsWith(guarded)) continue;
    if (!(await servesMarket(site).catch(keep))) continue;
    return isEmbedded
      ? fix(words.pages.exposedInSite(site), `${home}/actions`)
      : fix(words.pages.exposed(site), `${home}/settings/pages`);
  }
  if (failures.length > 0) throw failures[0];
  const isKnown = !isEmbedded || embeddedAt || configured || (deploysToPages && pages && embeddedIn);
  return isKnown
    ? ok(words.pages.notNeeded)
    : unchecked([words.pages.whetherExposed, words.site.needsAddress]);
}
