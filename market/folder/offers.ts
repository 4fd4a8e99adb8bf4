// The uploads and links in a post that could be a package.

import type { StoredPackage } from '../../contract/store/package.schema.ts';
import { cleanText } from '../../contract/text.ts';
import { fenceOf, headingOf } from '../text/markdown/lines.ts';
import { addressesIn, attachmentsIn, isAttachment, isNamedAsPack } from './packs/attachments.ts';
import { layoutOf } from './packs/layout.ts';

export interface Offer extends Pick<StoredPackage, 'form' | 'url'> {
  /** Its label or its name calls it a skill, so it is refused with a reason if it is none. */
  named: boolean;
}

const LABEL = /^[^\p{L}>]*(?:skill[ -]?files?|스킬 ?파일)(?:[^\p{L}]*$|[*_]*\s*[:：])/iu;

export const isZipAddress = (url: string): boolean => /\.zip$/i.test(new URL(url).pathname);

/** In the order of the post. */
export function offersIn(text: string, serverUrl: string): Offer[] {
  if (!/https?:\/\//i.test(text)) return [];
  const lines = cleanText(text)
    .replace(/`(https?:\/\/[^\s`]+)`/gi, '$1')
    .split('\n');
  const { prose } = layoutOf(lines);
  const offers: Offer[] = [];
  let isLabelled = false;
  let isPasted = false;
  for (const [at, line] of prose.entries()) {
    // A pasted SKILL.md has labels and links of its own.
    isPasted ||= line.trim() === '---' && /^(?:name|description) ?:/i.test(lines[at + 1] ?? '');
    if (LABEL.test(line)) isLabelled = true;
    else if (headingOf(line) || fenceOf(lines[at] ?? '') || /^\*\*[^*]+\*\*:?\s*$/.test(line))
      isLabelled = false;
    isLabelled &&= !isPasted;
    for (const upload of attachmentsIn(line, serverUrl)) {
      if (isNamedAsPack(upload) || !/\.(?:zip|md)$/i.test(new URL(upload.url).pathname)) continue;
      offers.push({
        form: 'uploaded',
        url: upload.url,
        named: isLabelled || /^skill(?:\W+\d+\W*)?\.md$/i.test(upload.fileName),
      });
    }
    if (!isLabelled) continue;
    const [url] = addressesIn(line).flatMap(({ url }) =>
      URL.canParse(url) && !isAttachment(url, serverUrl) && !url.includes('/user-attachments/') ? url : [],
    );
    if (url && !offers.some(({ named }) => named)) offers.push({ form: 'linked', url, named: true });
  }
  return offers;
}
