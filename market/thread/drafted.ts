import type { PlacedFlag } from '../../contract/published/draft.schema.ts';
import type { Draft } from '../draft/index.ts';
import type { Folder } from '../folder/folder.ts';

/** A revision's contract, with its folder and flags. */
export interface Drafted extends Draft {
  folder: Folder;
  /** On the title, the body and the folder's files, allowed or not. */
  flags: PlacedFlag[];
  /** Where the folder has a marker in place of a secret. Allowing that brings no secret back. */
  redactions: PlacedFlag[];
}
