// Which entries of an archive, a tree or a folder are a package's files. Judged by names and sizes, before any is read.
import {
  MAX_DOCUMENT_BYTES,
  MAX_LISTED_ENTRIES,
  MAX_PACKAGE_BYTES,
  MAX_PACKAGE_FILES,
  MAX_PATH_BYTES,
  MAX_PATH_DEPTH,
  type PackageProblem,
  type PackageProblemCode,
  refused,
  SKILL_FILE,
} from '../../contract/package.ts';
import { compareText, shorten, toBytes } from '../../contract/text.ts';

export interface Listed {
  path: string;
  kind: 'file' | 'folder' | 'link' | 'submodule';
  size: number;
}

type Refusal = { problem: PackageProblem };

const SKILL_PATH = /(?:^|[/\\])skill\.md$/iu;
const LITTER_FOLDER = /(?:^|[/\\])(?:__MACOSX|\.git)(?:[/\\]|$)/i;
const LITTER_FILE = /^(?:\._|(?:\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
const LEAVES_FOLDER = /^[/\\]|^[a-z]:|(?:^|[/\\])\.\.(?:[/\\]|$)/i;
/** U+FFFD stands where a name was not UTF-8. */
const BAD_CHARACTER = /[<>:"|?*\uFFFD\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
/** Windows' devices, with any extension, and other spellings of `.git`. */
const RESERVED_NAME =
  /^(?:(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)|(?:git~\d+|\.git)$)/;
/** No language needs so many in a row, and composing them takes quadratic time. */
const PILED_MARKS = /(?<!\p{M})\p{M}{31}/u;

const lastName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

/** What an archiver, a file manager or git left in the folder. */
export const isPassedOver = ({ path, kind }: Listed): boolean =>
  LITTER_FOLDER.test(path) || (kind !== 'folder' && LITTER_FILE.test(lastName(path)));

/** What is passed over, each folder of it named once. */
export function litterIn(entries: readonly Listed[]): string[] {
  const paths = entries.filter(isPassedOver).map(({ path }) => {
    const folder = LITTER_FOLDER.exec(path);
    return cleanPath(folder ? path.slice(0, folder.index + folder[0].length) : path);
  });
  return [...new Set(paths)].sort(compareText);
}

export const isSkillFile = (entry: Listed): boolean =>
  entry.kind !== 'folder' && SKILL_PATH.test(entry.path) && !isPassedOver(entry);

/** The files under their clean paths, in order, or the first problem. */
export function chooseFiles<Entry extends Listed>(entries: readonly Entry[]): { chosen: Entry[] } | Refusal {
  if (!entries.some(isSkillFile)) return refused('no-skill-file');
  if (entries.length > MAX_LISTED_ENTRIES) return refused('too-many-files');
  const leaving = entries.find(({ path }) => LEAVES_FOLDER.test(path));
  if (leaving) return blame('path-leaves-folder', leaving);

  const clean = entries.map((entry) => ({ ...entry, path: cleanPath(entry.path) }));
  const found = insideSkillFolder(clean.filter((entry) => !isPassedOver(entry)));
  if ('problem' in found) return found;
  const inside = found.inside.sort((a, b) => compareText(a.path, b.path));
  const chosen = inside.filter(({ kind }) => kind !== 'folder');
  return overLimit(chosen) ?? badEntry(inside) ?? collision(inside) ?? { chosen };
}

/** A name in an archive may be 64 kB long. */
const blame = (code: PackageProblemCode, { path }: Listed): Refusal =>
  refused(code, shorten(path, 2 * MAX_PATH_BYTES));

function cleanPath(path: string): string {
  const names = path.split(/[/\\]/).filter((name) => name !== '' && name !== '.');
  return PILED_MARKS.test(path) ? names.join('/') : names.join('/').normalize('NFC');
}

const depthOf = ({ path }: Listed): number => path.split('/').length;

/** Takes off the top folder, if SKILL.md is in one. Its name is not installed, so it may be anything. */
function insideSkillFolder<Entry extends Listed>(entries: Entry[]): { inside: Entry[] } | Refusal {
  const [first, second] = entries
    .filter(isSkillFile)
    .map((entry) => ({ entry, depth: depthOf(entry) }))
    .sort((a, b) => a.depth - b.depth || compareText(a.entry.path, b.entry.path));
  if (!first) return refused('no-skill-file');
  if (second) return blame('second-skill-file', second.entry);

  const top = first.entry.path.slice(0, first.entry.path.lastIndexOf('/') + 1);
  const hasFilesBeside = entries.some(({ path, kind }) => kind !== 'folder' && !path.startsWith(top));
  if (first.depth > 2 || hasFilesBeside) return blame('no-skill-file', first.entry);
  const inside = entries
    .filter(({ path, kind }) => path.startsWith(top) && (kind !== 'folder' || path !== ''))
    .map((entry) => ({ ...entry, path: entry === first.entry ? SKILL_FILE : entry.path.slice(top.length) }));
  return { inside };
}

function overLimit(files: Listed[]): Refusal | undefined {
  if (files.length > MAX_PACKAGE_FILES) return refused('too-many-files');
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_PACKAGE_BYTES) return refused('too-large');
  if (files.some(({ path, size }) => path === SKILL_FILE && size > MAX_DOCUMENT_BYTES)) {
    return refused('document-too-large', SKILL_FILE);
  }
}

function badEntry(entries: Listed[]): Refusal | undefined {
  for (const entry of entries) {
    const { path, kind } = entry;
    if (kind === 'link' || kind === 'submodule') return blame(kind, entry);
    if (toBytes(path).length > MAX_PATH_BYTES || depthOf(entry) > MAX_PATH_DEPTH) {
      return blame('path-too-long', entry);
    }
    if (!path.split('/').every(isPortable)) return blame('name-not-portable', entry);
  }
}

const isPortable = (name: string): boolean =>
  /[^. ]$/.test(name) &&
  !BAD_CHARACTER.test(name) &&
  !PILED_MARKS.test(name) &&
  !RESERVED_NAME.test(fold(name));

/** Through upper case, so that `ς` meets `σ` and `ß` meets `ss`, as on some file systems. */
const fold = (name: string): string =>
  name.normalize('NFD').toLowerCase().toUpperCase().toLowerCase().normalize('NFC');

/** Only a folder may be named twice, and only in one spelling. */
function collision(entries: Listed[]): Refusal | undefined {
  const seen = new Map<string, { path: string; isFolder: boolean }>();
  for (const entry of entries) {
    const names = entry.path.split('/');
    for (let depth = 1; depth <= names.length; depth++) {
      const path = names.slice(0, depth).join('/');
      const isFolder = depth < names.length || entry.kind === 'folder';
      const key = fold(path);
      const other = seen.get(key);
      if (other && !(isFolder && other.isFolder && other.path === path))
        return blame('name-collision', entry);
      seen.set(key, { path, isFolder });
    }
  }
}
