// Writes the workflows that a set-up needs. One that is still as an `init` wrote it is upgraded; an edited one is kept.
import { actionInUse, PLACEHOLDER_ACTION } from './action-home.ts';
import { marketWorkflow } from './market-workflow.ts';
import { checksumOf, type Memory, readMemory, textAt, usedIn } from './memory.ts';
import { checkWorkflow, triageWorkflow } from './other-workflows.ts';
import { withUsersPins } from './pins.ts';
import { scheduleWorkflow } from './schedule-workflow.ts';
import {
  CHECK_WORKFLOW,
  MARKET_WORKFLOW,
  SCHEDULE_WORKFLOW,
  type Setup,
  TRIAGE_WORKFLOW,
  WORKFLOWS,
} from './setup.ts';
import { isFirstRelease } from './unrecorded.ts';
import { type Outcome, placeFile } from './write-files.ts';

export interface PlacedWorkflows {
  files: { path: string; outcome: Outcome }[];
  /** Those of an earlier `init` that this set-up has no use for. */
  unneeded: string[];
  checksums: Memory['workflows'];
}

export function placeWorkflows(
  root: string,
  setup: Setup,
  written: Memory['workflows'],
  { force, dryRun }: { force?: boolean; dryRun?: boolean },
): PlacedWorkflows {
  const formerAction = actionInUse(root, readMemory(root)?.flags.action);
  const placed: PlacedWorkflows = { files: [], unneeded: [], checksums: { ...written } };
  const edits = new Map<string, string | null>();

  function place(name: string, wanted: string | null): void {
    const path = `${WORKFLOWS}/${name}`;
    const present = textAt(root, path);
    if (wanted === null) {
      if (present !== undefined) placed.unneeded.push(path);
      return;
    }
    const text = withUsersPins(wanted, present ?? '');
    const checksum = checksumOf(text, setup.action);
    const isUnedited =
      present !== undefined &&
      [formerAction, setup.action, PLACEHOLDER_ACTION].some(
        (action) => checksumOf(present, action) === written[name] || isFirstRelease(present, setup, action),
      );
    const isCurrent =
      present !== undefined &&
      checksumOf(present, setup.action) === checksum &&
      String(usedIn(present)) === String(usedIn(text));
    const outcome = isCurrent
      ? 'unchanged'
      : placeFile(root, [path, text], { force: force || isUnedited, dryRun });
    placed.files.push({ path, outcome });
    if (outcome !== 'kept') placed.checksums[name] = checksum;
    edits.set(name, outcome === 'kept' ? (present ?? '') : null);
  }

  place(MARKET_WORKFLOW, setup.app && setup.embed ? null : marketWorkflow(setup));
  place(CHECK_WORKFLOW, setup.app ? null : checkWorkflow(setup));
  place(TRIAGE_WORKFLOW, triageWorkflow(setup));
  place(SCHEDULE_WORKFLOW, scheduleWorkflow(setup, edits));
  return placed;
}
