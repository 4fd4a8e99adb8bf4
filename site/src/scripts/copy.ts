const CONFIRMATION_MS = 1500;

async function copy(button: HTMLElement, source: Element, label: string | null): Promise<void> {
  // Selected too, for copying by hand where the clipboard is closed, as on plain http.
  getSelection()?.selectAllChildren(source);
  await navigator.clipboard.writeText(source.textContent ?? '');
  button.textContent = button.dataset.copied ?? '';
  setTimeout(() => {
    button.textContent = label;
  }, CONFIRMATION_MS);
}

for (const button of document.querySelectorAll<HTMLElement>('[data-copied]')) {
  const { previousElementSibling: source, textContent: label } = button;
  if (source) button.addEventListener('click', () => copy(button, source, label));
}
