// How files reach a tool.
import { find } from './dom.ts';

/** The picker is emptied, or choosing the same file again after mending it would go unnoticed. */
export function onPick(selector: string, take: (files: File[]) => void): void {
  const picker = find<HTMLInputElement>(selector);
  const pick = (): void => {
    const files = [...(picker.files ?? [])];
    picker.value = '';
    if (files.length > 0) take(files);
  };
  picker.addEventListener('change', pick);
  // One may have been chosen before the script arrived.
  pick();
}

/** Anywhere on the page, since a browser would leave it to show a file that missed the mark. */
export function onDrop(take: (dropped: DataTransfer) => void): void {
  const zone = find('.drop-zone');
  for (const name of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      zone.toggleAttribute('data-over', name === 'dragover');
      if (name === 'drop') take(event.dataTransfer);
    });
  }
}
