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
}

export interface FoundCommands {
  commands: CommandLine[];
  nearMisses: NearMiss[];
}

type Stretches = Pick<OrdinaryParts, 'own' | 'quoted'>;

const COMMAND = /^\/market[^\S\n]+(\S+)(.*)$/is;
/** A stray slash, a mention or a bullet before it, a typo in it, or nothing after it. */
const ALMOST = /^(?:[-*+]\s+|@\S+\s+)?([/\\／!]\s?)?([a-z]{5,8})(?:[\s:_-]+(\S+)|$)/i;
const MAX_TYPOS = 3;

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
      mayBeMeant: ownFrom(start) < start + line.length || quotedFrom(start) <= start,
    };
  });
}

export function findCommands(text: string, stretches: Stretches): FoundCommands {
  const lines = placedLines(text, stretches);
  return {
    commands: lines.flatMap(({ command }) => command ?? []),
    nearMisses: lines.flatMap(({ index, line, command, mayBeMeant }) => {
      const miss = !command && mayBeMeant && nearMissIn(line);
      return miss ? { line: index + 1, ...miss } : [];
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
  const meant = word.startsWith(nearest) || distance(word, nearest) <= MAX_TYPOS ? nearest : null;
  return first === 'market' || meant ? { meant: word ? meant : null } : null;
}
