import type { Checkpoint } from '../../contract/store/checkpoint.schema.ts';
import { isCheckpoint } from '../../contract/store/checkpoint.validators.ts';
import { TIERS } from '../../contract/terms.ts';
import { parseOrNull } from '../../contract/text.ts';
import { EMPTY_CHECKPOINT } from '../ledger/checkpoint.ts';

/** Starts the Forge comment. Anyone can type it, so it counts only together with the author. */
export const FORGE_MARKER = '<!-- skill-market-forge -->';

const REPLY_START = '<!-- skill-market-reply ';
const STATE = /^<!-- skill-market-state (.*) -->/;

export const replyMarker = (key: string): string => `${REPLY_START}${key} -->`;

export const isForgeText = (text: string): boolean =>
  text.startsWith(FORGE_MARKER) || text.startsWith(REPLY_START);

/** The Forge comment's first line. With no checkpoint, it says that nothing of the thread is stored. */
export const markerLine = (checkpoint: Checkpoint | null): string =>
  `${FORGE_MARKER}<!-- skill-market-state ${JSON.stringify(checkpoint)} -->`;

export function checkpointIn(forgeComment: string): Checkpoint | null {
  const [marker = '', heading = '', facts = ''] = forgeComment.slice(FORGE_MARKER.length).split(/\r?\n/, 3);
  const state = STATE.exec(marker)?.[1];
  if (state === 'null') return null;
  const checkpoint = parseOrNull(state ?? '');
  if (isCheckpoint(checkpoint)) return checkpoint;
  // A comment of format 1 has only its headline to go by: `### Curated · version 2`, or `### Draft · r3`.
  if (!TIERS.some((tier) => facts.startsWith(`\`${tier}\``))) return null;
  return {
    ...EMPTY_CHECKPOINT,
    status: facts.startsWith('`blocked`') ? 'blocked' : 'active',
    version: Number(/ · \S+ (\d{1,5})/.exec(heading)?.[1] ?? 0),
    revision: Number(/ · r(\d{1,9})/.exec(heading)?.[1] ?? 0),
  };
}
