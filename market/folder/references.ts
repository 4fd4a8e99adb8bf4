// The files that a SKILL.md refers to, and that its folder lacks.
import type { SkillFile } from '../../contract/published/draft.schema.ts';
import { splitLines } from '../../contract/text.ts';
import { percentDecoded } from '../text/address.ts';
import { outsideFences } from '../text/markdown/fences.ts';

const MAX_LACKING = 50;
const LINKED = /\]\(\s*<?(?![a-z][a-z\d+.-]*:|[#/])([^\s()<>#?]{1,200}\.[a-z\d]{1,8})(?=[\s>#?)])/gi;
/** Other paths in a skill's text are mostly the user's own files. */
const IN_USUAL_FOLDER =
  /(?<![\w./-])(?:\.\/|\$\{?\w*SKILL\w*\}?\/|\{baseDir\}\/)?((?:scripts|references?|assets|templates)\/[\p{L}\p{N}_./-]{1,200}\.[a-z\d]{1,8})(?![\w/])/giu;
/** Most texts name none, and this tells much sooner. */
const USUAL_FOLDER = /(?:scripts|references?|assets|templates)\//iu;

export function lackingFiles(body: string, files: readonly SkillFile[]): string[] {
  const held = new Set(files.map(({ path }) => path));
  const prose = outsideFences(splitLines(body))
    .join('\n')
    .replace(/`[^`\n]*`/g, '');
  const inFolders = USUAL_FOLDER.test(body) ? body.matchAll(IN_USUAL_FOLDER) : [];
  const named = [...prose.matchAll(LINKED), ...inFolders].map(([, path = '']) =>
    percentDecoded(path).normalize('NFC').replace(/^\.\//, ''),
  );
  return [...new Set(named)].filter((path) => !held.has(path)).slice(0, MAX_LACKING);
}
