import type { Finding } from '../../../../contract/located/finding.ts';
import { MAX_PACK_BYTES } from '../../../../contract/pack/terms.ts';
import type { Language } from '../../../../contract/terms.ts';
import { element, find, showOnly } from '../dom.ts';
import { createRunner } from '../worker-host.ts';
import type { Job, Verdict } from './worker.ts';

const text = find<HTMLTextAreaElement>('#text');
const picker = find<HTMLInputElement>('#file');
const list = find('#findings');
const language = document.documentElement.lang as Language;

const describe = ({ line, code, severity, message }: Finding): HTMLElement =>
  element(
    'li',
    {},
    element('strong', {}, `${list.dataset.line} ${line} `),
    element('code', { class: 'chip', 'data-tone': severity === 'error' ? 'danger' : 'warning' }, code),
    element('p', {}, message),
  );

function present({ identity, findings, request }: Verdict): void {
  showOnly(identity ? 'valid' : 'invalid', findings.length > 0 && 'findings');
  find('#identity').replaceChildren(...(identity ?? []).map((line) => element('p', {}, line)));
  list.replaceChildren(...findings.map(describe));
  find('#request').textContent = request;
}

const run = createRunner<Job, Verdict>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  (outcome) => {
    if (!text.value.trim() && !picker.value) showOnly('blank');
    else if ('result' in outcome) present(outcome.result);
    else showOnly(outcome.failure);
  },
);

text.addEventListener('input', () => {
  picker.value = '';
  run({ pack: text.value, language });
});
picker.addEventListener('change', async () => {
  text.value = '';
  // As bytes, which its hash covers. One past the limit is enough to refuse it.
  const bytes = await picker.files?.[0]?.slice(0, MAX_PACK_BYTES + 1).arrayBuffer();
  run({ pack: bytes ? new Uint8Array(bytes) : '', language });
});
