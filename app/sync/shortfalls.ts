// What a run left undone, and whether that fails it. One thread's trouble does not fail the events of others.
import type { ForgeError } from '../../contract/error.ts';
import { ReserveError } from '../sources/source.ts';
import type { CommitBuilder } from './commit-builder.ts';
import type { Losses } from './losses.ts';
import type { SyncOptions, SyncReport } from './types.ts';

interface Ending extends SyncOptions {
  isFull: boolean;
  /** What stopped the reading, and the threads with news that it did not get to. */
  stop: ForgeError | null;
  unread: ReadonlySet<number>;
  isSweeping: boolean;
  builder: CommitBuilder;
  losses: Losses;
}

const LISTED = 20;

export const POSTPONED =
  "What is left of GitHub's hourly budget is kept for takedowns. A later run does the rest.";

export function addFailure(report: SyncReport, failure: string | null): void {
  report.failure = [report.failure, failure].filter(Boolean).join(' ') || null;
}

export function noteShortfalls(report: SyncReport, ending: Ending): void {
  const { losses, builder, source, settings } = ending;
  noteStop(report, ending);
  noteSetbacks(report, ending);
  report.held = losses.held.map(({ number }) => number);
  addFailure(report, losses.failure);
  if (losses.warning) report.warnings.push(losses.warning);
  if (source.isWholeMarket && report.threadsRead + builder.setbacks.size + report.held.length === 0) {
    report.warnings.push(
      `No discussion of the export is in the category "${settings.config.category}". Check \`category\` in the configuration.`,
    );
  }
}

function noteStop(
  report: SyncReport,
  { stop, unread, isFull, isSweeping, builder, discussions = [] }: Ending,
): void {
  const waiting = new Set([
    ...unread,
    ...[...builder.setbacks].flatMap(([number, { kind }]) => (kind === 'postponed' ? number : [])),
  ]);
  report.postponed = stop !== null || waiting.size > 0;
  if (!report.postponed) return;
  const cause = stop?.message ?? POSTPONED;
  if (isFull && isSweeping) {
    addFailure(report, `${cause} This run keeps what it has read, and the next full run goes on from there.`);
    return;
  }
  const { takenDown } = builder;
  const didItsJob =
    !isFull &&
    (discussions.length > 0
      ? discussions.every((number) => takenDown.has(number) || !waiting.has(number))
      : takenDown.size > 0);
  if (didItsJob && (stop === null || stop instanceof ReserveError)) report.warnings.push(cause);
  else addFailure(report, cause);
}

function noteSetbacks(report: SyncReport, { builder, isFull, discussions = [] }: Ending): void {
  const deferred = [...builder.setbacks].flatMap(([number, setback]) => {
    if (setback.kind === 'postponed') return [];
    const isOwn = isFull || discussions.length === 0 || discussions.includes(number);
    const until = setback.kind === 'passing' ? 'and the next run tries it again' : 'until it is changed';
    const fails = isOwn && (setback.kind === 'passing' || setback.isFault);
    return {
      number,
      reason: setback.reason,
      fails,
      text: (more: string): string =>
        `Discussion ${number}${more} stays as it was but for takedowns, ${until}: ${setback.reason}`,
    };
  });
  report.deferred = deferred.map(({ number, reason }) => ({ number, reason }));
  const [first, ...others] = deferred.filter(({ fails }) => fails);
  if (first) addFailure(report, first.text(others.length > 0 ? ` (and ${others.length} more)` : ''));
  report.warnings.push(
    ...deferred
      .filter((each) => each !== first)
      .slice(0, LISTED)
      .map(({ text }) => text('')),
  );
}
