// How two folders differ, file by file.
import { SKILL_FILE } from '../../../../contract/package.ts';
import type { SkillFile } from '../../../../contract/published/draft.schema.ts';
import { compareText } from '../../../../contract/text.ts';
import type { Parts } from '../document/parts.ts';
import { linesOf } from '../document/text.ts';
import { type FileText, textOfFile } from '../file-text.ts';
import { compareLines, type Line } from './lines.ts';

export interface Folder {
  files: SkillFile[];
  /** The author's part of SKILL.md. The Forge's own differs in every version. */
  document: Parts | null;
}

export interface FileChange {
  path: string;
  before?: SkillFile;
  after?: SkillFile;
  lines: Line[];
  /** Why no lines are shown, though the bytes differ. */
  absent?: Extract<FileText, { absent: string }>['absent'] | 'lineEnds';
}

function linesIn(
  file: SkillFile | undefined,
  { document }: Folder,
): string[] | Required<FileChange>['absent'] {
  if (!file || file.bytes === 0) return [];
  if (file.path === SKILL_FILE && document) {
    const { frontMatter, body } = document;
    return [...(frontMatter.length > 0 ? ['---', ...frontMatter, '---'] : []), ...linesOf(body)];
  }
  const found = textOfFile(file);
  return 'text' in found ? linesOf(found.text) : found.absent;
}

function changeOf(path: string, old: Folder, next: Folder): FileChange[] {
  const [before, after] = [old, next].map(({ files }) => files.find((file) => file.path === path));
  const change = { path, before, after, lines: [] };
  if (before?.sha256 === after?.sha256) return before?.executable === after?.executable ? [] : [change];
  const [from, to] = [linesIn(before, old), linesIn(after, next)];
  if (typeof to === 'string') return [{ ...change, absent: to }];
  // What replaces a file that cannot be shown must still be read.
  const lines = compareLines(typeof from === 'string' ? [] : from, to);
  if (typeof from === 'string') return [{ ...change, lines, ...(!after && { absent: from }) }];
  if (lines.length > 0 || !before || !after) return [{ ...change, lines }];
  return path === SKILL_FILE ? [] : [{ ...change, absent: 'lineEnds' }];
}

/** SKILL.md comes first. */
const inReadingOrder = (paths: Iterable<string>): string[] =>
  [...paths].sort((a, b) => Number(b === SKILL_FILE) - Number(a === SKILL_FILE) || compareText(a, b));

export const fileChanges = (before: Folder, after: Folder): FileChange[] =>
  inReadingOrder(new Set([...before.files, ...after.files].map(({ path }) => path))).flatMap((path) =>
    changeOf(path, before, after),
  );
