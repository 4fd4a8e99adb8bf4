// Events stand in for a daily run that has stopped. They only ask for the sweep, so that nothing waits for it.
import { setOutput } from '@actions/core';
import { messageOf } from '../../contract/error.ts';
import type { Language } from '../../contract/terms.ts';
import { stoppedNotice } from '../init/stopped-schedule.ts';
import type { RemoteBranch } from '../store/remote-branch.ts';
import { needsSweep, type RunLog, readRunLog, stoppedSince, writeRunLog } from '../store/run-log.ts';
import { reportWarning, writeSummary } from './runner.ts';

interface EndedRun {
  isFull: boolean;
  /** It left threads unread, or GitHub's budget is down to its reserve. */
  postponed: boolean;
  repositoryUrl: string;
  language: Language;
}

const MAX_RACES = 3;

/** It never fails the run, whose own work is done. */
export async function catchUp(target: RemoteBranch, run: EndedRun): Promise<void> {
  try {
    const now = new Date();
    const since = stoppedSince(await keepLog(target, run, now), now);
    if (!since) return;
    const notice = stoppedNotice(since, run.repositoryUrl, run.language);
    reportWarning(notice);
    writeSummary(`\n${notice}`);
  } catch (error) {
    reportWarning(`Events cannot catch up if the daily run stops. ${messageOf(error)}`);
  }
}

async function keepLog(
  target: RemoteBranch,
  { isFull, postponed }: EndedRun,
  now: Date,
): Promise<RunLog | null> {
  const time = now.toISOString();
  for (let races = 0; races < MAX_RACES; races++) {
    const { commit, log } = await readRunLog(target);
    if (!isFull && (postponed || !needsSweep(log, now))) return log;
    const next: RunLog = {
      ...log,
      scheduled: log && process.env.GITHUB_EVENT_NAME !== 'schedule' ? log.scheduled : time,
      ...(isFull ? !postponed && { swept: time } : { asked: time }),
    };
    // Of events that race, only the one that writes the log asks.
    if (!(await writeRunLog(target, next, commit))) continue;
    if (!isFull) setOutput('catch-up', true);
    return next;
  }
  return null;
}
