/** A file as it arrived, BOM and CRLF included: its size and hash cover those too. */
export type Received = string | Uint8Array;

/** Null unless it is UTF-8. */
export function decode(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}
