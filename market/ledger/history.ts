import type { HistoryEvent } from '../../contract/published/skill.schema.ts';
import type { CommandEffect, Fact } from '../../contract/store/ledger.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { revisionName } from './identity.ts';
import type { LoginOf } from './people.ts';

/** The ledger without community text, hashes, or what strangers tried and had no right to. */
export const historyOf = (record: ThreadRecord, loginOf: LoginOf): HistoryEvent[] =>
  record.ledger.flatMap((fact) => eventOf(fact, record.body.url, loginOf) ?? []);

function eventOf(fact: Fact, threadUrl: string, loginOf: LoginOf): HistoryEvent | null {
  if (fact.kind === 'complete' || fact.kind === 'folder') return null;
  if ('outcome' in fact && fact.outcome === 'unauthorised') return null;
  if (fact.kind === 'rebuild' && !fact.verdict.pack) return null;
  return {
    event: fact.kind === 'command' ? fact.command : fact.kind,
    at: fact.at,
    login: 'by' in fact && fact.by ? loginOf(fact.by) : null,
    url: 'url' in fact ? fact.url : threadUrl,
    outcome: 'outcome' in fact ? fact.outcome : 'applied',
    ...('revision' in fact && fact.revision !== null && { revision: revisionName(fact.revision) }),
    ...('number' in fact && { number: fact.number }),
    ...('effect' in fact && fact.effect && numbersIn(fact.effect)),
  };
}

function numbersIn(effect: CommandEffect): Pick<HistoryEvent, 'version' | 'number'> {
  if ('version' in effect) return { version: effect.version };
  if ('suggestion' in effect) return { number: effect.suggestion };
  return 'finding' in effect ? { number: effect.finding } : {};
}
