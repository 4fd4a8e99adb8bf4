import { sha256 as hash } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

/** Text as it was meant: no BOM, LF line ends, composed Hangul. Line numbers stay. */
export const cleanText = (text: string): string =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC');

/** Of text that keeps its bytes, and so whichever line ends it was saved with. */
export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);

/** For comparing names that people type: logins, categories, labels. */
export const foldName = (name: string): string => name.normalize('NFC').trim().toLowerCase();

export const toBytes = (content: string | Uint8Array): Uint8Array =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

export const toText = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

export function parseOrNull(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

export const sha256 = (content: string | Uint8Array): string => bytesToHex(hash(toBytes(content)));

/** By UTF-16 code unit, so that no locale changes a published order. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** At most `length` code points, with an ellipsis where text was left out. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const points = [...text];
  return points.length <= length ? text : `${points.slice(0, length - 1).join('')}…`;
}
