// The package that a visitor has chosen, from the drop to the zip that is offered.
import { BYTES } from '../../../../market/folder/codecs.ts';
import { find } from '../dom.ts';
import { onDrop, onPick } from '../files.ts';
import { createRunner, type Wait } from '../worker-host.ts';
import { type Chosen, dropped, picked } from './choose.ts';
import type { Attachment, Read } from './read-package.ts';
import { startWorker } from './start-worker.ts';

/** Screening the largest package takes a slow phone a good part of this. */
const READING_SECONDS = 60;
/** A tab may keep about 5 MB. */
const MAX_KEPT_ZIP_BYTES = 2 ** 20;

export interface KeptPackage {
  attachment: Attachment;
  /** A character for each byte. Null if there is none, or it is too large to keep. */
  zip: string | null;
}

export interface PackageChoice {
  read: Read | null;
  /** Why what was chosen has not been read. */
  wait: Wait | 'unreadable' | null;
  toKeep(): KeptPackage | null;
  retry(): void;
}

function offer(read: Read | null): void {
  const link = find<HTMLAnchorElement>('#download');
  URL.revokeObjectURL(link.href);
  if (!read?.zip) link.removeAttribute('href');
  else link.href = URL.createObjectURL(new Blob([new Uint8Array(read.zip)], { type: 'application/zip' }));
  link.download = read?.attachment.zipName ?? '';
  find('#chosen').textContent = read?.attachment.name ?? '';
  find('#upload').textContent = read?.attachment.zipName ?? read?.attachment.name ?? '';
}

export function watchPackage(before: KeptPackage | null, changed: () => void): PackageChoice {
  let latest: Promise<Chosen> | undefined;
  const choice: PackageChoice = {
    read: before && { attachment: before.attachment, zip: before.zip ? BYTES.encode(before.zip) : null },
    wait: null,
    toKeep() {
      if (!choice.read) return null;
      const { attachment, zip } = choice.read;
      const fits = zip && zip.length <= MAX_KEPT_ZIP_BYTES;
      return { attachment, zip: fits ? BYTES.decode(zip) : null };
    },
    retry: () => take(latest),
  };

  function settle(read: Read | null, wait: PackageChoice['wait']): void {
    Object.assign(choice, { read, wait });
    offer(read);
    changed();
  }

  const runner = createRunner<{ chosen: Chosen }, Read | null>(startWorker, (outcome) => {
    if ('wait' in outcome) settle(null, outcome.wait);
    else settle(outcome.result, outcome.result ? null : 'unreadable');
  });

  async function take(choosing?: Promise<Chosen>): Promise<void> {
    latest = choosing;
    runner.cancel();
    // The page may still be starting.
    await Promise.resolve();
    settle(null, choosing ? 'checking' : null);
    const chosen = await choosing?.catch(() => null);
    if (!choosing || choosing !== latest) return;
    if (chosen) runner.run({ chosen }, READING_SECONDS);
    else settle(null, 'unreadable');
  }

  offer(choice.read);
  for (const picker of ['#file', '#folder']) onPick(picker, (files) => take(picked(files)));
  onDrop((transfer) => take(dropped(transfer)));
  find('#remove').addEventListener('click', () => {
    find('#file').focus();
    take();
  });
  return choice;
}
