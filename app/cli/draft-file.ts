import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { MAX_ARCHIVE_BYTES, SKILL_FILE, type Unpacked } from '../../contract/package.ts';
import type { Settings } from '../../contract/settings/settings.ts';
import { toBytes } from '../../contract/text.ts';
import { hasKey, splitFrontMatter } from '../../market/folder/front-matter.ts';
import { inspect, redacted, unusable } from '../../market/folder/inspect.ts';
import { findPackParts } from '../../market/folder/packs/find.ts';
import { MAX_CHARACTERS } from '../../market/text/markdown/limits.ts';
import { redact } from '../../market/text/screening/index.ts';
import { ANY_SERVER, type Preview, type Proposal, previewDraft } from '../../market/thread/preview.ts';
import { checkPacks } from '../../market/thread/preview-packs.ts';
import { scanSecrets } from '../host/secrets.ts';
import { withinTime } from '../host/within-time.ts';
import { readFolderOnDisk } from '../sources/packages/disk.ts';

/** Room for the longest post in any script, even with its Hangul decomposed. */
export const MAX_FILE_BYTES = 16 * MAX_CHARACTERS;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8.',
};

export interface FilePreview extends Preview {
  /** The bytes of a package's files, or of pasted Packs. */
  contents: Uint8Array[];
}

const isZip = (bytes: Buffer): boolean => bytes.toString('hex', 0, 4) === '504b0304';

/** A package, or the text of a post. */
async function readInput(path: string): Promise<Unpacked | string> {
  try {
    if (path !== '-' && (await stat(path)).isDirectory()) return await readFolderOnDisk(path);
    const bytes = await buffer(
      path === '-' ? process.stdin : createReadStream(path, { end: MAX_ARCHIVE_BYTES }),
    );
    if (isZip(bytes) || /\.zip$/i.test(path)) {
      const { unpackZip } = await import('../../market/folder/archive/zip.ts');
      return await unpackZip(bytes);
    }
    const text = bytes.length <= MAX_FILE_BYTES && new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // A SKILL.md is taken as an upload would be, with every byte.
    if (text && hasKey(splitFrontMatter(text)?.yaml ?? '', 'description')) {
      return { files: [{ path: SKILL_FILE, bytes, executable: false }] };
    }
    if (text !== false) return text;
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new ForgeError(`Cannot read ${path}: ${reason}`);
  }
  throw new ForgeError(`${path} is too large: a post has at most ${MAX_CHARACTERS} characters. Shorten it.`);
}

const withoutSecrets = async (text: string): Promise<string> => redact(text, await scanSecrets(text));

/** Reads a file or a folder as `sync` reads an opening post or its upload. Links in it are not followed. */
export async function previewFile(
  path: string,
  names: Pick<Proposal, 'title' | 'untitled'>,
  settings: Settings,
): Promise<FilePreview> {
  const input = await readInput(path);
  const title = await withoutSecrets(names.title);
  const preview = (proposal: Pick<Proposal, 'text' | 'package'>): Preview =>
    previewDraft({ ...names, title, ...proposal }, settings, { withinTime, checkPacks });
  if (typeof input === 'string') {
    const text = await withoutSecrets(input);
    const posted = preview({ text });
    const pasted = [...findPackParts(text, ANY_SERVER).pasted, ...posted.draft.folder.pastedFiles];
    return { ...posted, contents: pasted.map((file) => toBytes(file.text)) };
  }
  const files = 'files' in input ? await redacted(input.files, scanSecrets) : [];
  const contents = 'problem' in input ? unusable(input.problem) : inspect(files);
  return {
    ...preview({ text: '', package: { form: 'uploaded', url: '', meant: true, ...contents } }),
    contents: files.map(({ bytes }) => bytes),
  };
}
