import type { SyncReport } from './types.ts';

const LISTED = 20;

export const emptyReport = (dryRun: boolean): SyncReport => ({
  repository: '',
  dryRun,
  news: false,
  committed: false,
  threadsRead: 0,
  postsParsed: 0,
  changed: [],
  recounted: 0,
  commands: [],
  deferred: [],
  postponed: false,
  held: [],
  comments: { written: 0, replies: 0, owed: 0, failed: [] },
  published: null,
  installBranch: null,
  installRefusal: null,
  warnings: [],
  failure: null,
});

const count = (number: number, one: string, many: string = `${one}s`): string =>
  `${number} ${number === 1 ? one : many}`;

function some<Item>(items: readonly Item[], describe: (item: Item) => string): string[] {
  const more = items.length > LISTED ? [`  … and ${items.length - LISTED} more`] : [];
  return [...items.slice(0, LISTED).map((item) => `  ${describe(item)}`), ...more];
}

/** What a run did, as lines for people. It holds no community text. */
export function describeReport(report: SyncReport): string[] {
  const { repository, threadsRead, changed, recounted, commands, comments, published, dryRun } = report;
  const lines = [
    `${repository && `${repository}: `}read ${count(threadsRead, 'thread')}, ${changed.length > 0 ? `${changed.length} changed` : recounted > 0 ? 'none changed' : 'no news'}.`,
    ...some(changed, ({ id, revision, trustTier }) => `${id}  ${revision}  ${trustTier ?? 'unpublished'}`),
  ];
  if (recounted > 0) lines.push(`Counted new upvotes in ${count(recounted, 'thread')}.`);
  if (commands.length > 0) {
    lines.push(
      `Judged ${count(commands.length, 'command')}.`,
      ...some(commands, ({ number, command, login, outcome }) => {
        const verdict = outcome === 'applied' ? outcome : `refused as ${outcome}`;
        return `discussion ${number}: ${command} by ${login ?? 'a deleted account'}, ${verdict}`;
      }),
    );
  }
  if (comments.written + comments.replies > 0) {
    lines.push(
      `Wrote ${count(comments.written, 'Forge comment')} and ${count(comments.replies, 'reply', 'replies')}.`,
    );
  }
  if (comments.owed > 0) {
    lines.push(
      dryRun
        ? `Would write ${count(comments.owed, 'comment')}.`
        : `${count(comments.owed, 'comment')} not written. A --full run writes the Forge comments still owed.`,
    );
  }
  if (published) {
    const { skills, filesWritten, filesRemoved } = published;
    lines.push(
      `Published ${count(skills, 'skill')}: ${count(filesWritten, 'file')} written, ${filesRemoved} removed.`,
    );
    if (published.siteRemoved)
      lines.push(
        'The site in that folder held text that is no longer published, and was removed. Run `skill-market build` to have it back.',
      );
  }
  if (report.installBranch?.pushed) lines.push(`Updated the install branch ${report.installBranch.branch}.`);
  if (dryRun) lines.push('This was a dry run: nothing was stored, published or posted.');
  return lines;
}

/** What went wrong without failing the run. */
export const warningsOf = ({ warnings, comments }: SyncReport): string[] => [
  ...warnings,
  ...comments.failed.map(({ number, reason }) => `Could not write in discussion ${number}: ${reason}`),
];

export function commitMessage({ changed, recounted }: SyncReport): string {
  const [only] = changed;
  if (!only) return recounted > 0 ? 'Count the upvotes' : 'Update the state of the sync';
  return changed.length === 1 ? `Sync discussion ${only.number}` : `Sync ${changed.length} discussions`;
}
