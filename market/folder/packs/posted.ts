// Posted results and reports hold a rebuilder's own values, which are never stored.
// So they are found generously: cut off, mistyped, in any code block, in a quote or bare.

import { BLOCKS } from '../../../contract/pack/terms.ts';
import { closes, fenceOf, isBlank } from '../../text/markdown/lines.ts';
import { isCommandLine, type Lines, type PastedPack } from './pasted.ts';

export interface Posted extends Lines {
  text: string;
}

const RECORD_BLOCKS: readonly string[] = [BLOCKS.result, BLOCKS.report];
const RECORD_KEY =
  /format\W{1,8}eolgae\.(?:check-result|rebuild-report)|(?:checks|pack)_sha256\W{1,8}[0-9a-f]{64}/;
const JSON_LINE = /^(?:["“{}\],]|\[(?![^\]]*\]\()|(?:-?\d[\d.]*|true|false|null),?\s*$)/;

export function postedIn(written: readonly string[], packs: readonly PastedPack[]): Posted[] {
  const lines = written.map((line) => line.replace(/^[\s>]+/, ''));
  const found: Posted[] = [];
  const packEnds = new Map(packs.map(({ certain }) => [certain.start, certain.end]));
  // No record reaches back before this line.
  let floor = 0;
  for (let index = 0; index < lines.length; index++) {
    const posted = packEnds.has(index)
      ? null
      : (blockAt(lines, written, index) ?? jsonAround(lines, index, floor));
    if (posted) found.push(posted);
    else if (!packEnds.has(index) && !RECORD_KEY.test(lines[index] ?? '')) continue;
    floor = posted?.end ?? packEnds.get(index) ?? index + 1;
    index = floor - 1;
  }
  return found;
}

function blockAt(lines: readonly string[], written: readonly string[], start: number): Posted | null {
  const opening = lines[start]?.toLowerCase() ?? '';
  const fence = fenceOf(opening);
  if (!fence || !RECORD_BLOCKS.includes(fence.language)) return null;
  const isQuoted = (index: number): boolean => /^\s*>/.test(written[index] ?? '');
  let end = start + 1;
  while (end < lines.length && (!isQuoted(start) || isQuoted(end)))
    if (closes(lines[end++] ?? '', fence)) break;
  return { start, end, text: [opening, ...lines.slice(start + 1, end)].join('\n') };
}

/** The JSON that holds a record's key at `index`: to its last brace or, if it is cut off, as far as it could go. */
function jsonAround(lines: readonly string[], index: number, floor: number): Posted | null {
  if (!RECORD_KEY.test(lines[index] ?? '') || isCommandLine(lines[index] ?? '')) return null;
  const start = jsonStart(lines, index, floor);
  if (!lines.slice(start, index + 1).some((line) => line.includes('{') || JSON_LINE.test(line))) return null;
  let end = start;
  let depth = 0;
  for (let at = start; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (isBlank(line)) continue;
    const goesOn = depth > 0 || (JSON_LINE.test(line) && !line.startsWith('{'));
    if (at > index && (!goesOn || fenceOf(line) || isCommandLine(line))) break;
    depth += bracesOpenedBy(line);
    end = at + 1;
  }
  const text = lines.slice(start, end).join('\n');
  return {
    start,
    end,
    text: text.slice(Math.max(0, text.indexOf('{')), text.lastIndexOf('}') + 1 || undefined),
  };
}

function jsonStart(lines: readonly string[], index: number, floor: number): number {
  let start = index;
  let depth = 0;
  for (let at = index; at >= floor && depth <= 0; at--) {
    const line = lines[at] ?? '';
    if (isBlank(line)) continue;
    const opened = bracesOpenedBy(line);
    if (isCommandLine(line) || (at < index && !JSON_LINE.test(line) && opened <= 0)) break;
    // A whole record on one line has nothing before it.
    if (at === index && line.includes('{') && !line.startsWith('"')) break;
    depth += opened;
    start = at;
  }
  return start;
}

function bracesOpenedBy(line: string): number {
  const outsideStrings = line.replace(/\\./g, '').replace(/"[^"]*"/g, '');
  return outsideStrings.split('{').length - outsideStrings.split('}').length;
}
