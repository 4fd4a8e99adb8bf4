import type { HistoryEvent } from '../../contract/published/skill.schema.ts';
import type { CommandEffect, Fact } from '../../contract/store/ledger.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { revisionName } from './identity.ts';
import type { LoginOf } from './people.ts';

/** Anyone can add to a ledger, and every agent downloads the index. */
export const MAX_LESSER_EVENTS = 200;

/** What a maintainer did, and whatever set the tier, is never left out. */
const isWeighty = (fact: Fact): boolean =>
  fact.kind === 'imported' ||
  fact.kind === 'restart' ||
  (fact.kind === 'command' && (fact.maintainer || fact.effect?.type === 'takedown'));

/** The ledger without community text, hashes, or what strangers tried and had no right to. */
export function historyOf({ ledger, body }: ThreadRecord, loginOf: LoginOf): HistoryEvent[] {
  const told = ledger.flatMap((fact) => eventsOf(fact, body.url, loginOf).map((event) => ({ fact, event })));
  const leftOut = new Set(told.filter(({ fact }) => !isWeighty(fact)).slice(0, -MAX_LESSER_EVENTS));
  return told.filter((each) => !leftOut.has(each)).map(({ event }) => event);
}

function eventsOf(fact: Fact, threadUrl: string, loginOf: LoginOf): HistoryEvent[] {
  if (fact.kind === 'complete' || fact.kind === 'folder' || !('at' in fact)) return [];
  if ('outcome' in fact && fact.outcome === 'unauthorised') return [];
  if (fact.kind === 'rebuild' && !fact.verdict.pack) return [];
  const event: HistoryEvent = {
    event: fact.kind === 'command' ? fact.command : fact.kind,
    at: fact.at,
    login: 'by' in fact && fact.by ? loginOf(fact.by) : null,
    url: 'url' in fact ? fact.url : threadUrl,
    outcome: 'outcome' in fact ? fact.outcome : 'applied',
    ...('revision' in fact && fact.revision !== null && { revision: revisionName(fact.revision) }),
    ...('number' in fact && { number: fact.number }),
  };
  return 'effect' in fact && fact.effect
    ? numbersIn(fact.effect).map((numbers) => ({ ...event, ...numbers }))
    : [event];
}

function numbersIn(effect: CommandEffect): Pick<HistoryEvent, 'version' | 'number'>[] {
  if ('version' in effect) return [{ version: effect.version }];
  if ('suggestion' in effect) return [{ number: effect.suggestion }];
  if ('findings' in effect) return effect.findings.map((number) => ({ number }));
  return ['finding' in effect ? { number: effect.finding } : {}];
}
