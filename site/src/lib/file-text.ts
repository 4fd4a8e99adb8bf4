import { SKILL_FILE, skillFileOf } from '../../../contract/package.ts';
import type { SkillFile } from '../../../contract/published/draft.schema.ts';
import { readableText } from '../../../market/folder/inspect.ts';
import { readContent } from '../data/published.ts';
import { MAX_SHOWN_BYTES } from './limits.ts';

export type FileText = { text: string } | { absent: 'notKept' | 'binary' | 'tooLarge' };

export function textOfFile({ path, sha256, bytes: size }: SkillFile): FileText {
  const bytes = readContent(sha256);
  if (!bytes) return { absent: 'notKept' };
  const text = readableText({ path, bytes });
  if (text === null) return { absent: 'binary' };
  return size > MAX_SHOWN_BYTES && path !== SKILL_FILE ? { absent: 'tooLarge' } : { text };
}

/** The text of a folder's SKILL.md. Null for a version that has only its fields, or a withheld draft. */
export function documentOf({ files }: { files?: SkillFile[] }): string | null {
  const file = skillFileOf(files);
  const found = file && textOfFile(file);
  return found && 'text' in found ? found.text : null;
}
