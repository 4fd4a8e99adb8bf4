// Turns deliveries into tasks. A payload only says where to look: each job asks GitHub itself.
import type { EmitterWebhookEvent } from '@octokit/webhooks';
import type { Probot } from 'probot';
import { leadOf } from '../sync/event-lead.ts';
import type { Queue, Task } from './queue/queue.ts';
import { STATE_BRANCH } from './state-branch.ts';

type Payload = EmitterWebhookEvent<'push'>['payload'];
type Named = Pick<Payload['repository'], 'id' | 'full_name'>;

/** What every delivery about a repository holds. */
interface Delivery {
  installation?: Pick<NonNullable<Payload['installation']>, 'id'>;
  repository: Named;
}

export function listen(app: Probot, queue: Queue): void {
  async function add({ installation, repository }: Delivery, task: Task): Promise<void> {
    if (!installation) return;
    await queue.add({ id: repository.id, installationId: installation.id, name: repository.full_name }, task);
  }

  async function adopt(
    installation: Delivery['installation'],
    repositories: Partial<Named>[] = [],
  ): Promise<void> {
    for (const { id, full_name } of repositories) {
      if (id && full_name) await add({ installation, repository: { id, full_name } }, { kind: 'full' });
    }
  }

  app.on('discussion', ({ payload }) => add(payload, { kind: 'discussion', ...leadOf(payload) }));

  app.on('discussion_comment', async ({ payload }) => {
    // A bot's comments count for nothing, and answering the Forge's own would never end.
    if (payload.sender.type === 'Bot' && payload.comment.user?.type === 'Bot') return;
    await add(payload, { kind: 'discussion', ...leadOf(payload) });
  });

  app.on('push', async ({ payload }) => {
    // A person may have deleted, rewound or restored the store.
    if (payload.ref === `refs/heads/${STATE_BRANCH}` && payload.sender?.type !== 'Bot')
      await add(payload, { kind: 'full' });
    if (payload.ref !== `refs/heads/${payload.repository.default_branch}`) return;
    await add(payload, { kind: 'push', before: payload.before });
  });

  app.on(['pull_request.opened', 'pull_request.reopened', 'pull_request.synchronize'], ({ payload }) => {
    const { number, head } = payload.pull_request;
    return add(payload, { kind: 'check', pullRequest: number, headSha: head.sha });
  });

  // A fork's pull request is not listed in its check run, so the run carries the number itself.
  app.on('check_run.rerequested', async ({ payload }) => {
    const { external_id, head_sha } = payload.check_run;
    if (/^\d+$/.test(external_id))
      await add(payload, { kind: 'check', pullRequest: Number(external_id), headSha: head_sha });
  });

  app.on(['installation.created', 'installation.unsuspend'], ({ payload }) =>
    adopt(payload.installation, payload.repositories),
  );
  app.on('installation_repositories.added', ({ payload }) =>
    adopt(payload.installation, payload.repositories_added),
  );
}
