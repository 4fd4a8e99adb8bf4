import { messageOf } from '../../contract/error.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import { markMissing } from '../../market/decide/decide.ts';
import { objectsNeeded } from '../../market/decide/needs.ts';
import { revisionName } from '../../market/ledger/identity.ts';
import { Objects } from '../../market/ledger/objects.ts';
import { type Standing, standingOf } from '../../market/ledger/standing.ts';
import { entersMarket } from '../../market/thread/entrance.ts';
import type { Rules } from '../../market/thread/rules.ts';
import { isPublished, type View, viewOf } from '../../market/thread/view.ts';
import type { ThreadAnswer } from '../sources/source.ts';
import {
  type Changes,
  DamagedStoreError,
  intact,
  type MarketStore,
  type StoredRecord,
} from '../store/market-store.ts';
import { encodeRecord } from '../store/record-file.ts';
import type { Outbox } from './outbox.ts';
import type { ThreadDecider } from './thread.ts';
import type { SyncReport } from './types.ts';

interface Parts {
  store: MarketStore;
  rules: Rules;
  decider: ThreadDecider;
  outbox: Outbox | null;
  report: SyncReport;
  willPublish: boolean;
}

/** Adds a run's threads up into one commit. One thread's failure stops no other. */
export class CommitBuilder {
  readonly changes: Changes = { records: new Map(), objects: new Map() };
  /** What each ledger that was read adds up to, for publishing. */
  readonly standings: Map<number, Standing> = new Map();
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async add(answers: readonly ThreadAnswer[]): Promise<void> {
    const { store, report } = this.#parts;
    const records = await store.records(answers.map(({ number }) => number));
    const standings = new Map(
      [...records].flatMap(([number, found]) =>
        found instanceof DamagedStoreError ? [] : [[number, standingOf(found.record.ledger)] as const],
      ),
    );
    const stored = await store.objectsOrDamage([...standings.values()].flatMap(objectsNeeded));
    for (const answer of answers) {
      try {
        const found = records.get(answer.number);
        const standing = standings.get(answer.number) ?? standingOf([]);
        const own = objectsNeeded(standing).flatMap((hash) => {
          const bytes = stored.get(hash);
          return bytes ? [[hash, intact(bytes)] as const] : [];
        });
        await this.#addOne(answer, found && intact(found), standing, new Objects().load(new Map(own)));
      } catch (error) {
        report.deferred.push({ number: answer.number, reason: messageOf(error) });
      }
    }
  }

  /** Rewrites the records that this run did not. A damaged one stays, and is migrated when it is read again. */
  async migrateTheRest(): Promise<void> {
    const { store } = this.#parts;
    const { records } = this.changes;
    const rest = store.requireManifest().threads.filter((number) => !records.has(number));
    for (const [number, found] of await store.records(rest)) {
      if (!(found instanceof DamagedStoreError)) records.set(number, encodeRecord(found.record));
    }
  }

  async #addOne(
    answer: ThreadAnswer,
    previous: StoredRecord | undefined,
    before: Standing,
    objects: Objects,
  ): Promise<void> {
    const { rules, decider, outbox, report } = this.#parts;
    if (answer.status === 'gone' || !entersMarket(answer.thread, rules.config)) {
      if (previous)
        this.#keep(viewOf(markMissing(previous.record), objects, rules, before), previous, objects);
      return;
    }
    const { record, standing, entries, packages, parsed } = await decider.decide(
      answer.thread,
      previous?.record,
      before,
      objects,
    );
    const view = viewOf(record, objects, rules, standing);
    const changed = this.#keep(view, previous, objects);
    report.threadsRead++;
    report.postsParsed += parsed;
    for (const entry of entries) {
      if (entry.kind !== 'command') continue;
      const { command, by, outcome, url } = entry;
      report.commands.push({ number: record.number, command, login: by?.login ?? null, outcome, url });
    }
    await outbox?.consider({ thread: answer.thread, view, entries, changed, packages });
  }

  /** Whether the record differs from the stored one. */
  #keep(view: View, previous: StoredRecord | undefined, objects: Objects): boolean {
    const { number, id, body, revision }: ThreadRecord = view.record;
    const bytes = encodeRecord(view.record);
    if (this.#parts.willPublish) this.standings.set(number, view.standing);
    if (previous?.bytes.equals(bytes)) return false;
    this.changes.records.set(number, bytes);
    for (const [hash, content] of objects.added) this.changes.objects.set(hash, content);
    const trustTier = isPublished(view) ? view.tier : null;
    this.#parts.report.changed.push({
      number,
      id,
      url: body.url,
      trustTier,
      revision: revisionName(revision),
    });
    return true;
  }
}
