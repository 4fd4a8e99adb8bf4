// When each revision came about, as far as can be known. GitHub dates no new title, deletion or hiding, and a
// ledger's own `at` is only that of the newest post. This is for showing: no decision rests on it.
import type { RevisionPart, TimeBound } from '../../contract/published/skill.schema.ts';
import type { Fact, RevisionEntry, Sources } from '../../contract/store/ledger.schema.ts';
import { newest } from './position.ts';

export interface Dated {
  at: string;
  /** Absent if `at` is the very time. */
  bound?: TimeBound;
}

type State = Pick<RevisionEntry, 'revision' | 'sources' | 'at' | 'undated'>;

/** A revision's time, and how it differs from the one that stood before. */
export type Arrival = Dated & { changed: RevisionPart[] };

function partsChanged(before: Sources, now: Sources): RevisionPart[] {
  const differs: Record<RevisionPart, boolean> = {
    title: before.title !== now.title,
    body: before.body !== now.body,
    amendments: before.amendments.join() !== now.amendments.join(),
    // Format 1 did not record them.
    package: Boolean(before.packages && now.packages && before.packages.join() !== now.packages.join()),
  };
  return (Object.keys(differs) as RevisionPart[]).filter((part) => differs[part]);
}

/** Follows a ledger from its start. A revision's time is never before that of the one before. */
export class RevisionTimes {
  readonly #arrivals = new Map<number, Arrival>();
  readonly #recorded = new Map<number, RevisionEntry>();
  readonly #firstNamed = new Map<number, string>();
  #present: { state: State; arrival: Arrival } | null = null;
  /** Whatever revision comes next came no earlier. */
  #floor = '';
  /** Since the present revision: the last adoption or drop, and how many more there were of the former. */
  #moves = { at: '', net: 0 };

  constructor(ledger: readonly Fact[]) {
    for (const fact of ledger) {
      if ('outcome' in fact && fact.revision !== null && !this.#firstNamed.has(fact.revision))
        this.#firstNamed.set(fact.revision, fact.at);
    }
    for (const fact of ledger) this.#follow(fact);
  }

  /** When it first arose. */
  of(revision: number): Arrival | undefined {
    return this.#arrivals.get(revision);
  }

  /** Since when the thread reads as `state`. A return to an earlier revision has no entry in the ledger. */
  since(state: State): Dated {
    if (this.#present?.state.revision !== state.revision) return this.#arrivalOf(state);
    const touched = newest(state.at, [this.#moves.at]);
    return touched > this.#present.arrival.at ? { at: touched } : this.#present.arrival;
  }

  #follow(fact: Fact): void {
    if (fact.kind === 'revision') {
      this.#recorded.set(fact.revision, fact);
      this.#arrivals.set(fact.revision, this.#enter(fact));
    } else if (fact.kind === 'restart' || fact.kind === 'imported') {
      this.#present = null;
      this.#notBefore(fact.at);
    } else if ('outcome' in fact && fact.revision !== null) {
      const named = this.#recorded.get(fact.revision);
      if (named && named.revision !== this.#present?.state.revision)
        this.#enter({ ...named, undated: undefined });
      this.#notBefore(fact.at);
    } else if (fact.kind === 'command' && (fact.effect?.type === 'adopt' || fact.effect?.type === 'drop')) {
      const { at, net } = this.#moves;
      this.#moves = { at: newest(at, [fact.at]), net: net + (fact.effect.type === 'adopt' ? 1 : -1) };
    }
  }

  #enter(state: State): Arrival {
    const arrival = this.#arrivalOf(state);
    this.#present = { state, arrival };
    this.#moves = { at: '', net: 0 };
    this.#notBefore(arrival.at);
    return arrival;
  }

  #notBefore(at: string): void {
    this.#floor = newest(this.#floor, [at]);
  }

  #arrivalOf({ revision, sources, at: written, undated }: State): Arrival {
    const before = this.#present?.state;
    // An import's first revision is older than the import.
    if (!before && revision === 1) return { at: written, changed: [] };
    const changed = before ? partsChanged(before.sources, sources) : [];
    const dated = newest(written, [this.#moves.at]);
    const at = newest(dated, [this.#floor, undated?.after ?? '']);
    // A command that is older than `by` may have come before the change or after it.
    const by = undated?.by;
    if (by && by > at && by <= (this.#firstNamed.get(revision) ?? by))
      return { at: by, bound: 'latest', changed };
    // Without `undated`, which older entries lack, the sources tell whether a dated post explains the whole change.
    const isExplained =
      before &&
      !undated &&
      !changed.includes('title') &&
      sources.amendments.length >= before.sources.amendments.length + this.#moves.net &&
      (dated > before.at || this.#moves.at !== '');
    return isExplained && at === dated ? { at, changed } : { at, bound: 'earliest', changed };
  }
}
