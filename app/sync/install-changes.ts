// What the manifest tells the install branch: its name, and which threads the last commits changed for it.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Install, Manifest } from '../../contract/store/manifest.schema.ts';
import type { ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Objects } from '../../market/ledger/objects.ts';
import { standingOf } from '../../market/ledger/standing.ts';
import { statusOf } from '../../market/publish/status.ts';
import type { Rules } from '../../market/thread/rules.ts';
import { isStanding, successorOf, type View, viewOf } from '../../market/thread/view.ts';

const CHANGES_KEPT = 50;
/** A commit that changes more starts the list afresh, and the branch is reconciled whole. */
const THREADS_LISTED = 100;

/** All that the branch takes from a thread: its status, which names its present version, and its id as a successor. */
const shownOf = (view: View, objects: Objects): unknown => [
  // A version's hashes never change, but a record that has just been decided on is yet to get them back.
  JSON.stringify(statusOf(view, { repository: '', successor: null, objects }), (key, value) =>
    key === 'hashes' || key === 'frontMatter' ? undefined : value,
  ),
  successorOf(view),
  isStanding(view) && view.record.id,
];

export function changesInstalls(
  previous: ThreadRecord | undefined,
  view: View,
  objects: Objects,
  rules: Rules,
): boolean {
  if (!previous) return view.standing.issued.size > 0;
  // The objects of what is erased may be damaged.
  if (view.status === 'erased') return true;
  const before = viewOf(previous, objects, rules, standingOf(previous.ledger));
  return !isDeepStrictEqual(shownOf(before, objects), shownOf(view, objects));
}

export function installAfter(
  before: Pick<Manifest, 'install' | 'held'>,
  now: { branch: string | null; changed: Iterable<number>; held: Manifest['held']; isRewritten: boolean },
): { install?: Install } {
  const { branch } = now;
  if (branch === null) return {};
  const missingFrom = (others: Manifest['held'], held: Manifest['held']): number[] =>
    held.flatMap((each) => (others.some((other) => isDeepStrictEqual(each, other)) ? [] : each.number));
  const threads = [
    ...new Set([
      ...now.changed,
      ...missingFrom(before.held, now.held),
      ...missingFrom(now.held, before.held),
    ]),
  ];
  const token = randomUUID();
  if (before.install?.branch !== branch || now.isRewritten || threads.length > THREADS_LISTED)
    return { install: { branch, changes: [{ token, threads: [] }] } };
  const added = threads.length > 0 ? [{ token, threads }] : [];
  return { install: { branch, changes: [...before.install.changes, ...added].slice(-CHANGES_KEPT) } };
}
