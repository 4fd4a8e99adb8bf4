import { toBytes } from '../../contract/text.ts';
import { inspectPack } from '../folder/packs/index.ts';
import type { PreviewTools } from './preview.ts';

/** For `previewDraft`. Apart from it, so that a page loads the Pack rules only if it wants them. */
export const checkPacks: NonNullable<PreviewTools['checkPacks']> = (pasted, language) =>
  pasted.flatMap(
    ({ text, doubtfulLine }) =>
      inspectPack({ fileName: 'pasted.pack.md', url: null, content: toBytes(text), doubtfulLine }, language)
        ?.pack ?? [],
  );
