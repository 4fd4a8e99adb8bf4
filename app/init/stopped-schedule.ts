// Tells maintainers that the schedule which `init` wrote has stopped.
import { messageOf } from '../../contract/error.ts';
import type { Language } from '../../contract/terms.ts';
import { TRIAGE_WORDS } from '../../market/words/tables/triage.ts';
import { warn } from '../host/output.ts';
import { askGit } from '../store/git-process.ts';
import { withStore } from '../store/market-store.ts';
import { readRunLog, stoppedSince } from '../store/run-log.ts';
import type { Storage } from '../store/storage.ts';
import { SCHEDULE_WORKFLOW } from './setup.ts';
import { flagsInUse } from './unrecorded.ts';

export const stoppedNotice = (since: string, repositoryUrl: string, language: Language): string =>
  TRIAGE_WORDS[language].dailyRunStopped(since, `${repositoryUrl}/actions/workflows/${SCHEDULE_WORKFLOW}`);

/** Null while it runs, and where the app syncs, by a clock of its own. */
export async function stoppedSchedule(storage: Storage, language: Language): Promise<string | null> {
  const target = storage.onRemote?.();
  if (!target) return null;
  try {
    const since = stoppedSince((await readRunLog(target)).log, new Date());
    if (!since || flagsInUse((await askGit(['rev-parse', '--show-toplevel'])) ?? '.').app) return null;
    const { repository } = await withStore(storage, { readOnly: true }, async (store) =>
      store.requireManifest(),
    );
    return stoppedNotice(since, repository.url, language);
  } catch (error) {
    warn(`Cannot tell whether the daily run has stopped. ${messageOf(error)}`);
    return null;
  }
}
