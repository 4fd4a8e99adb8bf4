import type { MarketMeta, PublishedCatalog } from '../../../../contract/published/market.schema.ts';
import { PATHS } from '../../../../contract/published/publication.ts';
import { DEFAULT_CONFIG } from '../../../../contract/settings/config.ts';
import type { Settings } from '../../../../contract/settings/settings.ts';
import type { Language } from '../../../../contract/terms.ts';
import { element, find, showOnly } from '../dom.ts';
import { load } from '../load.ts';
import { createRunner } from '../worker-host.ts';
import { discussionAddress } from './address.ts';
import type { Job, Preview } from './worker.ts';

const form = find('#proposal');
const title = find<HTMLInputElement>('#title');
const text = find<HTMLTextAreaElement>('#text');
const button = find<HTMLAnchorElement>('#open');
const market: Pick<MarketMeta, 'labels' | 'language' | 'propose' | 'requires'> = JSON.parse(
  form.dataset.market ?? '',
);
const blankForm = button.href;

let template = '';

function present({
  written,
  holdsSecret,
  problems,
  checks,
  fields,
  language: lang,
  ...preview
}: Preview): void {
  const address = discussionAddress(market.propose, written.title, written.text);
  const isComplete = checks.every(({ gaps }) => gaps.length === 0);
  template = preview.template;
  if (holdsSecret) button.ariaDisabled = 'true';
  else button.href = address.href;
  showOnly(
    'drafted',
    holdsSecret ? 'secret' : !address.holdsText && 'long',
    problems.length > 0 && 'problems',
    isComplete ? problems.length === 0 && 'complete' : 'incomplete',
  );
  find('#problems').replaceChildren(...problems.map((problem) => element('li', {}, problem)));
  find('#checks').replaceChildren(
    ...checks.map(({ label, gaps }) =>
      element(
        'li',
        { class: gaps.length === 0 ? 'done' : '' },
        element('strong', {}, label),
        ...gaps.map((gap) => element('p', { class: 'small muted', lang }, gap)),
      ),
    ),
  );
  find('#fields').replaceChildren(
    ...fields.flatMap(({ label, items }) => [
      element('h3', { class: 'label' }, label),
      element('ul', { class: 'items', lang }, ...items.map((item) => element('li', {}, item))),
    ]),
  );
}

const run = createRunner<Job, Preview>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  (outcome) => {
    button.ariaBusy = null;
    if (isBlank()) showOnly('blank');
    else if ('result' in outcome) present(outcome.result);
    else showOnly(outcome.failure);
  },
);

const isBlank = (): boolean => `${title.value}${text.value}`.trim() === '';

async function loadSettings(): Promise<Settings> {
  const { meta, skills } = await load<PublishedCatalog>(PATHS.catalog);
  const config = {
    ...DEFAULT_CONFIG,
    labels: market.labels,
    language: market.language,
    requires: market.requires,
    callers: meta.callers,
  };
  return { config, catalog: meta.configured ? { skills } : null };
}

async function update(): Promise<void> {
  // Until the new text is screened, none of it may be in the address.
  Object.assign(button, { href: blankForm, ariaBusy: 'true', ariaDisabled: null });
  try {
    const settings = await loadSettings();
    run({
      title: title.value,
      text: text.value,
      settings,
      language: document.documentElement.lang as Language,
    });
  } catch {
    button.ariaBusy = null;
    showOnly('broken');
  }
}

form.addEventListener('input', update);
find('#template').addEventListener('click', () => {
  text.value = `${text.value.trimEnd()}\n\n${template}\n`.trimStart();
  text.focus();
  update();
});
button.addEventListener('click', (event) => {
  if (button.ariaBusy || button.ariaDisabled) event.preventDefault();
  else if (!find('[data-when="long"]').hidden) navigator.clipboard?.writeText(text.value);
});
// A browser may restore the form when the visitor comes back.
addEventListener('pageshow', () => isBlank() || update());
