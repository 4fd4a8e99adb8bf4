import { type LinkedFolder, refused, SKILL_FILE, type Unpacked } from '../../../contract/package.ts';
import type { StoredPackage } from '../../../contract/store/package.schema.ts';
import { listed, redacted } from '../../folder/inspect.ts';
import { isZipAddress } from '../../folder/offers.ts';
import { digestOf } from '../../ledger/chain.ts';
import type { PackLookups } from './pack-intake.ts';

/** Each throws on a passing failure, which leaves the whole thread for the next run. */
export interface PackageLookups extends Pick<PackLookups, 'download' | 'scanSecrets'> {
  unzip: (bytes: Uint8Array) => Promise<Unpacked>;
  readFolder: (address: string) => Promise<LinkedFolder>;
}

type Place = Pick<StoredPackage, 'form' | 'url'>;

/** Gives packages' files, redacted. It serves one thread in one run. */
export class PackageFetcher {
  readonly #lookups: PackageLookups;
  /** Only the last, as a thread may hold any number. */
  #last: Extract<LinkedFolder, { url: string }> | undefined;

  constructor(lookups: PackageLookups) {
    this.#lookups = lookups;
  }

  holds({ url }: Place): boolean {
    return this.#last?.url === url;
  }

  async fetch({ form, url }: Place): Promise<LinkedFolder> {
    if (this.#last?.url === url) return this.#last;
    const found = form === 'linked' ? await this.#lookups.readFolder(url) : await this.#upload(url);
    if ('problem' in found) return found;
    this.#last = { url, ...found, files: await redacted(found.files, this.#lookups.scanSecrets) };
    return this.#last;
  }

  /** By hash. Null unless they are exactly the files that were read before. */
  async fetchAgain(stored: Place & Pick<StoredPackage, 'files'>): Promise<Map<string, Uint8Array> | null> {
    const found = await this.fetch(stored);
    if ('problem' in found || digestOf(found.files.map(listed)) !== digestOf(stored.files)) return null;
    return new Map(found.files.map(({ bytes }, at) => [stored.files[at]?.sha256 ?? '', bytes]));
  }

  async #upload(url: string): Promise<Unpacked> {
    const content = await this.#lookups.download(url);
    if (content === 'unavailable') return refused('unavailable');
    if (content === 'too-large') return refused(isZipAddress(url) ? 'too-large' : 'document-too-large');
    return isZipAddress(url)
      ? this.#lookups.unzip(content)
      : { files: [{ path: SKILL_FILE, bytes: content, executable: false }] };
  }
}
