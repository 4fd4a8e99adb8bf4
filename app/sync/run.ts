import { isDeepStrictEqual } from 'node:util';
import { ForgeError, messageOf } from '../../contract/error.ts';
import { STORE_FORMAT } from '../../contract/store/layout.ts';
import type { Person } from '../../contract/thread.ts';
import { samePerson } from '../../market/ledger/people.ts';
import type { PackageFetcher } from '../../market/thread/intake/package-fetcher.ts';
import { rulesFor } from '../host/rules.ts';
import type { Survey } from '../sources/source.ts';
import type { MarketStore } from '../store/market-store.ts';
import { type Batch, readAll, readChanged } from './batches.ts';
import { CommitBuilder } from './commit-builder.ts';
import { fetchingFor } from './fetching.ts';
import { DEFAULT_MAX_COMMENTS, Outbox } from './outbox.ts';
import { ReadAhead } from './read-ahead.ts';
import { commitMessage, emptyReport } from './report.ts';
import { assertSameRepository, entranceWarnings } from './repository.ts';
import { ThreadDecider } from './thread.ts';
import type { SyncOptions, SyncReport } from './types.ts';

/** A token that cannot say who it is, is the Action's. */
const ACTIONS_BOT: Person = { login: 'github-actions', id: null, bot: true };

/** One attempt at a sync, on one checkout: read, decide, commit, publish, reply. */
export class Run {
  readonly #options: SyncOptions;
  readonly #store: MarketStore;
  readonly #report: SyncReport;
  readonly #isFirst: boolean;
  readonly #isFull: boolean;

  constructor(options: SyncOptions, store: MarketStore) {
    this.#options = options;
    this.#store = store;
    this.#report = emptyReport(options.dryRun ?? false);
    this.#isFirst = !store.manifest?.synced;
    // A migration reads every thread, to record its folder and show that in its Forge comment.
    this.#isFull =
      this.#isFirst || store.isOutdated || options.source.isWholeMarket || (options.full ?? false);
  }

  async complete(): Promise<SyncReport | 'lost-race'> {
    const { source, settings, uploads, discussions = [], dryRun, out } = this.#options;
    const { config } = settings;
    const store = this.#store;
    const report = this.#report;
    const survey = await source.survey(
      this.#isFull && !store.manifest?.resume ? null : (store.manifest?.cursor ?? ''),
    );
    assertSameRepository(store, survey.repository);
    report.repository = survey.repository.name;
    if (!source.isWholeMarket) report.warnings.push(...entranceWarnings(survey, config));

    const viewer = survey.viewer ?? ACTIONS_BOT;
    const accounts = [
      viewer,
      ...(store.manifest?.writers ?? []).filter((known) => !samePerson(known, viewer)),
    ];
    const readAhead = new ReadAhead({ config, serverUrl: uploads.serverUrl });
    const rules = { ...rulesFor(settings, uploads.serverUrl), readAhead: readAhead.find };
    const outbox = this.#outboxFor(accounts, survey.repository.name);
    const decider = new ThreadDecider(this.#options, store, rules, accounts, survey.repository.name);
    const builder = new CommitBuilder({ store, rules, decider, outbox, report, willPublish: Boolean(out) });
    const batches = (this.#isFull ? readAll : readChanged)(source, store, {
      ...survey,
      named: discussions,
      config,
    });
    const resume = await this.#read(this.#isFirst ? readAhead.over(batches) : batches, builder);
    if (
      source.isWholeMarket &&
      survey.categories.length > 0 &&
      report.threadsRead + report.deferred.length === 0
    ) {
      report.warnings.push(
        `No discussion of the export is in the category "${config.category}". Check \`category\` in the configuration.`,
      );
    }
    if (store.isOutdated) await builder.migrateTheRest();
    report.news = builder.changes.records.size > 0 || this.#isFirst || store.isOutdated;
    report.comments.owed = outbox?.owed ?? 0;

    if (!dryRun) {
      if ((await this.#commit({ survey, builder, outbox, viewer, resume })) === 'lost-race')
        return 'lost-race';
      if (resume === null) await this.#finish(builder, outbox);
    }
    if (report.deferred.length > 0) report.failure ??= deferredFailure(report);
    return report;
  }

  #outboxFor(accounts: Person[], repository: string): Outbox | null {
    const { writer, uploads, discussions = [], maxComments = DEFAULT_MAX_COMMENTS } = this.#options;
    if (!writer) return null;
    const alsoIn = this.#isFull ? 'all' : new Set([...discussions, ...(this.#store.manifest?.writing ?? [])]);
    const fetcher = (): PackageFetcher => fetchingFor(uploads, repository).packages;
    return new Outbox({ accounts, alsoIn, fetcher, replying: !this.#isFirst, limit: maxComments });
  }

  /** Gives where to go on if a first sync or a migration was cut short. Any other run that cannot read all commits nothing. */
  async #read(batches: AsyncIterable<Batch>, builder: CommitBuilder): Promise<string | null> {
    let resume: string | null = null;
    try {
      for await (const batch of batches) {
        await builder.add(batch.answers);
        resume = batch.resume ?? resume;
        this.#options.onProgress?.({ phase: 'read', ...batch.progress });
      }
      return null;
    } catch (error) {
      const isResumable = this.#isFirst || this.#store.isOutdated;
      if (!isResumable || resume === null || !(error instanceof ForgeError)) throw error;
      this.#report.failure = `${error.message} The first sync keeps what it has read, and the next run goes on from there.`;
      return resume;
    }
  }

  async #commit(run: {
    survey: Survey;
    builder: CommitBuilder;
    outbox: Outbox | null;
    viewer: Person;
    resume: string | null;
  }): Promise<'lost-race' | 'done'> {
    const { survey, builder, outbox, viewer, resume } = run;
    const before = this.#store.manifest;
    const deferred = this.#report.deferred.map(({ number }) => number);
    const known = before?.writers ?? [];
    const isNewWriter = Boolean(outbox?.owed) && !known.some((account) => samePerson(account, viewer));
    const state = {
      repository: { ...survey.repository, id: survey.repository.id ?? before?.repository.id ?? null },
      categories: survey.categories,
      synced: resume === null,
      resume,
      // Until a resumed sweep has ended, it has not caught up on what the earlier part read.
      cursor: before?.resume && resume !== null ? before.cursor : survey.newest,
      retry: [...new Set([...deferred, ...(resume === null ? [] : (before?.retry ?? []))])].sort(
        (a, b) => a - b,
      ),
      writing: outbox?.threads ?? before?.writing ?? [],
      writers: isNewWriter ? [...known, viewer] : known,
    };
    // The cursor alone is no news: the Forge's own comments move it, and would each cost a commit.
    const differs = (key: 'repository' | 'categories' | 'retry'): boolean =>
      !isDeepStrictEqual(state[key], before?.[key]);
    this.#report.news ||= differs('repository') || differs('categories');
    if (!this.#report.news && !isNewWriter && !differs('retry')) return 'done';

    const message = this.#store.isOutdated
      ? `Migrate the store to format ${STORE_FORMAT}`
      : commitMessage(this.#report);
    this.#options.onProgress?.({ phase: 'commit', done: 0, total: null });
    if ((await this.#store.commit(state, builder.changes, message)) === 'lost-race') return 'lost-race';
    this.#report.committed = true;
    return 'done';
  }

  /** After the commit. Neither step holds the other back. */
  async #finish({ standings }: CommitBuilder, outbox: Outbox | null): Promise<void> {
    const { out, writer, settings, onProgress } = this.#options;
    const report = this.#report;
    const noteFailure = (error: unknown): void => {
      report.failure = [report.failure, messageOf(error)].filter(Boolean).join(' ');
    };
    if (out) {
      onProgress?.({ phase: 'publish', done: 0, total: null });
      await publishTo(out, this.#store, settings, standings).then((published) => {
        report.published = published;
      }, noteFailure);
    }
    if (outbox && writer) await outbox.send(writer, report.comments, onProgress).catch(noteFailure);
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
  const { index, files } = await publicationOf(store, settings, standings);
  return { skills: index.skills.length, ...writePublished(out, files) };
}

function deferredFailure({ deferred }: SyncReport): string {
  const [first] = deferred;
  const others = deferred.length > 1 ? ` (and ${deferred.length - 1} more)` : '';
  return `Discussion ${first?.number}${others} stays as it was, and the next run tries it again: ${first?.reason}`;
}
