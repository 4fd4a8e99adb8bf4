import { messageOf, UsageError } from '../../contract/error.ts';
import { fenced, paragraphs } from '../../market/text/markdown/builder.ts';
import { keepHeapSmall } from '../host/heap.ts';
import { input } from './inputs.ts';
import { reportError, writeSummary } from './runner.ts';

const MODES = new Map<string, () => Promise<{ run: () => Promise<void> }>>([
  ['sync', () => import('./gate.ts')],
  ['build', () => import('./build-mode.ts')],
  ['check', () => import('./check-mode.ts')],
  ['audit', () => import('./audit-mode.ts')],
  ['triage', () => import('./triage-mode.ts')],
  ['unpublish', () => import('./unpublish-mode.ts')],
  ['deploy', () => import('./deploy-mode.ts')],
  ['verify', () => import('./verify-mode.ts')],
]);

keepHeapSmall();
try {
  const load = MODES.get(input('mode') ?? '');
  if (!load) throw new UsageError(`The input mode must be one of: ${[...MODES.keys()].join(', ')}.`);
  await (await load()).run();
} catch (error) {
  reportError(messageOf(error));
  writeSummary(paragraphs('### The Forge could not finish', fenced(messageOf(error))));
}
