// A SKILL.md pasted into a post, bare or in a fence, with the files that are pasted after it.

import { SKILL_FILE } from '../../contract/package.ts';
import type { Labels } from '../../contract/settings/config.ts';
import { isCourtesy } from '../draft/vocabulary.ts';
import { outsideFences } from '../text/markdown/fences.ts';
import { closingIndex, type Fence, fenceOf, headingOf, isBlank } from '../text/markdown/lines.ts';
import { hasKey, isOfPage, splitFrontMatter } from './front-matter.ts';
import { instructsToo } from './instructions.ts';

export interface PastedFile {
  /** As typed, and not yet checked. */
  path: string;
  text: string;
}

export interface Pasted {
  /** SKILL.md first. */
  files: PastedFile[];
  fenced: boolean;
}

/** A fence from its opening line to its closing one, with the line above it if that is only a path. */
interface Fenced {
  start: number;
  end: number;
  path: string | null;
  text: string;
}

const PATH =
  /^(?![a-z]+:\/\/)(?=.*[\p{L}\p{N}])(?:[^\s`*<>|]*[/\\][^\s`*<>|/\\]+|[^\s`*<>|()[\]]*\.[a-z][a-z\d]{0,9}|(?:Make|Docker|Just)file|LICENSE)$/iu;

/** Longer lines are prose. A path somewhat past its limit is still taken for one, and refused. */
const LONGEST_PATH_LINE = 400;
/** Where a skill keeps its own files. */
const OWN_FOLDER = /^(?:\.\/)?(?:scripts|references?|assets|templates)\/.*\.\w+$/;

function pathIn(line: string): string | null {
  if (line.length > LONGEST_PATH_LINE) return null;
  const bare = (headingOf(line)?.title ?? line).trim().replace(/^[*`]+|[*`:]+$/g, '');
  return PATH.test(bare) && !bare.startsWith('~') ? bare : null;
}

/** Chats and people wrap Markdown in three backticks even when it has such fences inside. */
function wrapperEnd(lines: readonly string[], start: number, wrapper: Fence): number {
  for (let at = start + 1; at < lines.length; at++) {
    const fence = fenceOf(lines[at] ?? '');
    if (!fence?.marker.startsWith(wrapper.marker)) continue;
    const next = lines[at + 1] ?? '';
    if (fence.language === '' && (isBlank(next) || pathIn(next) !== null)) return at;
    const partner = closingIndex(lines, at, fence);
    const isInner = fence.language !== '' || !lines.slice(at + 1, partner).some((line) => fenceOf(line));
    if (!isInner || closingIndex(lines, partner, wrapper) >= lines.length)
      return closingIndex(lines, at - 1, wrapper);
    at = partner;
  }
  return lines.length;
}

const isSkillFile = (text: string, ...keys: ('name' | 'description')[]): boolean => {
  const yaml = splitFrontMatter(text)?.yaml ?? '';
  return keys.every((key) => hasKey(yaml, key));
};

function fencesIn(lines: readonly string[]): Fenced[] {
  const fences: Fenced[] = [];
  for (let at = 0; at < lines.length; at++) {
    const fence = fenceOf(lines[at] ?? '');
    if (!fence) continue;
    let above = at - 1;
    while (above >= 0 && isBlank(lines[above] ?? '')) above--;
    const path = above > (fences.at(-1)?.end ?? -1) ? pathIn(lines[above] ?? '') : null;
    const holdsMarkdown = /\.md$/i.test(path ?? '') || lines[at + 1]?.trim() === '---';
    const end = holdsMarkdown ? wrapperEnd(lines, at, fence) : closingIndex(lines, at, fence);
    const indent = new RegExp(`^ {0,${fence.indent}}`);
    const text = lines.slice(at + 1, end).map((line) => `${line.replace(indent, '')}\n`);
    fences.push({ start: path === null ? at : above, end, path, text: text.join('') });
    at = end;
  }
  return fences;
}

const fileOf = ({ path, text }: Fenced, top = ''): PastedFile => ({
  path: path?.startsWith(top) ? path.slice(top.length) : (path ?? ''),
  text,
});

/** A bare skill's examples often stand under a path too. Its files come last, and it links or keeps one as its own. */
function bare(lines: readonly string[]): Pasted {
  const isNothing = (line: string): boolean => isBlank(line) || isCourtesy(line);
  const last: Fenced[] = [];
  for (const fence of fencesIn(lines).toReversed()) {
    if (!fence.path || !lines.slice(fence.end + 1, last[0]?.start).every(isNothing)) break;
    last.unshift(fence);
  }
  const text = lines.slice(0, last[0]?.start).join('\n');
  const first = last.findIndex(({ path }) => OWN_FOLDER.test(path ?? '') || text.includes(`](${path})`));
  const files = first < 0 ? [] : last.slice(first);
  const skill = `${lines.slice(0, files[0]?.start).join('\n').trimEnd()}\n`;
  return {
    files: [{ path: SKILL_FILE, text: skill }, ...files.map((fence) => fileOf(fence))],
    fenced: false,
  };
}

/** Where a bare SKILL.md starts. Further down a post, two rules round a "Description:" are not enough. */
function bareStart(lines: readonly string[]): number {
  const prose = outsideFences(lines);
  const start = prose.findIndex(
    (line, at) => line.trim() === '---' && (at === 0 || /^[\w"'{#-]/.test(lines[at + 1] ?? '')),
  );
  if (start < 0) return -1;
  const isAnswer = start === 0 || lines[start - 2]?.startsWith('### ');
  const text = `${lines.slice(start).join('\n')}\n`;
  return isSkillFile(text, 'description') && (isAnswer || isSkillFile(text, 'name')) ? start : -1;
}

/** `among-instructions`: there is one, but the post instructs too, so it is a written skill that shows a SKILL.md. */
export function pastedIn(source: string, labels: Labels): Pasted | 'among-instructions' | null {
  if (!/description/i.test(source) || !source.includes('---')) return null;
  const lines = source.split('\n');
  const start = bareStart(lines);
  const fences = fencesIn(lines);
  const skill = fences.find(({ text }) => isSkillFile(text, 'description'));
  if (start >= 0 && start < (skill?.start ?? lines.length)) {
    return instructsToo(lines.slice(0, start).join('\n'), labels)
      ? 'among-instructions'
      : bare(lines.slice(start));
  }
  if (!skill) return null;
  const others = fences.filter((fence) => fence !== skill && fence.path !== null);
  const outside = [...lines];
  for (const fence of [skill, ...others]) outside.fill('', fence.start, fence.end + 1);
  const isCalledSkill = /skill\.md$/i.test(skill.path ?? '') || outside.every(isBlank);
  if (!isCalledSkill && isOfPage(splitFrontMatter(skill.text)?.yaml ?? '')) return null;
  if (instructsToo(outside.join('\n'), labels)) return 'among-instructions';
  const top = /^(.*[/\\])skill\.md$/i.exec(skill.path ?? '')?.[1];
  return {
    files: [{ path: SKILL_FILE, text: skill.text }, ...others.map((fence) => fileOf(fence, top))],
    fenced: true,
  };
}
