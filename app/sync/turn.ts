// One thread's turn in a run: from what was read to its next record, and what its Forge comment must say.

import { messageOf } from '../../contract/error.ts';
import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import type { LedgerEntry } from '../../contract/store/ledger.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { languageOrEnglish } from '../../contract/terms.ts';
import type { Thread } from '../../contract/thread.ts';
import type { Notice } from '../../market/comment/notice.ts';
import { endOf, erasedByDecree, restarted, withTakedownsOf } from '../../market/decide/recovery.ts';
import type { Glimpse } from '../../market/decide/takedowns.ts';
import { checkpointOf, holdsTakedowns, merged } from '../../market/ledger/checkpoint.ts';
import { erasedIdentity } from '../../market/ledger/identity.ts';
import { samePerson } from '../../market/ledger/people.ts';
import { comparePositions } from '../../market/ledger/position.ts';
import { type Standing, standingOf } from '../../market/ledger/standing.ts';
import { languageOf } from '../../market/thread/intake/intake.ts';
import type { PackageFetcher } from '../../market/thread/intake/package-fetcher.ts';
import { TooLargeError } from '../../market/thread/limits.ts';
import { blankRecord, erasedRecord, withoutPosts } from '../../market/thread/wiping.ts';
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
  /** The discussion's, for when it is gone and has no record. */
  url: string;
  isInMarket: boolean;
  loss: Loss | null;
  /** How often this run's commit was refused for a secret in this thread. */
  refusals: number;
}

type Held = Pick<Loss, 'checkpoint'> & Pick<Outcome, 'entries'>;

const UNDATED = '1970-01-01T00:00:00Z';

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
    const isHeld = loss !== null && !loss.isRestored && !startOver;
    const held = isHeld ? await this.#withTakedownsSince(loss) : null;
    if (loss && !isHeld) this.#reload(this.#recovered(loss));
    const { record, standing } = this.#loaded;
    const mustErase =
      settings.config.erased.includes(answer.number) || (held ?? loss)?.checkpoint.status === 'erased';
    // An erasure that only the ledger has been told of has yet to take the text out.
    if (mustErase)
      this.#reload((standing.status === 'erased' ? erasedRecord : erasedByDecree)(record ?? this.#blank()));
    if (held) return this.#hold(held);

    const outcome = await this.#decide();
    if (!outcome.record || !loss || loss.isRestored) return outcome;
    // A comment of format 1 remembers no id, and only a thread that is taken in is given one by its title.
    const identity = outcome.record.id ? {} : erasedIdentity(answer.number);
    return { ...outcome, record: { ...outcome.record, ...identity }, isRestarted: true };
  }

  #blank(): ThreadRecord {
    const { answer, url } = this.#given;
    const thread = this.#thread;
    const { config } = this.#options.settings;
    return blankRecord(
      { number: answer.number, id: '', name: '' },
      thread?.body ?? { id: '', url, author: null, createdAt: UNDATED },
      thread ? languageOf(thread, config) : languageOrEnglish(config.language),
    );
  }

  #recovered({ checkpoint, heads, isRestored }: Loss): ThreadRecord {
    const { record = this.#blank(), standing } = this.#loaded;
    if (isRestored)
      return holdsTakedowns(standing, checkpoint) ? record : withTakedownsOf(record, checkpoint);
    return restarted(
      record,
      checkpoint,
      heads,
      this.#thread && endOf(this.#thread, this.#given.answer.status === 'read'),
    );
  }

  /** A record that is behind is no ground to judge on, so they are judged as if it had been started over, and only the checkpoint keeps them. */
  async #withTakedownsSince(loss: Loss): Promise<Held> {
    const record = this.#recovered(loss);
    const loaded = { ...this.#loaded, record, standing: standingOf(record.ledger) };
    const judged = await this.#decider.takeDown(this.#thread, loaded, { listsAll: false, isLasting: false });
    const { since } = loss.checkpoint;
    const entries = judged.entries.filter(
      (entry) => entry.kind === 'command' && (!since || comparePositions(entry, since) !== 0),
    );
    const now = { ...checkpointOf(judged.record, judged.standing), head: null };
    return { checkpoint: entries.length > 0 ? merged(loss.checkpoint, now) : loss.checkpoint, entries };
  }

  async #hold({ checkpoint, entries }: Held): Promise<Outcome> {
    const isErased = this.#loaded.standing.status === 'erased';
    const { record, standing } = isErased
      ? this.#erased()
      : await this.#takeDown({ isLasting: true, judges: false });
    const held =
      isErased && record
        ? merged({ ...checkpointOf(record, standing), head: checkpoint.head }, checkpoint)
        : checkpoint;
    return { record, standing, entries, held, notice: isErased ? 'erased' : 'held' };
  }

  #reload(record: ThreadRecord | undefined): void {
    this.#loaded = { ...this.#loaded, record, standing: standingOf(record?.ledger ?? []) };
  }

  async #decide(): Promise<Outcome> {
    const { answer, isInMarket, refusals } = this.#given;
    if (this.#loaded.standing.status === 'erased') return this.#erased();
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
      return this.#takeDown({ isLasting: false }, { setback });
    }
  }

  #erased({ record, standing }: Pick<Outcome, 'record' | 'standing'> = this.#loaded): Outcome {
    const source = this.#thread ? 'present' : 'missing';
    return { record: record && { ...record, source }, standing, entries: [], notice: 'erased' };
  }

  async #outside(): Promise<Outcome> {
    const { record } = this.#loaded;
    this.#loaded = { ...this.#loaded, record: record && withoutPosts(record) };
    const outcome = await this.#takeDown({ isLasting: true }, { notice: 'moved' });
    if (!outcome.record || outcome.notice === 'erased') return outcome;
    const words = this.#given.refusals > 0 ? {} : outcome.record.words;
    return { ...outcome, record: { ...outcome.record, words, ...(this.#thread && { moved: true }) } };
  }

  /** If even the takedown is refused, the secret is in its reason, or in text that GitHub let through before. */
  async #refused(refusals: number): Promise<Outcome> {
    // An author's own edit is the likely cause, and a failure must not empty their draft.
    const body = this.#thread?.body;
    const opening = body?.editor && !samePerson(body.editor, body.author) ? this.#thread : null;
    const outcome = await this.#takeDown(
      { isLasting: true, ...(opening && { opening }) },
      { notice: 'secret', setback: SECRET },
    );
    const { record } = outcome;
    return refusals > 1 && record ? { ...outcome, record: { ...withoutPosts(record), words: {} } } : outcome;
  }

  #partly(why: Extract<ThreadAnswer, { status: 'part' }>['why']): Promise<Outcome> {
    if (why === 'too-large') return this.#tooLarge(new TooLargeError('thread'));
    const setback: Setback =
      why === 'glance'
        ? { kind: 'postponed' }
        : { kind: 'passing', reason: 'It kept changing while it was read.' };
    return this.#takeDown({ isLasting: false }, { setback });
  }

  #tooLarge({ what, message }: TooLargeError): Promise<Outcome> {
    return this.#takeDown(
      { isLasting: true, ...(this.#thread && { opening: this.#thread }) },
      {
        notice: `${what}TooLarge`,
        setback: { kind: 'lasting', reason: message, isFault: false },
      },
    );
  }

  async #takeDown(
    how: Omit<Glimpse, 'listsAll'> & { judges?: boolean },
    why: Pick<Outcome, 'notice' | 'setback'> = {},
  ): Promise<Outcome> {
    const { record, standing, objects } = this.#loaded;
    if (!record) return { record, standing, entries: [], ...why };
    const { answer } = this.#given;
    const listsAll = answer.status !== 'part' || answer.listsAll === true;
    const { failure, ...decision } = await this.#decider.takeDown(
      this.#thread,
      { record, standing, objects },
      { ...how, listsAll },
    );
    if (decision.standing.status === 'erased')
      return { ...this.#erased(decision), entries: decision.entries };
    return {
      ...decision,
      ...why,
      ...(failure !== undefined && { setback: { kind: 'passing', reason: messageOf(failure) } }),
    };
  }
}
