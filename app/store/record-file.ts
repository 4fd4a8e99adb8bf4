// A record on disk: JSON whose first key is a checksum of all the text after that line.
import { createHash } from 'node:crypto';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';

/** Node's own, as publishing hashes the whole store and the portable one is slower. */
export const fastSha256 = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex');

const header = (checksum: string): string => `{"checksum":"${checksum}",\n`;
const HEADER_LENGTH = header('0'.repeat(64)).length;
const LAST_FIELD = ',\n"readings":';
const END = '}\n';

/** A line for each field, post and ledger entry, so that a state branch's history can be read. */
export function encodeRecord({ readings, ...record }: ThreadRecord): Buffer {
  const lines = (value: unknown): string =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => JSON.stringify(item)).join(',\n')}\n]`
      : JSON.stringify(value);
  const fields = Object.entries(readings ? { ...record, readings } : record).map(
    ([key, value]) => `"${key}":${lines(value)}`,
  );
  const rest = Buffer.from(fields.join(',\n') + END);
  return Buffer.concat([Buffer.from(header(fastSha256(rest))), rest]);
}

/** Null if any byte is not as it was written. */
export function decodeRecord(bytes: Buffer): ThreadRecord | null {
  const rest = bytes.subarray(HEADER_LENGTH);
  const intact = bytes.toString('utf8', 0, HEADER_LENGTH) === header(fastSha256(rest));
  if (!intact) return null;
  const split = rest.lastIndexOf(LAST_FIELD);
  if (split < 0) return JSON.parse(`{${rest.toString()}`);
  // A quarter of the file, which publishing has no use for. A copy, so that the whole file need not be held.
  const readings = Buffer.from(rest.subarray(split + LAST_FIELD.length, rest.length - END.length));
  return Object.defineProperty(JSON.parse(`{${rest.toString('utf8', 0, split)}}`), 'readings', {
    enumerable: true,
    get: () => JSON.parse(readings.toString()),
  });
}
