import { Cron } from 'croner';
import type { Logger } from 'pino';
import { messageOf } from '../../contract/error.ts';
import type { GitHubApp } from './github-app.ts';
import type { Queue } from './queue/queue.ts';

/** Queues a full sync of every repository, which catches what no event told of. Returns how to stop. */
export function scheduleFullSyncs(schedule: string, app: GitHubApp, queue: Queue, log: Logger): () => void {
  const report = (error: unknown): void =>
    log.error(`The full sync could not be queued: ${messageOf(error)}`);

  async function queueInstallation(installationId: number): Promise<void> {
    for (const target of await app.targetsOf(installationId)) await queue.add(target, { kind: 'full' });
  }

  const cron = new Cron(schedule, { timezone: 'UTC', protect: true, catch: report }, async (self) => {
    if (!(await queue.claim('full-sync', Math.ceil((self.msToNext() ?? 0) / 2) + 1))) return;
    for (const installationId of await app.installationIds())
      await queueInstallation(installationId).catch(report);
  });
  return () => cron.stop();
}
