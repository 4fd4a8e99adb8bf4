import { setImmediate } from 'node:timers/promises';
import { messageOf } from '../../contract/error.ts';
import type { Category } from '../../contract/store/manifest.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { TAKEDOWNS } from '../../contract/terms.ts';
import type { Thread } from '../../contract/thread.ts';
import { checkpointOf } from '../../market/ledger/checkpoint.ts';
import { revisionName } from '../../market/ledger/identity.ts';
import { objectsNeeded, reachedFrom, rootsOf } from '../../market/ledger/needed-objects.ts';
import { Objects } from '../../market/ledger/objects.ts';
import { type Standing, standingOf } from '../../market/ledger/standing.ts';
import { fingerprintsOf, unprinted } from '../../market/publish/fingerprint.ts';
import { entersMarket } from '../../market/thread/entrance.ts';
import { languageOf } from '../../market/thread/intake/intake.ts';
import { MAX_RECORD_BYTES } from '../../market/thread/limits.ts';
import type { Rules } from '../../market/thread/rules.ts';
import { isPublished, viewOf } from '../../market/thread/view.ts';
import type { ThreadAnswer } from '../sources/source.ts';
import {
  DamagedStoreError,
  intact,
  type MarketStore,
  type StoredRecord,
  undamaged,
  withWayRound,
} from '../store/market-store.ts';
import { encodeRecord } from '../store/record-file.ts';
import { changesInstalls } from './install-changes.ts';
import { type Losses, LostStoreError } from './losses.ts';
import type { Outbox } from './outbox.ts';
import { lastReadOf, showsLastChange } from './recollection.ts';
import { Staging } from './staging.ts';
import type { ThreadDecider } from './thread.ts';
import { type Outcome, type Setback, Turn } from './turn.ts';
import type { SyncOptions, SyncReport } from './types.ts';

interface Parts {
  options: SyncOptions;
  store: MarketStore;
  rules: Rules;
  categories: readonly Category[];
  repositoryUrl: string;
  decider: ThreadDecider;
  losses: Losses;
  outbox: Outbox | null;
  report: SyncReport;
  /** An event does not: it keeps a thread's count only along with other news of that thread. */
  countsAllVotes: boolean;
}

/** What the store holds of some threads. */
interface Stored {
  records: Map<number, StoredRecord | DamagedStoreError>;
  folded: Map<number, { standing: Standing; needed: readonly string[]; wanted: readonly string[] }>;
  objects: Map<string, Uint8Array | DamagedStoreError>;
}

/** A record as it was checked out. */
interface Before {
  stored: StoredRecord | undefined;
  standing: Standing;
  objects: ReadonlyMap<string, Uint8Array>;
}

/** These rest on the whole thread, so an abridged one is read again before they count. */
const NEEDS_WHOLE_THREAD = ['accept', 'adopt', 'allow'];

const COPIES_REVISITED = 20;

/** Adds a run's threads up into one commit. One thread's failure stops no other. */
export class CommitBuilder {
  readonly staging: Staging;
  readonly setbacks: Map<number, Setback> = new Map();
  /** What each ledger that was read adds up to, for publishing. */
  readonly standings: Map<number, Standing> = new Map();
  /** The threads in which this run took something down. */
  readonly takenDown: Set<number> = new Set();
  /** The threads of which the install branch, if the store has one, should now hold something else. */
  readonly changedInstalls: Set<number> = new Set();
  readonly #parts: Parts;
  readonly #refusals = new Map<number, number>();
  readonly #revisited = new Set<number>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.staging = new Staging(parts.store);
  }

  /** Fetches what adding these threads will read. It only saves time, so `add` is left to meet any failure. */
  async prepare(numbers: readonly number[]): Promise<void> {
    // In the reserve few of them are read, and a takedown must not wait for the others' files.
    if (await this.#isInReserve()) return;
    await this.#load(numbers).catch(() => {});
  }

  async #load(numbers: readonly number[]): Promise<Stored> {
    const { store, outbox } = this.#parts;
    const records = await store.records(numbers);
    const folded = new Map(
      [...undamaged(records)].map(([number, { record }]) => {
        const standing = standingOf(record.ledger);
        return [number, { standing, needed: objectsNeeded(standing), wanted: unprinted(record, standing) }];
      }),
    );
    const objects = await store.objectsOrDamage(
      [...folded.values()].flatMap(({ needed, wanted }) => [...needed, ...wanted]),
    );
    const told = [...folded].flatMap(([number, { standing }]) =>
      !standing.acceptance && outbox?.heeds(number) ? number : [],
    );
    // It only saves round trips. A thread that needs what failed meets the failure itself.
    await this.staging.copies.readAhead([...folded.keys()], told).catch(() => {});
    return { records, folded, objects };
  }

  async add(answers: readonly ThreadAnswer[]): Promise<void> {
    const { rules } = this.#parts;
    const { records, folded, objects } = await this.#load(answers.map(({ number }) => number));
    for (const answer of answers) {
      // Requests that are under way go on only between one thread's work and the next.
      await setImmediate();
      const { number } = answer;
      // Erasing needs nothing of what is erased, so damage cannot stop it.
      const isErased = rules.config.erased.includes(number);
      const found = records.get(number);
      const { standing = standingOf([]), needed = [], wanted = [] } = folded.get(number) ?? {};
      try {
        const isReplaced = isErased && found instanceof DamagedStoreError;
        if (isReplaced) this.staging.sweepEverywhere();
        const stored = isReplaced ? undefined : found && intact(found);
        if (!isErased) for (const hash of needed) intact(objects.get(hash));
        const own = undamaged([...needed, ...wanted].map((hash) => [hash, objects.get(hash)]));
        await this.#addOne(answer, { stored, standing, objects: own }, isReplaced);
      } catch (error) {
        if (error instanceof LostStoreError) throw error;
        const reason = error instanceof DamagedStoreError ? withWayRound(error, number) : messageOf(error);
        this.setbacks.set(number, { kind: 'passing', reason });
      }
    }
  }

  /** Takes back the threads whose files were refused, and adds them again for their takedowns alone. */
  async withhold(numbers: readonly number[]): Promise<void> {
    for (const number of numbers) this.#refusals.set(number, (this.#refusals.get(number) ?? 0) + 1);
    this.#takeBack(numbers);
    await this.add(
      await this.#parts.options.source.glance(
        numbers.filter((number) => (this.#refusals.get(number) ?? 0) <= 2),
      ),
    );
  }

  /** Adds again the threads whose original came, changed or went after their turn. What is left waits for a full run. */
  async revisitCopies(): Promise<void> {
    const { options, outbox } = this.#parts;
    const numbers = [...this.staging.copies.outdated]
      .filter((number) => !this.takenDown.has(number) && !this.setbacks.has(number))
      .slice(0, COPIES_REVISITED);
    if (!outbox || numbers.length === 0 || (await this.#isInReserve())) return;
    const answers = (await options.source.read(numbers).catch(() => [])).filter(
      ({ status }) => status === 'read',
    );
    for (const { number } of answers) this.#revisited.add(number);
    this.#takeBack([...this.#revisited]);
    await this.add(answers);
  }

  #isInReserve(): Promise<boolean> {
    return this.#parts.options.source.isInReserve().catch(() => true);
  }

  #takeBack(numbers: readonly number[]): void {
    const { report, outbox } = this.#parts;
    for (const number of numbers) {
      this.staging.drop(number);
      this.standings.delete(number);
      this.takenDown.delete(number);
      outbox?.drop(number);
    }
    report.changed = report.changed.filter(({ number }) => !numbers.includes(number));
    report.commands = report.commands.filter(({ number }) => !numbers.includes(number));
  }

  async #addOne(answer: ThreadAnswer, before: Before, isReplaced: boolean): Promise<void> {
    const { options, rules, categories, decider, losses } = this.#parts;
    const { number } = answer;
    const previous = before.stored?.record;
    const thread = answer.status === 'gone' ? null : answer.thread;
    const isInMarket = thread !== null && entersMarket(thread, rules.config, categories);
    const objects = new Objects().load(before.objects);
    // Now, as a yank or an erasure takes the version out of the standing.
    const earlier = { fingerprints: fingerprintsOf(previous ?? {}, before.standing, objects) };
    const roots = previous ? rootsOf(previous, before.standing) : [];
    const loaded = { record: previous, standing: before.standing, objects };
    const loss = await losses.of(number, loaded, thread);
    if (!previous && !isInMarket && !isReplaced && !loss?.checkpoint.id) return losses.release(number);

    if (loss?.isRestored) this.staging.sweepEverywhere();
    const url = `${this.#parts.repositoryUrl}/discussions/${number}`;
    const given = { answer, url, isInMarket, loss, refusals: this.#refusals.get(number) ?? 0 };
    const turn = new Turn({ ...options, startOver: options.startOver || isReplaced }, decider, given, loaded);
    const outcome = await turn.take();
    const again = (other: ThreadAnswer): Promise<void> =>
      this.#addOne(other, { ...before, standing: standingOf(previous?.ledger ?? []) }, isReplaced);
    if (answer.status === 'read' && answer.abridged && restsOnWholeThread(outcome)) {
      const [whole] = await options.source.read([number]).catch(() => []);
      return again(whole ?? { number, status: 'part', thread: answer.thread, why: 'glance' });
    }
    const fingerprints = fingerprintsOf(earlier, outcome.standing, objects);
    const bytes = outcome.record && (await this.#encode(outcome, answer, before.stored, fingerprints));
    if (thread && outcome.takenIn && bytes && bytes.length > MAX_RECORD_BYTES)
      return again({ number, status: 'part', thread, why: 'too-large', listsAll: true });

    const { record, standing } = outcome;
    const view = record ? viewOf(record, objects, rules, standing) : null;
    const changed = Boolean(bytes) || outcome.entries.length > 0 || this.#revisited.has(number);
    const isTold = this.#parts.outbox?.heeds(number, { ...outcome, changed }) ?? changed;
    if (view)
      view.copyOf = await this.staging.copies.place(view, { isHeld: outcome.held !== undefined, isTold });
    if (view && bytes) {
      const now = rootsOf(view.record, standing);
      const used = new Set(reachedFrom(now, objects));
      this.staging.put(number, {
        bytes,
        objects: [...objects.added].filter(([hash]) => used.has(hash)),
        released: roots.filter(({ hash }) => !used.has(hash)),
      });
      if (this.#parts.store.manifest?.install && (loss || changesInstalls(previous, view, objects, rules)))
        this.changedInstalls.add(number);
      const trustTier = isPublished(view) && !outcome.held ? view.tier : null;
      const { id, body, revision } = view.record;
      this.#parts.report.changed.push({
        number,
        id,
        url: body.url,
        trustTier,
        revision: revisionName(revision),
      });
    }
    if (record && (bytes || this.#parts.countsAllVotes))
      await this.#count(number, standing.status === 'erased' ? 0 : (thread?.upvotes ?? null), Boolean(bytes));
    this.#note(number, outcome);
    // Nothing of a thread that is new to the market can have been published.
    if ((previous || loss) && takesDown(outcome, Boolean(bytes))) this.takenDown.add(number);
    if (!thread) return;
    await this.#parts.outbox?.consider({
      ...outcome,
      thread,
      view,
      language: record?.language ?? languageOf(thread, rules.config),
      checkpoint: outcome.held ?? (record ? checkpointOf(record, standing) : null),
      changed,
      isWhole: answer.status === 'read',
      // A thread that is not taken in changes only by losing words.
      isTakedown: this.takenDown.has(number) || (Boolean(bytes) && !outcome.takenIn),
    });
  }

  async #count(number: number, upvotes: number | null, hasOtherNews: boolean): Promise<void> {
    if (upvotes === null) return;
    const { votes } = this.staging;
    await votes.load([number]);
    if (!hasOtherNews && upvotes !== votes.of(number)) this.#parts.report.recounted++;
    votes.set(number, upvotes);
  }

  /** GitHub does not say whether a vote moves `updatedAt`. If it does, the new time must not cost an event a commit. */
  async #mayBeOnlyAVote({ number, upvotes }: Thread): Promise<boolean> {
    if (this.#parts.countsAllVotes || upvotes === null) return false;
    await this.staging.votes.load([number]);
    return upvotes !== this.staging.votes.of(number);
  }

  /** Undefined if the record is as it is stored. That the thread was read again is no change. */
  async #encode(
    { record, takenIn }: Outcome,
    answer: ThreadAnswer,
    stored: StoredRecord | undefined,
    fingerprints: NonNullable<ThreadRecord['fingerprints']>,
  ): Promise<Buffer | undefined> {
    const withLastRead = (lastRead: ThreadRecord['lastRead']): Buffer => {
      const { lastRead: _, fingerprints: __, ...rest } = record as ThreadRecord;
      return encodeRecord({
        ...rest,
        ...(Object.keys(fingerprints).length > 0 && { fingerprints }),
        ...(lastRead && { lastRead }),
      });
    };
    const lastRead =
      takenIn && record && answer.status === 'read' ? lastReadOf(answer.thread, record) : record?.lastRead;
    const bytes = withLastRead(lastRead);
    const isNeeded =
      lastRead &&
      answer.status === 'read' &&
      !showsLastChange(answer.thread) &&
      !(await this.#mayBeOnlyAVote(answer.thread));
    const known = lastRead && !isNeeded && stored?.record.lastRead;
    return stored?.bytes.equals(known ? withLastRead(known) : bytes) ? undefined : bytes;
  }

  #note(number: number, outcome: Outcome): void {
    const { options, report, losses } = this.#parts;
    const { entries, standing, setback, held, takenIn } = outcome;
    if (held) losses.hold(number, held);
    else losses.release(number);
    if (setback) this.setbacks.set(number, setback);
    if (options.out) this.standings.set(number, standing);
    if (takenIn) report.threadsRead++;
    report.postsParsed += takenIn?.parsed ?? 0;
    for (const entry of entries) {
      if (entry.kind !== 'command') continue;
      const { command, by, outcome, url } = entry;
      report.commands.push({ number, command, login: by?.login ?? null, outcome, url });
    }
  }
}

const restsOnWholeThread = ({ entries }: Outcome): boolean =>
  entries.some((entry) => entry.kind === 'command' && NEEDS_WHOLE_THREAD.includes(entry.effect?.type ?? ''));

const takesDown = ({ entries, standing }: Outcome, changed: boolean): boolean =>
  (changed && standing.status === 'erased') ||
  entries.some(
    (entry) => entry.kind === 'command' && entry.effect !== null && TAKEDOWNS.includes(entry.command),
  );
