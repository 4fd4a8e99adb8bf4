import { ForgeError } from '../../contract/error.ts';

const ESCAPES = /(^|\/)(\.{0,2}|\.git)(\/|$)|[\\\p{Cc}]/iu;

/** A damaged record must not lead a read or a write out of the store. */
export function assertInside(path: string): void {
  if (ESCAPES.test(path)) throw new ForgeError(`${JSON.stringify(path)} is not a path inside the store.`);
}

export function assertCommittable(paths: readonly string[], readOnly: boolean): void {
  if (readOnly) throw new Error('A read-only checkout cannot commit.');
  paths.forEach(assertInside);
}
