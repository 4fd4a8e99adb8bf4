import { ForgeError } from '../../contract/error.ts';

export interface ReadLimits {
  /** Of one file, after decompression. */
  bytes: number;
  /** How long a server may send nothing. */
  silenceMs: number;
  /** How long one file may take in all. */
  totalMs: number;
}

export const READ_LIMITS: ReadLimits = { bytes: 256 * 1024 * 1024, silenceMs: 10_000, totalMs: 120_000 };

export interface MarketFile {
  bytes: Uint8Array;
  /** Changes when the file does: an ETag, or a file's time and size. */
  stamp: string | null;
}

/** Where a market's files are: a folder or a site. */
export interface Origin {
  /** Null for a folder. */
  url: string | null;
  /** The file's place, for a message. */
  locate(path: string): string;
  /** Null if there is no such file. Gives `known` itself back if the file has not changed. With `known`, even null, no cache may answer. */
  read(path: string, known?: MarketFile | null): Promise<MarketFile | null>;
}

/** A site did not answer within the limits. */
export class TimedOut extends ForgeError {}

/** For a file that the whole index can stand in for: some hosts refuse what they lack. One that keeps silent is not waited for twice. */
export function asMissing(error: unknown): null {
  if (error instanceof ForgeError && !(error instanceof TimedOut)) return null;
  throw error;
}

export const outsideMarket = (path: string): ForgeError =>
  new ForgeError(
    `The market's index names ${JSON.stringify(path)}, which is outside the market. It was not read.`,
  );

/** A path comes from the index, which is outside input. */
export function segmentsOf(path: string): string[] {
  const segments = path.split('/');
  if (segments.some((segment) => /^\.{0,2}$|[\\:\p{Cc}\p{Cs}]/u.test(segment))) throw outsideMarket(path);
  return segments;
}

export const tooLarge = (where: string, { bytes }: ReadLimits): ForgeError =>
  new ForgeError(
    `${where} is larger than ${bytes} bytes, the most that look-up reads. Check the market's address.`,
  );
