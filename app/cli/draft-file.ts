import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ForgeError, messageOf } from '../../contract/error.ts';
import type { Settings } from '../../contract/settings.ts';
import { checkPacks } from '../../market/draft/pasted-packs.ts';
import { type Preview, type Proposal, previewDraft } from '../../market/draft/preview.ts';
import { MAX_CHARACTERS } from '../../market/markdown/limits.ts';
import { redact } from '../../market/screening/index.ts';
import { scanSecrets } from '../secrets.ts';
import { withinTime } from '../within-time.ts';

/** Room for the longest post in any script, even with its Hangul decomposed. */
export const MAX_FILE_BYTES = 16 * MAX_CHARACTERS;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  EISDIR: 'it is a folder. Name one Markdown file in it.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8.',
};

async function readProposal(file: string): Promise<string> {
  try {
    const bytes = await buffer(
      file === '-' ? process.stdin : createReadStream(file, { end: MAX_FILE_BYTES }),
    );
    if (bytes.length <= MAX_FILE_BYTES) return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new ForgeError(`Cannot read ${file}: ${reason}`);
  }
  throw new ForgeError(`${file} is too large: a post has at most ${MAX_CHARACTERS} characters. Shorten it.`);
}

const withoutSecrets = async (text: string): Promise<string> => redact(text, await scanSecrets(text));

/** Reads a file as `sync` reads an opening post, except that uploads are not fetched. */
export async function previewFile(
  file: string,
  names: Omit<Proposal, 'text'>,
  settings: Settings,
): Promise<Preview> {
  const text = await withoutSecrets(await readProposal(file));
  return previewDraft({ ...names, title: await withoutSecrets(names.title), text }, settings, {
    withinTime,
    checkPacks,
  });
}
