import { readFileSync } from 'node:fs';

/** The little that is taken from an event. It is only a hint: the thread itself is read from GitHub. */
export interface WorkflowEvent {
  discussion?: { number: number; title?: string; category?: { name?: string } };
  changes?: { title?: { from?: string }; category?: { from?: { name?: string } } };
  pull_request?: { number: number };
}

export function readEvent(): WorkflowEvent {
  const path = process.env.GITHUB_EVENT_PATH;
  return path ? JSON.parse(readFileSync(path, 'utf8')) : {};
}
