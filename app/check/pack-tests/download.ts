import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import yauzl from 'yauzl';
import { ForgeError } from '../../../contract/error.ts';
import type { Session } from './session.ts';

/** Of a download, and of an entry once it is unpacked. */
export const MAX_DOWNLOAD_BYTES = 64 * 1024 * 1024;
export const MAX_ZIP_ENTRIES = 10_000;

export interface Downloaded {
  name: string;
  bytes: Buffer;
}

const POLL_MS = 50;
/** Shorter than the wait for a first download, as the last act may well start no other. */
const FURTHER_DOWNLOAD_MS = 3000;
const ZIP_SIGNATURES = ['504b0304', '504b0506'];

const tooLarge = (what: string): ForgeError =>
  new ForgeError(`${what} is larger than ${MAX_DOWNLOAD_BYTES / 1024 ** 2} MB, so it was not read.`);

/** A tool may take a while to make its file. `earlier` downloads had begun before the last act. */
export async function awaitDownload({ downloads, patienceMs }: Session, earlier: number): Promise<void> {
  const limit = earlier === 0 ? patienceMs : Math.min(patienceMs, FURTHER_DOWNLOAD_MS);
  for (let waited = 0; downloads.length === earlier && waited < limit; waited += POLL_MS)
    await sleep(POLL_MS);
}

export async function lastDownload({ downloads }: Session): Promise<Downloaded> {
  const download = downloads.at(-1);
  if (!download) throw new ForgeError('The tool downloaded nothing.');
  const path = await download.path();
  if ((await stat(path)).size > MAX_DOWNLOAD_BYTES) throw tooLarge('The download');
  return { name: download.suggestedFilename(), bytes: await readFile(path) };
}

/** Null if the file is no zip. Nothing is unpacked yet, and yauzl stops an entry that outgrows its stated size. */
async function openZip({
  bytes,
}: Downloaded): Promise<{ zip: yauzl.ZipFile; entries: yauzl.Entry[] } | null> {
  if (!ZIP_SIGNATURES.includes(bytes.toString('hex', 0, 4))) return null;
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  if (zip.entryCount > MAX_ZIP_ENTRIES)
    throw new ForgeError(`The zip has more than ${MAX_ZIP_ENTRIES} entries.`);
  const entries: yauzl.Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return { zip, entries };
}

/** A browser writes UTF-8, also where a tool's own zip writer leaves out the flag that says so. */
const nameOf = ({ fileNameRaw }: yauzl.Entry): string => fileNameRaw.toString();

export const entryNames = async (download: Downloaded): Promise<string[]> =>
  (await openZip(download))?.entries.map(nameOf) ?? [download.name];

/** The bytes of a zip's entry or, without `name`, of the file itself. */
export async function entryBytes(download: Downloaded, name: string | undefined): Promise<Buffer> {
  if (name === undefined) return download.bytes;
  const opened = await openZip(download);
  const entry = opened?.entries.find((each) => nameOf(each) === name);
  if (!opened || !entry) throw new ForgeError(`The download has no entry ${name}.`);
  if (entry.uncompressedSize > MAX_DOWNLOAD_BYTES) throw tooLarge(`The entry ${name}`);
  return buffer(await opened.zip.openReadStreamPromise(entry));
}
