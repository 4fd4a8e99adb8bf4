import { PATHS } from '../../../../contract/published/publication.ts';
import { parseOrNull, toText } from '../../../../contract/text.ts';
import { READ_LIMITS } from '../../../lookup/origin.ts';
import { siteOrigin } from '../../../lookup/site.ts';
import { normaliseSiteUrl } from '../../../publish/build/site-url.ts';
import { type Finding, fix, ok } from '../finding.ts';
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

export async function checkPages(subject: Subject): Promise<Finding> {
  const { words, home } = subject;
  const url = `${home}/settings/pages`;
  const { deploysToPages, embeddedAt } = await subject.installed();
  const pages = await pagesOf(subject);
  if (!(await isPublished(subject))) {
    const site = pages?.public !== false && pages?.html_url && (embeddedAt ?? pages.html_url);
    const isExposed = site && (await servesMarket(site));
    return isExposed ? fix(words.pages.exposed(site), url) : ok(words.pages.notNeeded);
  }
  if (!deploysToPages) return ok(words.pages.embedded);
  if (!pages) return fix(words.pages.off, url);
  return pages.build_type === 'workflow' ? ok(words.pages.fromActions) : fix(words.pages.fromBranch, url);
}
