import { closest, distance } from 'fastest-levenshtein';
import { COMMANDS, type CommandName, TAKEDOWNS } from '../../contract/terms.ts';
import type { OrdinaryParts, Stretch } from './markdown/ordinary.ts';

export interface CommandLine {
  name: CommandName;
  /** The rest of the line. Community text. */
  rest: string;
}

/** A line that was probably meant as a command. It does nothing. */
export interface NearMiss {
  line: number;
  meant: CommandName | null;
  /** The revision that it names. */
  revision?: number;
}

export interface FoundCommands {
  commands: CommandLine[];
  nearMisses: NearMiss[];
}

type Stretches = Pick<OrdinaryParts, 'own' | 'quoted'>;

const COMMAND = /^\/market[^\S\n]+(\S+)(.*)$/is;
/** A stray slash, a mention or a bullet before it, a typo in it, or nothing after it. */
const ALMOST = /^(?:[-*+]\s+|@\S+\s+)?([/\\／!]\s?)?([a-z]{5,8})(?:[\s:_-]+(\S+)|$)/i;
/** After other words. Somebody who says to use or type a command is only explaining it. */
const WITHIN =
  /(?<!\b(?:use|using|run|running|type|typing|comment|commenting|post|posting|write|say|try|with|via|by|the|an?|for|like|to|is) )(?<![\w/.`"'“‘])\/market\s+([a-z-]{2,40})(?![가-힣])(?!.*(?:[?？]$|명령|댓글|[하쓰]면|세요))/;
const MAX_LINE_LENGTH = 1000;
const MAX_TYPOS = 3;
/** What people call a command. These win over spelling, by which `accept` is nearest to `adopt`. */
const OTHER_NAMES: [CommandName, RegExp][] = [
  ['curated', /^(?:accept|approv|publish|merge|lgtm|ok$|승인|수락)/],
  ['blocked', /^(?:ban|spam|차단)/],
  ['declined', /^(?:reject|close|duplicate|dupe|deny|반려|거절|중복)/],
  ['withdraw', /^(?:unpublish|unblock|reopen|retract|remove|delete|철회)/],
];

const TAKEDOWN = new RegExp(`/market\\s+(?:${TAKEDOWNS.join('|')})`, 'i');

/** False only if the text holds no takedown. It parses nothing, so any amount of text can be asked about. */
export const mayTakeDown = (text: string): boolean => TAKEDOWN.test(text);

/** Gives the start of the first stretch that ends after an offset. Offsets must be asked for in order. */
function startFinder(stretches: readonly Stretch[]): (offset: number) => number {
  let index = 0;
  return (offset) => {
    while ((stretches[index]?.[1] ?? Number.POSITIVE_INFINITY) <= offset) index++;
    return stretches[index]?.[0] ?? Number.POSITIVE_INFINITY;
  };
}

interface PlacedLine {
  index: number;
  line: string;
  /** A command outside its author's own text is only being shown. */
  command: CommandLine | null;
  mayBeMeant: boolean;
  /** Where it starts in the text. */
  start: number;
}

function placedLines(text: string, { own, quoted }: Stretches): PlacedLine[] {
  const [ownFrom, quotedFrom] = [startFinder(own), startFinder(quoted)];
  let offset = 0;
  return text.split('\n').map((whole, index) => {
    const line = whole.trim();
    const start = offset + whole.length - whole.trimStart().length;
    offset += whole.length + 1;
    const command = ownFrom(start) <= start ? commandIn(line) : null;
    return {
      index,
      line,
      command,
      start,
      mayBeMeant: ownFrom(start) < start + line.length || quotedFrom(start) <= start,
    };
  });
}

export function findCommands(text: string, stretches: Stretches): FoundCommands {
  const lines = placedLines(text, stretches);
  const ownFrom = startFinder(stretches.own);
  return {
    commands: lines.flatMap(({ command }) => command ?? []),
    nearMisses: lines.flatMap(({ index, line, command, mayBeMeant, start }) => {
      if (command || !mayBeMeant) return [];
      const within = line.length <= MAX_LINE_LENGTH && WITHIN.exec(line.toLowerCase());
      const isOwn = within && ownFrom(start + within.index) <= start + within.index;
      const miss = nearMissIn(line) ?? (isOwn ? nearMissIn(within[0]) : null);
      const revision = Number(/\br(\d{1,9})\b/i.exec(line)?.[1]) || undefined;
      return miss ? { line: index + 1, ...miss, ...(revision && { revision }) } : [];
    }),
  };
}

/** The indexes of the lines that are commands. */
export const commandLinesIn = (text: string, stretches: Stretches): number[] =>
  placedLines(text, stretches).flatMap(({ index, command }) => (command ? index : []));

function commandIn(line: string): CommandLine | null {
  const [, word = '', rest = ''] = COMMAND.exec(line) ?? [];
  const name = COMMANDS.find((known) => known === word.toLowerCase());
  return name ? { name, rest: rest.trim().replace(/\s+/g, ' ') } : null;
}

function nearMissIn(line: string): Pick<NearMiss, 'meant'> | null {
  const [matched, slash, first = '', second = ''] = ALMOST.exec(line.toLowerCase()) ?? [];
  if (distance(first, 'market') > 2) return null;
  const word = second.slice(0, 40);
  const nearest = closest(word, COMMANDS) as CommandName;
  // Without its slash, "market question" is a near miss only when it is the whole line.
  if (!slash)
    return first === 'market' && word === nearest && matched?.length === line.length
      ? { meant: nearest }
      : null;
  const isMisspelt = word.startsWith(nearest) || distance(word, nearest) <= MAX_TYPOS;
  const meant = OTHER_NAMES.find(([, names]) => names.test(word))?.[0] ?? (isMisspelt ? nearest : null);
  return first === 'market' || meant ? { meant: word ? meant : null } : null;
}
