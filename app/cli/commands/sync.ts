import { type Command, InvalidArgumentError } from 'commander';
import { ForgeError, UsageError } from '../../../contract/error.ts';
import { keepHeapSmall } from '../../host/heap.ts';
import { print, printJson, warn } from '../../host/output.ts';
import { loadSettings } from '../../settings/load.ts';
import { githubEnvironment } from '../../sources/github/environment.ts';
import { createUploads } from '../../sources/uploads.ts';
import { DEFAULT_MAX_COMMENTS } from '../../sync/outbox.ts';
import { describeReport, warningsOf } from '../../sync/report.ts';
import { sync } from '../../sync/sync.ts';
import type { SyncOptions } from '../../sync/types.ts';
import { showProgress } from '../progress.ts';
import { withSettingsOptions } from '../settings-options.ts';
import { type StoreOptions, storageFrom, withStoreOptions } from '../store-options.ts';

interface Options
  extends StoreOptions,
    Pick<SyncOptions, 'out' | 'full' | 'startOver' | 'dryRun' | 'maxComments' | 'installBranch'> {
  repo?: string;
  from?: string;
  config?: string;
  catalog?: string;
  discussion?: number[];
  comment: boolean;
  json?: boolean;
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1, such as 12.');
  return Number(text);
}

export function define(command: Command): void {
  command
    .description('Bring the store up to date, and answer in the threads.')
    .option('--repo <owner/name>', 'read the discussions of this repository (needs GITHUB_TOKEN)')
    .option('--from <file>', 'read an export, which is always the whole market');
  withSettingsOptions(withStoreOptions(command))
    .option('--out <dir>', 'also publish the JSON to this folder')
    .option(
      '--install-branch <name>',
      'also keep this branch, to install from with git; the store remembers it',
    )
    .option('--no-install-branch', 'stop keeping the install branch, once you have deleted it')
    .option('--discussion <number>', 'a thread that changed (repeatable)', (text, all: number[] = []) => [
      ...all,
      wholeNumber(text),
    ])
    .option('--full', 'read every thread again')
    .option(
      '--start-over',
      'rebuild the records that the store has lost; their skills must be accepted again',
    )
    .option('--no-comment', 'write nothing in the threads')
    .option(
      '--max-comments <number>',
      'the most comments to write in this run',
      wholeNumber,
      DEFAULT_MAX_COMMENTS,
    )
    .option('--dry-run', 'show what would happen, and change nothing')
    .option('--json', 'print the report as JSON')
    .action(run);
}

async function run(options: Options): Promise<void> {
  const { out, full, startOver, dryRun, maxComments, discussion: discussions } = options;
  if (Boolean(options.repo) === Boolean(options.from)) {
    throw new UsageError('Say where the discussions are, with either --repo OWNER/NAME or --from FILE.');
  }
  keepHeapSmall();
  const storage = await storageFrom(options);
  const settings = await loadSettings(options);
  const connection = await connect(options);
  const { onProgress, stop } = showProgress();
  const report = await sync({
    ...connection,
    storage,
    settings,
    out,
    full,
    startOver,
    dryRun,
    maxComments,
    discussions,
    installBranch: options.installBranch,
    onProgress,
  }).finally(stop);

  if (options.json) printJson(report);
  else print(describeReport(report).join('\n'));
  for (const warning of warningsOf(report)) warn(`warning: ${warning}`);
  if (report.failure) throw new ForgeError(report.failure);
}

async function connect({
  repo = '',
  from,
  comment,
}: Options): Promise<Pick<SyncOptions, 'source' | 'writer' | 'uploads'>> {
  const { token, ...urls } = githubEnvironment(process.env);
  const uploads = createUploads({ ...urls, token });
  if (from) return { source: await (await import('../../sources/export.ts')).openExport(from), uploads };

  if (!/^[\w.-]+\/[\w.-]+$/.test(repo))
    throw new UsageError('--repo takes OWNER/NAME, such as acme/widgets.');
  if (!token) {
    throw new ForgeError(
      'GitHub gives no discussions without a token. Set GITHUB_TOKEN or GH_TOKEN, for instance to the output of `gh auth token`.',
    );
  }
  const { source, writer } = (await import('../../sources/github/index.ts')).connectGitHub({
    repository: repo,
    token,
    ...urls,
  });
  return { source, uploads, ...(comment && { writer }) };
}
