// Readings of bytes as text that give the same bytes again, so that redaction changes nothing but the secret.
import { strFromU8, strToU8 } from 'fflate';
import { toBytes } from '../../contract/text.ts';

export interface Codec {
  decode: (bytes: Uint8Array) => string;
  encode: (text: string) => Uint8Array;
}

export const UTF_8: Codec = {
  decode: (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes),
  encode: toBytes,
};

/** A character for each byte, whatever the encoding. Secrets are ASCII. */
export const BYTES: Codec = {
  decode: (bytes) => strFromU8(bytes, true),
  encode: (text) => strToU8(text, true),
};

/** Windows PowerShell saves scripts so. Null without a byte order mark. */
export function utf16Of([first, second]: Uint8Array): Codec | null {
  const isLittle = first === 0xff && second === 0xfe;
  if (!isLittle && !(first === 0xfe && second === 0xff)) return null;
  return {
    decode: (bytes) => new TextDecoder(isLittle ? 'utf-16le' : 'utf-16be', { ignoreBOM: true }).decode(bytes),
    encode(text) {
      const view = new DataView(new ArrayBuffer(2 * text.length));
      for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), isLittle);
      return new Uint8Array(view.buffer);
    },
  };
}
