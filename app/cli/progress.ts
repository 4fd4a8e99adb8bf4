import yoctoSpinner from 'yocto-spinner';
import { warn } from '../host/output.ts';
import type { SyncOptions } from '../sync/types.ts';

const PHASES = {
  read: 'Reading discussions',
  commit: 'Committing',
  publish: 'Publishing',
  reply: 'Writing in the threads',
};

/** A short run says nothing. */
const QUIET_MS = 1000;
const LOG_EVERY_MS = 5000;

/** A spinner on a terminal, and an occasional line in a log. */
export function showProgress(): { onProgress: SyncOptions['onProgress']; stop: () => void } {
  const spinner = process.stderr.isTTY ? yoctoSpinner({ stream: process.stderr }) : null;
  let shownAt = Date.now();
  return {
    onProgress({ phase, done, total }) {
      const text = `${PHASES[phase]}${done > 0 ? ` ${done}${total ? ` of ${total}` : ''}` : ''}`;
      if (spinner?.isSpinning) spinner.text = text;
      else if (Date.now() - shownAt > (spinner ? QUIET_MS : LOG_EVERY_MS)) {
        shownAt = Date.now();
        if (spinner) spinner.start(text);
        else warn(text);
      }
    },
    stop: () => spinner?.stop(),
  };
}
