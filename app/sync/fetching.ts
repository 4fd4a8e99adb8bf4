import { refused } from '../../contract/package.ts';
import type { Lookups } from '../../market/thread/intake/intake.ts';
import { PackageFetcher } from '../../market/thread/intake/package-fetcher.ts';
import { scanSecrets } from '../host/secrets.ts';
import type { Download, Uploads } from '../sources/source.ts';

/** How one thread's uploads and links are fetched in one run. */
export function fetchingFor(uploads: Uploads, repository: string): Omit<Lookups, 'objects'> {
  // A Markdown upload is asked for twice: it may be a Pack or a skill.
  const markdown = new Map<string, Download>();
  const download: Lookups['download'] = async (url) => {
    const answer = markdown.get(url) ?? (await uploads.download(url));
    if (/\.md$/i.test(url)) markdown.set(url, answer);
    return answer.status === 'ok' ? answer.bytes : answer.status;
  };
  const packages = new PackageFetcher({
    scanSecrets,
    download,
    unzip: async (bytes) => (await import('../../market/folder/archive/zip.ts')).unpackZip(bytes),
    readFolder: async (address) => uploads.readFolder?.(address, repository) ?? refused('unavailable'),
  });
  return { scanSecrets, download, packages };
}
