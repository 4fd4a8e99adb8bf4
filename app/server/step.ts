import type { Logger } from 'pino';
import type { FileReader } from '../settings/reader.ts';
import type { Access } from './github-app.ts';
import type { ServerOptions } from './options.ts';
import type { Entry, Job } from './queue/queue.ts';

export interface StepContext {
  job: Job;
  access: Access;
  github: ServerOptions['github'];
  log: Logger;
  /** Without a commit, the default branch. */
  filesAt: (sha?: string) => FileReader;
}

/** Does the work of some entries of the backlog. Unless it throws, they are done. */
export type Step = (context: StepContext, entries: Entry[]) => Promise<void>;
