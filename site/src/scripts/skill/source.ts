import { sourceHtml } from '../../lib/document/source.ts';

const PATIENCE_MS = 5000;

async function fetchSource(address: string): Promise<HTMLElement> {
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const source = Object.assign(document.createElement('pre'), { className: 'source' });
  source.innerHTML = sourceHtml(await response.text());
  return source;
}

/** The link leads to the installed SKILL.md, which some browsers would download. This shows it in place. */
export function offerSource(): void {
  const link = document.querySelector<HTMLAnchorElement>('[data-other-view]');
  const rendered = document.querySelector<HTMLElement>('#document > .document');
  if (!link || !rendered) return;
  let source: Promise<HTMLElement> | undefined;
  link.addEventListener('click', async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    source ??= fetchSource(link.href);
    const shown = await source.catch(() => location.assign(link.href));
    if (!shown) return;
    if (rendered.isConnected) rendered.replaceWith(shown);
    else shown.replaceWith(rendered);
    [link.textContent, link.dataset.otherView] = [link.dataset.otherView ?? '', link.textContent ?? ''];
  });
}
