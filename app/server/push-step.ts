import { type LocatedSettings, locateSettings } from '../settings/locate.ts';
import type { Entry } from './queue/queue.ts';
import type { Step, StepContext } from './step.ts';

/** Past this many waiting pushes, a full sync is cheaper than asking what each one changed. */
const MAX_PUSHES_COMPARED = 5;

/** Equal exactly when the settings are. */
const fingerprintOf = ({ config, catalog, refusal }: LocatedSettings): string =>
  JSON.stringify([config, catalog.map(({ path, sha }) => [path, sha]), refusal]);

/** Changed settings need a full sync, and a build even if that commits nothing: they may take a skill down. */
export const pushStep: Step = async (context, entries) => {
  const { access, job, filesAt } = context;
  if (!access.hasDiscussions) return;
  const now = await locateSettings(filesAt());
  const earlier = await settingsBefore(context, entries);
  if (earlier?.every((before) => fingerprintOf(before) === fingerprintOf(now))) return;
  await job.backlog.put({ kind: 'full' });
  if ([now, ...(earlier ?? [])].some(({ config }) => config)) await job.backlog.put({ kind: 'dispatch' });
};

/** As they stood before each push. Null if there are too many to ask about. */
async function settingsBefore({ filesAt }: StepContext, entries: Entry[]): Promise<LocatedSettings[] | null> {
  const commits = entries.flatMap(({ task }) => (task.kind === 'push' ? task.before : []));
  if (commits.length > MAX_PUSHES_COMPARED) return null;
  return Promise.all(commits.map((sha) => locateSettings(filesAt(sha))));
}
