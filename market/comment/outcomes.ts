// What became of each command and verification record.
import type { CommandEntry, VerificationEntry } from '../../contract/store/ledger.schema.ts';
import type { Reason, RecordProblem } from '../../contract/store/reasons.ts';
import { COMMAND_ROWS, type CommandRow, type GapField, type Ground } from '../../contract/terms.ts';
import { MAX_COMMANDS_A_COMMENT, MAX_OPEN_FINDINGS } from '../decide/strangers.ts';
import { revisionName } from '../ledger/identity.ts';
import { bullets, code, folded, link } from '../text/markdown/builder.ts';
import { plainLabel } from '../words/draft.ts';
import { commandText, type Page, type Section, who } from './page.ts';

export type Judged = CommandEntry | VerificationEntry;

export const nameOf = (entry: Judged): string =>
  code(entry.kind === 'command' ? commandText(entry.command) : 'market-verify');

/** An entry's `details`, in words. */
const DETAILS: Partial<Record<Reason, (page: Page, entry: Judged) => string>> = {
  'bad-arguments'(_, entry) {
    if (entry.kind !== 'command') return '';
    const { takes, usage = takes }: CommandRow = COMMAND_ROWS[entry.command];
    return code(commandText(entry.command, usage).trimEnd());
  },
  'too-many-commands': ({ words }, { details }) =>
    words.commands.excess(MAX_COMMANDS_A_COMMENT, Number(details[0])),
  'too-many-findings': ({ words }, { details }) =>
    words.commands.excessFindings(MAX_OPEN_FINDINGS, Number(details[0])),
  'recent-change': ({ revision }, entry) =>
    entry.kind === 'command' ? code(commandText(entry.command, revision)) : '',
  'malformed-record': ({ words }, { details: [problem, line] }) =>
    `(${words.line(Number(line))}) ${words.recordProblem[problem as RecordProblem]}`,
  'other-revision': (_, { details }) => details.join(),
  'not-pinned': ({ revision }, entry) =>
    entry.kind === 'command' ? code(commandText(entry.command, revision)) : '',
  gaps: ({ language }, { details }) =>
    details.map((field) => plainLabel(field as GapField, language)).join(', '),
  grounds: ({ words, revision }, { details }) =>
    details.map((ground) => words.ground[ground as Ground](revision)).join('; '),
};

export const whyRefused = (page: Page, entry: Judged): string =>
  entry.reason ? page.words.reason[entry.reason](DETAILS[entry.reason]?.(page, entry) ?? '') : '';

function outcomeLine(page: Page, entry: Judged): string {
  const { commands, refusal, version } = page.words;
  const name = link(commands.by(nameOf(entry), who(entry.by)), entry.url);
  if (entry.outcome !== 'applied')
    return `${name}: **${commands.refused(refusal[entry.outcome])}** ${whyRefused(page, entry)}`;
  const effect = entry.kind === 'command' ? entry.effect : null;
  const about = [
    entry.revision && revisionName(entry.revision),
    (effect?.type === 'accept' || effect?.type === 'yank') && version(effect.version),
  ].filter(Boolean);
  return `${name}: ${commands.applied}${about.length > 0 ? ` (${about.join(', ')})` : ''}`;
}

function judgedIn({ view }: Page): Judged[] {
  // A record that was read has its place under Review, and one that was corrected needs no word.
  const isStandingRefusal = (entry: VerificationEntry): boolean =>
    entry.outcome !== 'applied' && view.standing.judged.get(entry.key) === entry.digest;
  return view.record.ledger.flatMap((entry) =>
    entry.kind === 'command' || (entry.kind === 'verification' && isStandingRefusal(entry)) ? entry : [],
  );
}

/** Not every refusal gets a reply, so the newest stays in sight until another command follows or the text changes. */
export const lastRefusal: Section = (page) => {
  const last = judgedIn(page).at(-1);
  const { ledger } = page.view.record;
  if (!last || last.outcome === 'applied') return null;
  const newest = ledger.findLast((entry) => entry === last || entry.kind === 'revision');
  return newest === last ? outcomeLine(page, last) : null;
};

export const outcomes: Section = (page) => {
  const { words, room } = page;
  const entries = judgedIn(page);
  const earlier = Math.max(0, entries.length - room.items);
  const lines = [
    earlier > 0 && words.commands.earlier(earlier),
    ...entries.slice(earlier).map((entry) => outcomeLine(page, entry)),
  ];
  return entries.length > 0 ? folded(words.commands.heading(entries.length), bullets(lines)) : null;
};
