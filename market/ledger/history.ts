import type { HistoryEvent } from '../../contract/published/skill.schema.ts';
import type { CommandEffect, Fact } from '../../contract/store/ledger.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { compareText } from '../../contract/text.ts';
import { revisionName } from './identity.ts';
import type { LoginOf } from './people.ts';
import type { RevisionTimes } from './revision-times.ts';

/** Anyone can add to a ledger, and every agent downloads the index. */
export const MAX_LESSER_EVENTS = 200;

/** What a maintainer did, and whatever set the tier, is never left out. */
const isWeighty = (fact: Fact): boolean =>
  fact.kind === 'imported' ||
  fact.kind === 'restart' ||
  (fact.kind === 'command' && (fact.maintainer || fact.effect?.type === 'takedown'));

interface Context {
  loginOf: LoginOf;
  times: RevisionTimes;
  isErased: boolean;
}

/** The ledger without community text, hashes of it, or what strangers tried and had no right to. */
export function historyOf({ ledger, body }: ThreadRecord, context: Context): HistoryEvent[] {
  const told = ledger.flatMap((fact) => eventsOf(fact, body.url, context).map((event) => ({ fact, event })));
  const leftOut = new Set(told.filter(({ fact }) => !isWeighty(fact)).slice(0, -MAX_LESSER_EVENTS));
  return told.filter((each) => !leftOut.has(each)).map(({ event }) => event);
}

/** A run records a revision after the comments that it read with it. Within a second, the order of recording holds. */
export const newestFirst = (history: readonly HistoryEvent[]): HistoryEvent[] =>
  history.toSorted((a, b) => compareText(a.at, b.at)).reverse();

function eventsOf(fact: Fact, threadUrl: string, context: Context): HistoryEvent[] {
  if (fact.kind === 'complete' || fact.kind === 'folder' || !('at' in fact)) return [];
  if ('outcome' in fact && fact.outcome === 'unauthorised') return [];
  if (fact.kind === 'rebuild' && !fact.verdict.pack) return [];
  const event: HistoryEvent = {
    event: fact.kind === 'command' ? fact.command : fact.kind,
    at: fact.at,
    login: 'by' in fact && fact.by ? context.loginOf(fact.by) : null,
    url: 'url' in fact ? fact.url : threadUrl,
    outcome: 'outcome' in fact ? fact.outcome : 'applied',
    ...('revision' in fact && fact.revision !== null && { revision: revisionName(fact.revision) }),
    ...detailsOf(fact, context),
  };
  return 'effect' in fact && fact.effect
    ? subjectsOf(fact.effect, context).map((subject) => ({ ...event, ...subject }))
    : [event];
}

function detailsOf(fact: Fact, { times }: Context): Partial<HistoryEvent> {
  switch (fact.kind) {
    case 'revision': {
      const { at = fact.at, bound, changed = [] } = times.of(fact.revision) ?? {};
      return { at, ...(bound && { atBound: bound }), ...(changed.length > 0 && { changed }) };
    }
    case 'suggestion':
      return { number: fact.number };
    case 'verification':
      return fact.evidence ? { verdict: fact.evidence.verdict } : {};
    case 'rebuild':
      return fact.verdict.pack ? { pack: fact.verdict.pack } : {};
    // The Forge has no clock, so these bear the time of the last thing that they found.
    case 'imported':
    case 'restart':
      return { atBound: 'earliest' };
    default:
      return {};
  }
}

/** What a command was about. Each makes an event of its own. */
function subjectsOf(effect: CommandEffect, { loginOf, isErased }: Context): Partial<HistoryEvent>[] {
  if ('version' in effect) return [{ version: effect.version }];
  if ('suggestion' in effect) return [{ number: effect.suggestion }];
  if ('findings' in effect) return effect.findings.map((number) => ({ number }));
  if ('finding' in effect) return [{ number: effect.finding }];
  // A login that somebody typed may be the personal data that was erased.
  if ('person' in effect)
    return [{ ...(!isErased && { person: loginOf(effect.person) }), role: effect.role }];
  return ['successor' in effect && effect.successor !== null ? { successorNumber: effect.successor } : {}];
}
