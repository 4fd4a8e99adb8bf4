// What a published entry tells of its thread, and of what maintainers have already decided.
import type { DraftFields } from '../../contract/published/draft.schema.ts';
import type { Entry, HistoryEvent } from '../../contract/published/skill.schema.ts';
import { GAP_FIELDS, type GapField, TIER_COMMANDS } from '../../contract/terms.ts';

const TIER_WORDS: readonly string[] = [...Object.values(TIER_COMMANDS), 'declined'];

export const isAccepted = ({ version }: Entry): boolean => version !== null;

/** A market that an earlier release published has no counts. */
export const upvotesOf = ({ upvotes = 0 }: Partial<Entry>): number => upvotes;

/** There is a thread to paste a command into. */
export const hasThread = ({ sourceStatus }: Entry): boolean => sourceStatus === 'present';

/** The thread as it reads now, which is what a command is about. */
export const atHand = (entry: Entry): DraftFields & Pick<Entry, 'revision' | 'flags'> =>
  entry.revisionDraft ?? entry;

export const gapsIn = ({ missingDetails }: DraftFields): GapField[] =>
  GAP_FIELDS.filter((field) => missingDetails.some((detail) => detail.startsWith(`${field}:`)));

export const importGapsOf = ({ importGaps }: Entry): GapField[] =>
  GAP_FIELDS.filter((field) => importGaps.includes(field));

export const applied = ({ history }: Entry): HistoryEvent[] =>
  history.filter(({ outcome }) => outcome === 'applied');

/** The command, or the imported acceptance, that last set the tier. */
const lastDecision = (entry: Entry): HistoryEvent | undefined =>
  applied(entry).findLast(({ event, version }) =>
    event === 'imported' ? version !== undefined : event === 'restart' || TIER_WORDS.includes(event),
  );

/** So that an edit or `allow` would lift the block. */
export const isBlockedOnlyByScreening = ({ flags }: Entry): boolean => flags.length > 0;

export const isUndecided = (entry: Entry, at: string): boolean => at > (lastDecision(entry)?.at ?? '');

/** Taken down or declined on purpose. Only a withdrawn draft comes back by itself, once its text changes. */
export function isSetAside(entry: Entry): boolean {
  if (isAccepted(entry)) return false;
  if (entry.delisted || entry.status === 'erased' || entry.status === 'declined') return true;
  if (entry.heldImport) return false;
  const decision = lastDecision(entry);
  // With no decision, a reason can only be that of an imported block.
  if (!decision) return entry.takedownReason !== null;
  if (decision.event === 'restart') return entry.status === 'blocked' && !isBlockedOnlyByScreening(entry);
  const { canonicalUpdatedAt: at, canonicalUpdatedAtBound: bound } = entry;
  // A change with no date of its own bears that of the last thing before it.
  const isChanged = at > decision.at || (at === decision.at && bound === 'earliest');
  return decision.event !== 'withdraw' || !isChanged;
}
