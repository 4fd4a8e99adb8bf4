// Refuses an export that would lose or change what the store knows, before anything is committed.
import { ForgeError } from '../../contract/error.ts';
import { MAX_FAULTS_SHOWN } from '../../contract/located/finding-list.ts';
import type { Manifest } from '../../contract/store/manifest.schema.ts';
import type { StoredComment, ThreadRecord } from '../../contract/store/record.schema.ts';
import { entersMarket, recognised } from '../../market/thread/entrance.ts';
import type { Rules } from '../../market/thread/rules.ts';
import type { Sighting, Survey } from '../sources/source.ts';
import { DamagedStoreError, type MarketStore } from '../store/market-store.ts';
import type { SyncOptions } from './types.ts';

const BATCH_SIZE = 200;
const ADD_PERMISSIONS = 'Add "permissions", such as {"octocat": "admin"}';

function refusal(faults: string[]): ForgeError {
  const more = faults.length > MAX_FAULTS_SHOWN ? [`… and ${faults.length - MAX_FAULTS_SHOWN} more`] : [];
  return new ForgeError(
    [
      'The export cannot be used, and nothing was changed.',
      ...faults.slice(0, MAX_FAULTS_SHOWN),
      ...more,
    ].join('\n'),
  );
}

/** For any other source it does nothing. */
export class ExportCheck {
  readonly #options: SyncOptions;
  readonly #store: MarketStore;
  /** The addresses of comments with a command that only `permissions` could settle. */
  readonly #unjudged = new Set<string>();

  constructor(options: SyncOptions, store: MarketStore) {
    this.#options = options;
    this.#store = store;
  }

  get rules(): Pick<Rules, 'leaveUnjudged'> {
    const leaveUnjudged = ({ url, author }: StoredComment): void => {
      this.#unjudged.add(`${author?.login} at ${url}`);
    };
    return this.#options.source.exported?.hasPermissions === false ? { leaveUnjudged } : {};
  }

  get state(): Pick<Manifest, 'hadPermissions'> {
    const had = this.#options.source.exported?.hasPermissions || this.#store.manifest?.hadPermissions;
    return had ? { hadPermissions: true } : {};
  }

  async beforeReading({ categories }: Survey): Promise<void> {
    const { source, settings } = this.#options;
    const { exported } = source;
    if (!exported) return;
    const { config } = settings;
    const { manifest } = this.#store;
    const known = recognised(categories, manifest?.categories ?? [], config);
    const enters = (sighting: Sighting): boolean => entersMarket(sighting, config, known);
    const setAside = new Set([...config.withdrawn, ...config.erased]);
    const sightings = exported.start();
    const faults: string[] = [];
    let hadPermissions = manifest?.hadPermissions ?? false;
    let hasThreads = false;
    for await (const record of this.#records()) {
      hasThreads ||= record.source !== 'missing' && !setAside.has(record.number);
      // With no curators, only a permission can have made somebody a maintainer.
      hadPermissions ||=
        config.curators.length === 0 &&
        record.ledger.some((entry) => entry.kind === 'command' && entry.maintainer);
      const found = await exported.follow(record, enters);
      faults.push(...found.map((fault) => `Discussion ${record.number}: ${fault}`));
    }
    if (hadPermissions && !exported.hasPermissions)
      faults.unshift(`It has lost its permissions, so no maintainer would be known. ${ADD_PERMISSIONS}.`);
    if (hasThreads && !sightings.some(enters)) {
      faults.unshift(
        `It is empty: it has no discussion in the category "${config.category}", so every stored thread would count as deleted. Export again, and check \`category\` in the configuration. If all are really gone, list them under \`withdrawn\` there.`,
      );
    }
    if (faults.length > 0) throw refusal(faults);
  }

  /** Gives warnings. Where curators are named, a stranger's command must not stop the market. */
  beforeCommitting(): string[] {
    const unjudged = [...this.#unjudged];
    if (unjudged.length === 0) return [];
    if (this.#options.settings.config.curators.length === 0) {
      throw refusal([
        `It has no permissions, so it cannot say who may give these commands. ${ADD_PERMISSIONS}, or name \`curators\` in the configuration.`,
        ...unjudged,
      ]);
    }
    const more = unjudged.length > 1 ? ` (and ${unjudged.length - 1} more)` : '';
    return [
      `The export has no permissions, so the command of ${unjudged[0]}${more}, who is no curator, waits unjudged. ${ADD_PERMISSIONS}.`,
    ];
  }

  /** A damaged record is reported when its thread has its turn. */
  async *#records(): AsyncGenerator<ThreadRecord> {
    const numbers = this.#store.manifest?.threads ?? [];
    for (let start = 0; start < numbers.length; start += BATCH_SIZE) {
      for (const found of (await this.#store.records(numbers.slice(start, start + BATCH_SIZE))).values())
        if (!(found instanceof DamagedStoreError)) yield found.record;
    }
  }
}
