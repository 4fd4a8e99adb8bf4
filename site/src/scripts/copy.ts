// Every Copyable of a page.
import { copyText } from './clipboard.ts';
import { find } from './dom.ts';

const CONFIRMATION_MS = 2500;

for (const box of document.querySelectorAll<HTMLElement>('.copyable')) {
  const source = find('pre', box);
  const button = find('button', box);
  const report = find('[aria-live]', box);
  const label = button.textContent;
  const { copied = '', refused = '' } = button.dataset;
  let timer: number | undefined;

  const reset = (): void => {
    clearTimeout(timer);
    button.textContent = label;
    report.textContent = '';
    report.classList.add('unseen');
  };

  button.addEventListener('click', async () => {
    reset();
    if (await copyText(source.textContent ?? '')) {
      button.textContent = copied;
      report.textContent = copied;
      timer = window.setTimeout(reset, CONFIRMATION_MS);
    } else {
      getSelection()?.selectAllChildren(source);
      report.classList.remove('unseen');
      report.textContent = refused;
    }
  });
}
