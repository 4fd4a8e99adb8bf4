// What a discussion event tells a sync: where to look, and how soon. It holds none of the event's text.
import { mayTakeDown } from '../../market/text/command-lines.ts';
import type { SyncOptions } from './types.ts';

export interface Lead {
  number: number;
  /** The node id of the event's comment. Nothing else leads to a new reply under an old comment of a long thread. */
  comment?: string;
  /** A `removal` may take words out of the market. Only `none` leaves the budget's reserve alone. */
  urgency: 'takedown' | 'removal' | 'none';
  /** The login of whoever did it, unless it can wait anyway. */
  by?: string;
}

interface DiscussionEvent {
  action?: string;
  sender?: { login?: string };
  discussion: { number: number; body?: string | null };
  comment?: { node_id?: string; body?: string | null };
}

const REMOVALS = ['edited', 'deleted', 'transferred', 'category_changed'];

function urgencyOf({ action, discussion, comment }: DiscussionEvent): Lead['urgency'] {
  if (action !== 'deleted' && mayTakeDown((comment ?? discussion).body ?? '')) return 'takedown';
  return !action || REMOVALS.includes(action) ? 'removal' : 'none';
}

export function leadOf(event: DiscussionEvent): Lead {
  const comment = event.comment?.node_id;
  const urgency = urgencyOf(event);
  const by = urgency !== 'none' && event.sender?.login;
  return { number: event.discussion.number, ...(comment && { comment }), urgency, ...(by && { by }) };
}

/** Takedowns come first, as only so many threads get a glance from the reserve. */
export function following(
  leads: readonly Lead[],
): Required<Pick<SyncOptions, 'discussions' | 'comments' | 'canWait' | 'urgent'>> {
  const ordered = [...leads].sort(
    (a, b) => Number(b.urgency === 'takedown') - Number(a.urgency === 'takedown'),
  );
  return {
    discussions: [...new Set(ordered.map(({ number }) => number))],
    comments: ordered.flatMap(({ number, comment }) => (comment ? { number, id: comment } : [])),
    canWait: leads.length > 0 && leads.every(({ urgency, by }) => urgency === 'none' || by !== undefined),
    urgent: ordered.flatMap(({ number, urgency, by }) =>
      urgency !== 'none' && by ? { number, by, isTakedown: urgency === 'takedown' } : [],
    ),
  };
}
