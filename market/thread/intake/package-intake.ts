// Finds the package that a post uploads or links to.

import type { PackageFile } from '../../../contract/package.ts';
import type { StoredPackage } from '../../../contract/store/package.schema.ts';
import type { StoredPost } from '../../../contract/store/record.schema.ts';
import { toText } from '../../../contract/text.ts';
import { hasKey, isOfPage, splitFrontMatter } from '../../folder/front-matter.ts';
import { inspect, unusable } from '../../folder/inspect.ts';
import { isZipAddress, offersIn } from '../../folder/offers.ts';
import type { PackageFetcher } from './package-fetcher.ts';

/** Of one post's uploads, the last ones. Each costs a download. */
const MAX_OFFERS_A_POST = 5;

function looksLikeSkill({ bytes }: PackageFile, named: boolean): boolean {
  const yaml = splitFrontMatter(toText(bytes))?.yaml ?? '';
  return hasKey(yaml, 'description') && (named || !isOfPage(yaml));
}

/** The post's last package. Failing that, a zip that was passed over, so that the Forge can say why. */
export async function packageIn(
  { text, packs }: Pick<StoredPost, 'text' | 'packs'>,
  serverUrl: string,
  packages: Pick<PackageFetcher, 'fetch'>,
): Promise<StoredPackage | null> {
  const offers = offersIn(text, serverUrl).filter((offer) => !packs.some(({ url }) => url === offer.url));
  let passedOver: StoredPackage | null = null;
  for (const { form, url, named } of offers.slice(-MAX_OFFERS_A_POST).toReversed()) {
    const found = await packages.fetch({ form, url });
    const isMarkdown = form === 'uploaded' && !isZipAddress(url);
    if ('files' in found) {
      const isSkill = !isMarkdown || found.files.some((file) => looksLikeSkill(file, named));
      if (isSkill) return { form, url: found.url, meant: true, ...inspect(found.files) };
    }
    const contents = 'files' in found ? inspect(found.files) : unusable(found.problem);
    const lacksSkill =
      isMarkdown || (contents.problem?.code === 'no-skill-file' && contents.problem.path === null);
    if (!lacksSkill) return { form, url, meant: true, ...contents };
    // A reference file may stand beside the skill's own upload, under the same label.
    if (named ? !passedOver?.meant : !passedOver && !isMarkdown)
      passedOver = { form, url, meant: named, ...contents };
  }
  return passedOver;
}
