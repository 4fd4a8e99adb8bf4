// One thread's turn in a run: from what was read to its next record, and what its Forge comment must say.
import { messageOf } from '../../contract/error.ts';
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { LedgerEntry } from '../../contract/store/ledger.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Thread } from '../../contract/thread.ts';
import type { Notice } from '../../market/comment/notice.ts';
import { erasedByDecree, restarted } from '../../market/decide/recovery.ts';
import { checkpointOf, merged } from '../../market/ledger/checkpoint.ts';
import { type Standing, standingOf } from '../../market/ledger/standing.ts';
import { languageOf } from '../../market/thread/intake/intake.ts';
import type { PackageFetcher } from '../../market/thread/intake/package-fetcher.ts';
import { TooLargeError } from '../../market/thread/limits.ts';
import { blankRecord, withoutPosts } from '../../market/thread/wiping.ts';
import { ReserveError, type ThreadAnswer } from '../sources/source.ts';
import type { Loss } from './losses.ts';
import type { Loaded, ThreadDecider } from './thread.ts';
import type { SyncOptions } from './types.ts';

/** Why a thread was searched only for takedowns. A `lasting` cause stays until somebody changes the thread. */
export type Setback =
  | { kind: 'postponed' }
  | { kind: 'passing'; reason: string }
  | { kind: 'lasting'; reason: string; isFault: boolean };

export interface Outcome {
  /** Undefined if nothing of the thread is stored. */
  record: ThreadRecord | undefined;
  standing: Standing;
  /** What this run's commands added to the ledger. */
  entries: LedgerEntry[];
  notice?: Notice;
  setback?: Setback;
  /** What the store lacks of it, with any takedown since. */
  held?: Checkpoint;
  /** Only if the thread was taken in. */
  takenIn?: { packages: PackageFetcher; parsed: number };
  isRestarted?: boolean;
}

export interface Circumstances {
  answer: ThreadAnswer;
  isInMarket: boolean;
  loss: Loss | null;
  /** How often this run's commit was refused for a secret in this thread. */
  refusals: number;
}

const SECRET: Setback = {
  kind: 'lasting',
  reason:
    'GitHub refused to store it, as it holds a secret. Have the secret revoked, and the post edited or deleted.',
  isFault: true,
};

export class Turn {
  readonly #options: SyncOptions;
  readonly #decider: ThreadDecider;
  readonly #given: Circumstances;
  readonly #thread: Thread | null;
  #loaded: Loaded<ThreadRecord | undefined>;

  constructor(
    options: SyncOptions,
    decider: ThreadDecider,
    given: Circumstances,
    loaded: Loaded<ThreadRecord | undefined>,
  ) {
    this.#options = options;
    this.#decider = decider;
    this.#given = given;
    this.#thread = given.answer.status === 'gone' ? null : given.answer.thread;
    this.#loaded = loaded;
  }

  async take(): Promise<Outcome> {
    const { answer, loss } = this.#given;
    const { settings, startOver } = this.#options;
    const before = this.#loaded.record;
    // Every comment must be known, so that no old acceptance can pass for a new one.
    const restarts = loss !== null && startOver === true && answer.status !== 'part';
    if (restarts) this.#change((record) => restarted(record, loss.checkpoint, loss.heads, this.#thread));
    const mustErase = settings.config.erased.includes(answer.number) || loss?.checkpoint.status === 'erased';
    if (mustErase)
      this.#change((record) =>
        this.#loaded.standing.status === 'erased' && record.id ? record : erasedByDecree(record),
      );

    const outcome = await this.#decide(loss !== null && !restarts);
    // A comment of format 1 remembers no id, and a thread that could not be taken in has been given none.
    const record = outcome.record?.id ? outcome.record : before;
    if (!loss) return outcome;
    if (restarts && record !== before) return { ...outcome, isRestarted: true };
    const held = record
      ? merged(loss.checkpoint, { ...checkpointOf(record, outcome.standing), head: null })
      : loss.checkpoint;
    return { ...outcome, record, held, notice: held.status === 'erased' ? 'erased' : 'held' };
  }

  #change(change: (record: ThreadRecord) => ThreadRecord): void {
    const thread = this.#thread;
    const blank =
      thread &&
      blankRecord(
        { number: thread.number, id: '', name: '' },
        thread.body,
        languageOf(thread, this.#options.settings.config),
      );
    const start = this.#loaded.record ?? blank;
    if (start) this.#reload(change(start));
  }

  #reload(record: ThreadRecord | undefined): void {
    this.#loaded = { ...this.#loaded, record, standing: standingOf(record?.ledger ?? []) };
  }

  async #decide(isHeld: boolean): Promise<Outcome> {
    const { answer, isInMarket, refusals } = this.#given;
    if (this.#loaded.standing.status === 'erased') return this.#erased();
    if (isHeld) return this.#takeDown(true);
    if (answer.status === 'gone' || !isInMarket) return this.#outside();
    if (refusals > 0) return this.#refused(refusals);
    if (answer.status === 'part') return this.#partly(answer.why);
    try {
      const { packages, parsed, ...decision } = await this.#decider.decide(answer.thread, this.#loaded);
      return {
        ...decision,
        takenIn: { packages, parsed },
        ...(decision.standing.status === 'erased' && { notice: 'erased' }),
      };
    } catch (error) {
      this.#reload(this.#loaded.record);
      if (error instanceof TooLargeError) return this.#tooLarge(error);
      const setback: Setback =
        error instanceof ReserveError ? { kind: 'postponed' } : { kind: 'passing', reason: messageOf(error) };
      return this.#takeDown(false, { setback });
    }
  }

  #erased(): Outcome {
    const { record, standing } = this.#loaded;
    const source = this.#thread ? 'present' : 'missing';
    return { record: record && { ...record, source }, standing, entries: [], notice: 'erased' };
  }

  async #outside(): Promise<Outcome> {
    const { record } = this.#loaded;
    this.#loaded = { ...this.#loaded, record: record && withoutPosts(record) };
    const outcome = await this.#takeDown(true, { notice: 'moved' });
    if (!outcome.record) return outcome;
    const words = this.#given.refusals > 0 ? {} : outcome.record.words;
    return { ...outcome, record: { ...outcome.record, words, ...(this.#thread && { moved: true }) } };
  }

  /** If even the takedown is refused, the secret is in its reason, or in text that GitHub let through before. */
  async #refused(refusals: number): Promise<Outcome> {
    const outcome = await this.#takeDown(true, { notice: 'secret', setback: SECRET });
    const { record } = outcome;
    return refusals > 1 && record
      ? { ...outcome, record: { ...withoutPosts(record), moved: true, words: {} } }
      : outcome;
  }

  #partly(why: Extract<ThreadAnswer, { status: 'part' }>['why']): Promise<Outcome> {
    if (why === 'too-large') return this.#tooLarge(new TooLargeError('thread'));
    const setback: Setback =
      why === 'glance'
        ? { kind: 'postponed' }
        : { kind: 'passing', reason: 'It kept changing while it was read.' };
    return this.#takeDown(false, { setback });
  }

  #tooLarge({ what, message }: TooLargeError): Promise<Outcome> {
    return this.#takeDown(true, {
      notice: `${what}TooLarge`,
      setback: { kind: 'lasting', reason: message, isFault: false },
    });
  }

  async #takeDown(isLasting: boolean, why: Pick<Outcome, 'notice' | 'setback'> = {}): Promise<Outcome> {
    const { record, standing, objects } = this.#loaded;
    if (!record) return { record, standing, entries: [], ...why };
    const { answer } = this.#given;
    const isWhole = answer.status !== 'part';
    const { failure, ...decision } = await this.#decider.takeDown(
      this.#thread,
      { record, standing, objects },
      { isWhole, isLasting },
    );
    if (decision.standing.status === 'erased') return { ...decision, notice: 'erased' };
    return {
      ...decision,
      ...why,
      ...(failure !== undefined && { setback: { kind: 'passing', reason: messageOf(failure) } }),
    };
  }
}
