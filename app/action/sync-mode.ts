import { setOutput } from '@actions/core';
import { ForgeError } from '../../contract/error.ts';
import { languageOrEnglish } from '../../contract/terms.ts';
import { bullets, code, link, paragraphs } from '../../market/text/markdown/builder.ts';
import { print } from '../host/output.ts';
import { loadSettings } from '../settings/load.ts';
import { connectGitHub } from '../sources/github/index.ts';
import { createUploads } from '../sources/uploads.ts';
import { following, leadOf } from '../sync/event-lead.ts';
import { LostStoreError } from '../sync/losses.ts';
import { describeReport, warningsOf } from '../sync/report.ts';
import { sync } from '../sync/sync.ts';
import type { SyncReport } from '../sync/types.ts';
import { catchUp } from './catch-up.ts';
import { readEvent } from './event.ts';
import { gitHubAccess, input, isOn, settingsInputs, stateBranch } from './inputs.ts';
import { reportWarning, writeSummary } from './runner.ts';

const LISTED_IN_SUMMARY = 100;
const START_OVER = "The Action's input start-over does the same as --start-over.";

/** A discussion event names its thread. Any other run reads them all. */
export async function run(): Promise<void> {
  // Until the sync shows otherwise: one that dies may have committed.
  setOutput('build', true);
  const { discussion, ...event } = readEvent();
  const access = gitHubAccess();
  const { source, writer } = connectGitHub(access);
  const installBranch = input('install-branch');
  const storage = await stateBranch();
  const settings = await loadSettings(settingsInputs());
  const report = await sync({
    source,
    writer: isOn('comment') ? writer : undefined,
    uploads: createUploads(access),
    storage,
    settings,
    ...following(discussion ? [leadOf({ ...event, discussion })] : []),
    installBranch: installBranch === 'false' ? false : installBranch,
    full: !discussion,
    startOver: isOn('start-over'),
  }).catch((error) => {
    throw error instanceof LostStoreError ? new ForgeError(`${error.message} ${START_OVER}`) : error;
  });

  // A run that is started again has no news, but its first deploy may have failed.
  const isRepeat = Number(process.env.GITHUB_RUN_ATTEMPT) > 1;
  setOutput('news', report.news);
  setOutput('build', report.news || !discussion || isRepeat || report.failure !== null);
  print(describeReport(report).join('\n'));
  for (const warning of warningsOf(report)) reportWarning(warning);
  writeSummary(summaryOf(report));
  const remote = storage.onRemote?.();
  if (remote) {
    await catchUp(remote, {
      isFull: !discussion,
      postponed: report.postponed,
      repositoryUrl: `${access.serverUrl}/${access.repository}`,
      language: languageOrEnglish(settings.config.language),
    });
  }
  if (report.failure)
    throw new ForgeError(report.held.length > 0 ? `${report.failure} ${START_OVER}` : report.failure);
}

function summaryOf(report: SyncReport): string {
  const { threadsRead, changed, commands, comments } = report;
  const changes = changed.map(
    ({ number, id, url, revision, trustTier }) =>
      `${link(`Discussion ${number}`, url)}: ${code(id)}, ${revision}, ${trustTier ?? 'unpublished'}`,
  );
  const verdicts = commands.map(({ number, command, login, outcome, url }) => {
    const verdict = outcome === 'applied' ? outcome : `refused as ${outcome}`;
    return `${link(`Discussion ${number}`, url)}: ${code(command)} by ${code(login ?? 'ghost')}, ${verdict}`;
  });
  return paragraphs(
    '### Skill market sync',
    `Threads read: ${threadsRead}. Changed: ${changed.length}. Comments written: ${comments.written + comments.replies}. Still owed: ${comments.owed}.`,
    section('Changed', changes),
    section('Commands', verdicts),
    section('Warnings', warningsOf(report).map(code)),
  );
}

function section(heading: string, items: string[]): string | false {
  const more = items.length - LISTED_IN_SUMMARY;
  const listed = [...items.slice(0, LISTED_IN_SUMMARY), more > 0 && `and ${more} more`];
  return items.length > 0 && paragraphs(`#### ${heading}`, bullets(listed));
}
