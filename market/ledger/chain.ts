import canonicalize from 'canonicalize';
import type { Fact, LedgerEntry } from '../../contract/store/ledger.schema.ts';
import { sha256 } from '../../contract/text.ts';

export const digestOf = (value: unknown): string => sha256(canonicalize(value) ?? '');

const linkTo = (entry: LedgerEntry | undefined): string | null => (entry ? digestOf(entry) : null);

export const headOf = (ledger: readonly LedgerEntry[]): string | null => linkTo(ledger.at(-1));

/** The entry that follows `ledger`. */
export const chained = (ledger: readonly LedgerEntry[], fact: Fact): LedgerEntry => ({
  ...fact,
  prev: headOf(ledger),
});

/** The index of the first entry that does not hold the hash of the one before, or -1. */
export const firstBrokenLink = (ledger: readonly LedgerEntry[]): number =>
  ledger.findIndex((entry, index) => entry.prev !== linkTo(ledger[index - 1]));
