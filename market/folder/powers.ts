// What a folder can do besides instructing: unasked, which is a flag, or when used, which is a power.

import type { PackageFile } from '../../contract/package.ts';
import type { Flag } from '../../contract/published/draft.schema.ts';
import type { Power } from '../../contract/terms.ts';
import { splitLines } from '../../contract/text.ts';
import { MAX_FLAGS_A_RULE } from '../text/screening/screen.ts';
import { type FrontMatter, textAt } from './front-matter.ts';

const SCRIPT =
  /\.(?:sh|bash|zsh|fish|ksh|command|ps[dm]?1|bat|cmd|vbs|pyw?|ipynb|[cm]?[jt]sx?|rb|p[lm]|php|lua|r|jl|go|rs|java|kts?|swift|cs|csx|groovy|gradle|scala|exs?|awk|sed|tcl|nu|applescript|scpt|mk)$|(?:^|\/)(?:makefile|justfile|rakefile|dockerfile|package\.json)$/i;
const IN_SCRIPT_FOLDER = /(?:^|\/)(?:scripts?|bin|hooks)\//i;
/** Zips from some disks mark every file as executable. */
const DATA =
  /\.(?:md|markdown|txt|rst|json|ya?ml|toml|csv|tsv|xml|xsd|png|jpe?g|gif|pdf)$|(?:^|\/)(?:licen[cs]e|\.git\w+)$/i;
const LOADED_UNASKED = /(?:^|\/)(?:\.claude-plugin\/|\.mcp\.json$)/i;

/** A client runs these wherever they stand, even in a code block. In `#REF!` the backtick closes a span. */
const RUNS = /(?:```|~~~)[ \t]*!|(?<=^|\s)!`/;
/** An `@` that starts a word and is followed by something shaped like a path, which `@me` and `a@b.org` are not. */
const ATTACHES =
  /@(?<![\p{L}\p{N}_/]@)(?:["~/]|\.\.?\/|\.\w|[\p{L}\p{N}_-]+[/\\.][\p{L}\p{N}_.]*[\p{L}\p{N}_]|[\w-]+\/|[A-Z]:\\|(?:README|LICENSE|[A-Z]\w+file)\b)/u;

export const hasShebang = (bytes: Uint8Array): boolean => bytes[0] === 0x23 && bytes[1] === 0x21;

export const isMeantAsText = (path: string, bytes: Uint8Array): boolean =>
  hasShebang(bytes) || SCRIPT.test(path) || /\.(?:md|markdown|txt|json|ya?ml)$/i.test(path);

export function powersOfFile({ path, bytes, executable }: PackageFile, isText: boolean): Power[] {
  const isScript =
    hasShebang(bytes) ||
    SCRIPT.test(path) ||
    ((executable || IN_SCRIPT_FOLDER.test(path)) && !DATA.test(path));
  return [...(isScript ? ['scripts' as const] : []), ...(isText ? [] : ['binary-files' as const])];
}

export const loadsUnasked = (path: string): boolean => LOADED_UNASKED.test(path);

const keyNamed = (front: FrontMatter | null, name: RegExp): string | undefined =>
  Object.keys(front?.values ?? {}).find((key) => name.test(key) && textAt(front, key) !== null);

export const allowedTools = (front: FrontMatter | null): string | null =>
  textAt(front, keyNamed(front, /^allowed[-_]?tools$/i) ?? 'allowed-tools');

/** The `@path`s of a SKILL.md, each once. */
export const attachedPaths = (body: string): string[] => [
  ...new Set(
    [...body.matchAll(new RegExp(ATTACHES, 'gu'))].map(
      ({ index }) => /^[^\s`,)]*/.exec(body.slice(index, index + 200))?.[0] ?? '',
    ),
  ),
];

/** A `!` and a backtick, where that backtick opens a span, which may end on a later line. */
function runsCommand(line: string): boolean {
  if (RUNS.test(line)) return true;
  const parts = line.split('`');
  return parts.some((part, at) => at % 2 === 0 && at < parts.length - 1 && part.endsWith('!'));
}

export function onLoadFlags(document: string, front: FrontMatter | null): Flag[] {
  const lines = splitLines(document);
  const hooks = keyNamed(front, /^hooks$/i)
    ? [
        Math.max(
          0,
          lines.findIndex((line) => /^\W*hooks\W*:/i.test(line)),
        ),
      ]
    : [];
  return [...hooks, ...lines.flatMap((line, at) => (runsCommand(line) ? at : []))]
    .slice(0, MAX_FLAGS_A_RULE)
    .map((at) => ({ rule: 'runs-on-load', line: at + 1 }));
}
