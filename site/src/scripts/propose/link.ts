// The way to GitHub. It needs neither the worker nor the catalogue, and checks for secrets itself.
import type { MarketMeta } from '../../../../contract/published/market.schema.ts';
import { MAX_CHARACTERS } from '../../../../market/text/markdown/limits.ts';
import { copyText } from '../clipboard.ts';
import { find } from '../dom.ts';
import { holdsSecret } from '../keep.ts';
import { discussionAddress } from './address.ts';

/** No post is so long, and checking it at every key would freeze the page. */
const MAX_CHECKED_LENGTH = 2 * MAX_CHARACTERS;

export type LinkState = 'ready' | 'long' | 'secret';

/** Gives the function that points the link at a proposal. */
export function createLink(entrance: MarketMeta['propose']): (title: string, text: string) => LinkState {
  const link = find<HTMLAnchorElement>('#open');
  const report = find('#copy-report');
  let state: LinkState = 'ready';
  let toCopy = '';

  async function copy(): Promise<void> {
    report.textContent = '';
    const isCopied = await copyText(toCopy);
    if (!isCopied) find<HTMLTextAreaElement>('#text').select();
    report.dataset.tone = isCopied ? 'good' : 'danger';
    report.textContent = (isCopied ? report.dataset.copied : report.dataset.refused) ?? '';
  }

  find('#copy').addEventListener('click', copy);
  for (const name of ['click', 'auxclick']) {
    link.addEventListener(name, (event) => {
      if (state === 'secret') event.preventDefault();
      else if (state === 'long') copy();
    });
  }

  return (title, text) => {
    if (text !== toCopy) report.textContent = '';
    toCopy = text;
    const checked = text.length <= MAX_CHECKED_LENGTH ? text : '';
    const { href, holdsText } = discussionAddress(entrance, title, checked);
    if (holdsSecret(title) || holdsSecret(checked)) state = 'secret';
    else state = holdsText && checked === text ? 'ready' : 'long';
    link.href = state === 'secret' ? entrance.url : href;
    link.ariaDisabled = state === 'secret' ? 'true' : null;
    return state;
  };
}
