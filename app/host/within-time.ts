import { createContext, Script } from 'node:vm';
import { MAX_PARSE_SECONDS } from '../../market/text/markdown/limits.ts';

const script = new Script('work()');
const context = createContext({ work: undefined });

/** Runs synchronous work, and gives up with `undefined` when it takes too long. The VM is a timer, not a sandbox. */
export function withinTime<T>(work: () => T, milliseconds = MAX_PARSE_SECONDS * 1000): T | undefined {
  context.work = work;
  try {
    return script.runInContext(context, { timeout: milliseconds });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    context.work = undefined;
  }
}
