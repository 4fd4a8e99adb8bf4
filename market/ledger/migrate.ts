// From store format 1, whose ledger held people's words, and a tier where there is now a status.
import { STORE_FORMAT } from '../../contract/store/layout.ts';
import type { CommandEffect, LedgerEntry } from '../../contract/store/ledger.schema.ts';
import type { PackVerdict } from '../../contract/store/packs.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { digestOf } from './chain.ts';
import { keepWords, keptVerdict, type Words } from './words.ts';

type Keep = (text: string | null) => string | null;

function migratedEffect(effect: CommandEffect, keep: Keep): CommandEffect {
  if (effect.type === 'open') return { ...effect, text: keep(effect.text) };
  if ('finding' in effect) return { type: 'resolve', findings: [effect.finding as number] };
  if (effect.type !== 'takedown') return effect;
  const isBlock = 'tier' in effect && effect.tier === 'blocked';
  return { type: 'takedown', status: isBlock ? 'blocked' : 'withdrawn', reason: keep(effect.reason) };
}

function migratedEntry(entry: LedgerEntry, words: Words): LedgerEntry {
  const keep: Keep = (text) => keepWords(words, 'post' in entry ? entry.post : '', text);
  if (entry.kind === 'verification' && entry.evidence) {
    const { build, environment } = entry.evidence;
    return { ...entry, evidence: { ...entry.evidence, build: keep(build), environment: keep(environment) } };
  }
  if (entry.kind === 'rebuild')
    return { ...entry, ...keptVerdict(words, entry.post, entry.verdict as PackVerdict) };
  const effect = 'effect' in entry && entry.effect;
  return effect ? ({ ...entry, effect: migratedEffect(effect, keep) } as LedgerEntry) : entry;
}

/** A record as today's format has it. Objects are untouched, so no digest changes. */
export function migrated(stored: ThreadRecord | Omit<ThreadRecord, 'format' | 'words'>): ThreadRecord {
  if ('format' in stored) return stored;
  const { cache: _, readings: __, ...record } = stored;
  const words: Words = {};
  const ledger: LedgerEntry[] = [];
  for (const [index, entry] of record.ledger.entries()) {
    // A broken link stays broken, for `verify` to find.
    const wasLinked = index > 0 && entry.prev === digestOf(record.ledger[index - 1]);
    ledger.push({ ...migratedEntry(entry, words), prev: wasLinked ? digestOf(ledger.at(-1)) : entry.prev });
  }
  return { format: STORE_FORMAT, ...record, ledger, words };
}
