import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../contract/error.ts';
import { STORE_FORMAT } from '../../contract/store/layout.ts';
import type { Manifest } from '../../contract/store/manifest.schema.ts';
import type { Person } from '../../contract/thread.ts';
import { samePerson } from '../../market/ledger/people.ts';
import { recognised } from '../../market/thread/entrance.ts';
import type { PackageFetcher } from '../../market/thread/intake/package-fetcher.ts';
import { rulesFor } from '../host/rules.ts';
import { RateLimitError, ReserveError, type Survey } from '../sources/source.ts';
import { type MarketStore, NEVER_SYNCED } from '../store/market-store.ts';
import { SecretRefusedError } from '../store/storage.ts';
import { CommitBuilder } from './commit-builder.ts';
import { ExportCheck } from './export-check.ts';
import { FetchAhead } from './fetch-ahead.ts';
import { fetchingFor } from './fetching.ts';
import { installAfter } from './install-changes.ts';
import { chooseInstallBranch, updateInstallBranch } from './install-step.ts';
import { Losses, LostStoreError } from './losses.ts';
import { DEFAULT_MAX_COMMENTS, Outbox } from './outbox.ts';
import { ReadAhead } from './read-ahead.ts';
import { Reading } from './reading.ts';
import { commitMessage } from './report.ts';
import { assertSameRepository, entranceWarnings } from './repository.ts';
import { addFailure, noteShortfalls } from './shortfalls.ts';
import { ThreadDecider } from './thread.ts';
import type { SyncOptions, SyncReport } from './types.ts';
import { ordinaryWritesLeft, withWrites } from './write-tally.ts';

/** A token that cannot say who it is, is the Action's. */
const ACTIONS_BOT: Person = { login: 'github-actions', id: null, bot: true };

/** The cursor alone is no news: the Forge's own comments move it, and would each cost a commit. */
const NEWS = ['repository', 'categories', 'held', 'install'] as const;
const WORTH_A_COMMIT = ['retry', 'resume', 'unseen', 'writers', 'synced', 'hadPermissions'] as const;

type State = Omit<Manifest, 'format' | 'threads'>;

/** Whether the store is yet to be read whole: for the first time, or to record each thread's folder in a migration. */
const isUnfinished = (store: MarketStore): boolean => !store.manifest?.synced || store.isOutdated;

const isFull = ({ source, full, startOver }: SyncOptions, store: MarketStore): boolean =>
  isUnfinished(store) || source.isWholeMarket || Boolean(full || startOver);

/** An export is read whole even then. */
const isEvent = ({ discussions = [], full, startOver }: SyncOptions): boolean =>
  discussions.length > 0 && !full && !startOver;

/** One attempt at a sync, on one checkout: read, decide, commit, publish, reply. */
export async function attempt(
  options: SyncOptions,
  store: MarketStore,
  report: SyncReport,
): Promise<'done' | 'lost-race'> {
  const cursor = store.manifest?.cursor ?? null;
  const survey = await options.source.survey(cursor ?? (isFull(options, store) ? null : ''));
  assertSameRepository(store, survey.repository);
  report.repository = survey.repository.name;
  const installBranch = await chooseInstallBranch(options, store, report);
  return new Run(options, store, survey, report, installBranch).complete();
}

class Run {
  readonly #options: SyncOptions;
  readonly #store: MarketStore;
  readonly #survey: Survey;
  readonly #report: SyncReport;
  readonly #before: Omit<State, 'repository'> & Partial<State>;
  readonly #isFull: boolean;
  readonly #wasUnfinished: boolean;
  readonly #viewer: Person;
  readonly #accounts: Person[];
  readonly #categories: State['categories'];
  readonly #exportCheck: ExportCheck;
  readonly #readAhead: ReadAhead;
  readonly #reading: Reading;
  readonly #losses: Losses;
  readonly #outbox: Outbox | null;
  readonly #builder: CommitBuilder;
  readonly #installBranch: string | null;

  constructor(
    options: SyncOptions,
    store: MarketStore,
    survey: Survey,
    report: SyncReport,
    installBranch: string | null,
  ) {
    const { settings, uploads } = options;
    this.#options = options;
    this.#store = store;
    this.#survey = survey;
    this.#report = report;
    this.#installBranch = installBranch;
    this.#before = store.manifest ?? NEVER_SYNCED;
    this.#isFull = isFull(options, store);
    this.#wasUnfinished = isUnfinished(store);
    this.#viewer = survey.viewer ?? ACTIONS_BOT;
    this.#categories = recognised(survey.categories, this.#before.categories, settings.config);
    this.#exportCheck = new ExportCheck(options, store);
    const fetchAhead = new FetchAhead(uploads, survey.repository.name, settings.config);
    this.#readAhead = new ReadAhead({ config: settings.config, serverUrl: uploads.serverUrl }, fetchAhead);
    this.#reading = new Reading(options, store, survey, this.#categories, (numbers) =>
      this.#builder.prepare(numbers),
    );

    const accounts = [
      this.#viewer,
      ...this.#before.writers.filter((known) => !samePerson(known, this.#viewer)),
    ];
    const rules = {
      ...rulesFor(settings, uploads.serverUrl),
      ...this.#exportCheck.rules,
      readAhead: this.#readAhead.find,
    };
    const decider = new ThreadDecider(
      { ...options, uploads: fetchAhead },
      store,
      rules,
      accounts,
      survey.repository.name,
    );
    this.#losses = new Losses(store, accounts, options, (login) => decider.canWrite(login));
    this.#accounts = accounts;
    this.#outbox = this.#outboxFor(accounts);
    this.#builder = new CommitBuilder({
      options,
      store,
      rules,
      decider,
      report,
      categories: this.#categories,
      repositoryUrl: survey.repository.url,
      losses: this.#losses,
      outbox: this.#outbox,
      countsAllVotes: this.#isFull && (this.#wasUnfinished || !isEvent(options)),
    });
  }

  async complete(): Promise<'done' | 'lost-race'> {
    const { source, settings, dryRun } = this.#options;
    const report = this.#report;
    report.warnings.push(
      ...entranceWarnings(source, { ...this.#survey, categories: this.#categories }, settings.config),
    );
    await this.#exportCheck.beforeReading(this.#survey);
    if ((await this.#read()) === 'lost-race') return 'lost-race';
    report.warnings.push(...this.#exportCheck.beforeCommitting());
    if (!dryRun && (await this.#commit()) === 'lost-race') return 'lost-race';
    if (dryRun) this.#noteNews(this.#state());

    const { stop, resume, unread } = this.#reading;
    noteShortfalls(report, {
      ...this.#options,
      isFull: this.#isFull,
      stop,
      unread,
      isSweeping: resume !== null,
      builder: this.#builder,
      losses: this.#losses,
    });
    const isHalfRead = this.#wasUnfinished && stop !== null && this.#builder.takenDown.size === 0;
    if (!dryRun && !isHalfRead) await this.#finish();
    return 'done';
  }

  #outboxFor(accounts: Person[]): Outbox | null {
    const { writer, uploads, discussions = [], maxComments: limit = DEFAULT_MAX_COMMENTS } = this.#options;
    if (!writer) return null;
    const { writing, retry, writes, synced } = this.#before;
    const fetcher = (): PackageFetcher => fetchingFor(uploads, this.#survey.repository.name).packages;
    return new Outbox({
      accounts,
      fetcher,
      installBranch: this.#installBranch,
      limit,
      alsoIn: this.#isFull ? 'all' : new Set([...discussions, ...writing, ...retry]),
      replying: synced,
      // Only an event shows what time it is. Full runs are few, and nobody but a maintainer can start one.
      ordinary: this.#isFull ? limit : Math.min(limit, ordinaryWritesLeft(writes, this.#survey.newest)),
    });
  }

  /** A run that cannot read all throws, unless it has a takedown to commit or a sweep that can go on later. */
  async #read(): Promise<'done' | 'lost-race'> {
    const reading = this.#reading;
    const batches = reading.batches(this.#isFull);
    try {
      if (this.#isFull) await this.#builder.staging.copies.readAll();
      await this.#losses.searchElsewhere(this.#options, this.#categories);
      for await (const batch of this.#before.synced ? batches : this.#readAhead.over(batches)) {
        await this.#builder.add(batch.answers);
        this.#options.onProgress?.({ phase: 'read', ...batch.progress });
      }
      if (!reading.stop) await this.#builder.revisitCopies();
    } catch (error) {
      if (error instanceof LostStoreError && (await this.#store.isOvertaken())) return 'lost-race';
      throw error;
    }
    if (this.#losses.wasBehind && (await this.#store.isOvertaken())) return 'lost-race';

    const { stop, hasSwept } = reading;
    const canGoOn = hasSwept && (this.#wasUnfinished || stop instanceof RateLimitError);
    const keepsItsPlace = stop instanceof ReserveError && !this.#wasUnfinished;
    if (stop && !canGoOn && !keepsItsPlace && this.#builder.takenDown.size === 0) throw stop;
    if (this.#store.isOutdated) await this.#builder.staging.migrateTheRest();
    return 'done';
  }

  #state(): State {
    const before = this.#before;
    const { repository, newest } = this.#survey;
    const { stop, resume, unseen, unread } = this.#reading;
    const outbox = this.#outbox;
    const again = [...this.#builder.setbacks].flatMap(([number, { kind }]) =>
      kind === 'lasting' ? [] : number,
    );
    const newWriters = this.#accounts.filter(
      (account) =>
        (account !== this.#viewer || outbox?.owed) &&
        !before.writers.some((known) => samePerson(known, account)),
    );
    return {
      repository: { ...repository, id: repository.id ?? before.repository?.id ?? null },
      categories: this.#categories,
      synced: !this.#wasUnfinished || stop === null,
      resume,
      unseen,
      cursor: this.#survey.cut ? before.cursor : newest,
      retry: [...new Set([...again, ...unread])].sort((a, b) => a - b),
      writing: outbox?.threads ?? before.writing,
      writes: withWrites(before.writes, newest, outbox?.planned ?? 0),
      held: this.#losses.held,
      writers: [...before.writers, ...newWriters],
      ...this.#exportCheck.state,
      ...installAfter(before, {
        branch: this.#installBranch,
        changed: this.#builder.changedInstalls,
        held: this.#losses.held,
        isRewritten: this.#store.isOutdated,
      }),
    };
  }

  /** Gives whether there is anything to commit. */
  #noteNews(state: State): boolean {
    const differs = (key: keyof State): boolean => !isDeepStrictEqual(state[key], this.#before[key]);
    this.#report.news = this.#wasUnfinished || !this.#builder.staging.isEmpty || NEWS.some(differs);
    this.#report.comments.owed = this.#outbox?.owed ?? 0;
    return this.#report.news || WORTH_A_COMMIT.some(differs);
  }

  async #commit(): Promise<'done' | 'lost-race'> {
    const { staging } = this.#builder;
    const state = this.#state();
    if (!this.#noteNews(state)) return 'done';
    const message = this.#store.isOutdated
      ? `Migrate the store to format ${STORE_FORMAT}`
      : commitMessage(this.#report);
    this.#options.onProgress?.({ phase: 'commit', done: 0, total: null });
    try {
      if ((await this.#store.commit(state, await staging.changes(), message)) === 'lost-race')
        return 'lost-race';
    } catch (error) {
      const refused = error instanceof SecretRefusedError ? staging.threadsWith(error.paths) : [];
      if (refused.length === 0) throw error;
      await this.#builder.withhold(refused);
      return this.#commit();
    }
    this.#report.committed = true;
    staging.forgetFiles();
    return 'done';
  }

  /** After the commit. No step holds another back. */
  async #finish(): Promise<void> {
    const { out, writer, settings, onProgress } = this.#options;
    const report = this.#report;
    const noteFailure = (error: unknown): void => addFailure(report, messageOf(error));
    await updateInstallBranch(this.#options, report, { store: this.#store, isFull: this.#isFull });
    if (out) {
      onProgress?.({ phase: 'publish', done: 0, total: null });
      await publishTo(out, this.#store, settings, this.#builder.standings).then((published) => {
        report.published = published;
      }, noteFailure);
    }
    if (writer) await this.#outbox?.send(writer, report.comments, this.#options).catch(noteFailure);
  }
}

/** Loaded only when asked for, as most events do not publish. */
async function publishTo(
  out: string,
  store: MarketStore,
  settings: SyncOptions['settings'],
  standings: CommitBuilder['standings'],
): Promise<SyncReport['published']> {
  const [{ publicationOf }, { writePublished }] = await Promise.all([
    import('../publish/load.ts'),
    import('../publish/write.ts'),
  ]);
  const { index, files, contents } = await publicationOf(store, settings, standings);
  return { skills: index.skills.length, ...writePublished(out, files, contents) };
}
