import type { DartLabCredits, DartLabEntry, DartLabItem } from '../../../contract/imports/dartlab.schema.ts';

/** All that DartLab's files say of one discussion, checked. */
export interface Listing {
  entry: DartLabEntry;
  /** The accepted snapshot. */
  item: DartLabItem | null;
  /** From marketCredits.json. */
  credits: DartLabCredits | undefined;
}

/** Makes a text fit to store: clean, and without credentials. */
export type Keep = (text: string) => Promise<string>;
