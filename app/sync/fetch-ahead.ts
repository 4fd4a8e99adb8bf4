import pLimit from 'p-limit';
import { type LinkedFolder, refused } from '../../contract/package.ts';
import type { Config } from '../../contract/settings/config.ts';
import { offersIn } from '../../market/folder/offers.ts';
import { redact } from '../../market/text/screening/index.ts';
import type { Download, ThreadAnswer, Uploads } from '../sources/source.ts';

/** Of one batch. Each may be a whole package, which is held until its thread's turn. */
const MOST_AHEAD = 4;

/** What was started for one batch, by address. */
interface Started {
  downloads: Map<string, Promise<Download>>;
  folders: Map<string, Promise<LinkedFolder>>;
}

const noneStarted = (): Started => ({ downloads: new Map(), folders: new Map() });

function take<Answer>(url: string, ...from: Map<string, Answer>[]): Answer | undefined {
  const holder = from.find((started) => started.has(url));
  const answer = holder?.get(url);
  holder?.delete(url);
  return answer;
}

/** Fetches the packages of the next batch's opening posts while this batch is worked on. It only saves time. */
export class FetchAhead implements Uploads {
  readonly serverUrl: string;
  readonly #uploads: Uploads;
  readonly #repository: string;
  readonly #config: Config;
  /** Folders take turns, or two could each count on the same rest of the rate limit. */
  readonly #inTurn = pLimit(1);
  #current = noneStarted();
  #next = noneStarted();

  constructor(uploads: Uploads, repository: string, config: Config) {
    this.serverUrl = uploads.serverUrl;
    this.#uploads = uploads;
    this.#repository = repository;
    this.#config = config;
  }

  start(answers: readonly ThreadAnswer[]): void {
    this.#current = this.#next;
    this.#next = noneStarted();
    const { downloads, folders } = this.#next;
    for (const answer of answers) {
      if (downloads.size + folders.size === MOST_AHEAD) break;
      if (answer.status !== 'read' || this.#config.erased.includes(answer.number)) continue;
      const offer = offersIn(answer.thread.body.text, this.serverUrl).at(-1);
      if (!offer || redact(offer.url, []) !== offer.url) continue;
      const { form, url } = offer;
      if (downloads.has(url) || folders.has(url)) continue;
      if (form === 'linked') folders.set(url, this.#readFolder(url));
      else downloads.set(url, this.#uploads.download(url));
    }
    // A failure is thrown in its thread's turn.
    void Promise.allSettled([...downloads.values(), ...folders.values()]);
  }

  download(url: string): Promise<Download> {
    return take(url, this.#current.downloads, this.#next.downloads) ?? this.#uploads.download(url);
  }

  readFolder(address: string): Promise<LinkedFolder> {
    return take(address, this.#current.folders, this.#next.folders) ?? this.#readFolder(address);
  }

  #readFolder(address: string): Promise<LinkedFolder> {
    return this.#inTurn(
      () => this.#uploads.readFolder?.(address, this.#repository) ?? refused('unavailable'),
    );
  }
}
