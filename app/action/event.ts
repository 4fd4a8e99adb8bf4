import { readFileSync } from 'node:fs';
import type { EmitterWebhookEvent, EmitterWebhookEventName } from '@octokit/webhooks';

type Payload<Name extends EmitterWebhookEventName> = EmitterWebhookEvent<Name>['payload'];

/** The little that is taken from an event. It is only a hint: the thread itself is read from GitHub. */
export interface WorkflowEvent {
  action?: string;
  sender?: Payload<'discussion'>['sender'];
  repository?: Partial<Payload<'discussion'>['repository']>;
  comment?: Payload<'discussion_comment'>['comment'];
  discussion?: Payload<'discussion' | 'discussion_comment'>['discussion'];
  changes?: Partial<
    Payload<'discussion.edited'>['changes'] & Payload<'discussion.category_changed'>['changes']
  >;
  pull_request?: Payload<'pull_request'>['pull_request'];
}

export function readEvent(): WorkflowEvent {
  const path = process.env.GITHUB_EVENT_PATH;
  return path ? JSON.parse(readFileSync(path, 'utf8')) : {};
}
