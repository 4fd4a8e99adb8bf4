import type { Language } from '../../../../contract/terms.ts';
import { MAX_PARSE_SECONDS } from '../../../../market/text/markdown/limits.ts';
import { element, find, showOnly } from '../dom.ts';
import { onDrop, onPick } from '../files.ts';
import { holdsMarker, holdsSecret, keep, kept, restore, withoutSecrets } from '../keep.ts';
import { createRunner, type Wait } from '../worker-host.ts';
import type { Job, Verdict } from './worker.ts';

/** A page cannot open a file again by itself, so it keeps what it found there. */
interface Kept {
  text: string;
  file: { name: string; verdict: Verdict | null } | null;
}

const text = find<HTMLTextAreaElement>('#text');
const language = document.documentElement.lang as Language;

/** What the verdict is of, unless that is the text. */
let chosen: { name: string; file?: File } | null = null;
let verdict: Verdict | null = null;

const describe = ({ place, code, severity, message }: Verdict['findings'][number]): HTMLElement =>
  element(
    'li',
    {},
    element('strong', {}, `${place} `),
    element('code', { class: 'chip', 'data-tone': severity === 'error' ? 'danger' : 'warning' }, code),
    element('p', {}, message),
  );

function present(state: Verdict | Wait | 'blank' | 'unreadable' | 'again'): void {
  verdict = typeof state === 'string' ? null : state;
  const hasText = text.value.trim() !== '';
  find('#name').textContent = chosen?.name ?? '';
  find('#identity').replaceChildren(...(verdict?.identity ?? []).map((line) => element('p', {}, line)));
  find('#findings').replaceChildren(...(verdict?.findings ?? []).map(describe));
  find('#request').textContent = verdict?.request ?? '';
  showOnly(
    typeof state === 'string' ? state : state.identity ? 'valid' : 'invalid',
    Boolean(verdict?.findings.length) && 'findings',
    chosen ? 'file' : hasText && 'text',
    chosen !== null && hasText && 'both',
    holdsMarker(text.value) && 'marked',
  );
}

const runner = createRunner<Job, Verdict | null>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  (outcome) => present('wait' in outcome ? outcome.wait : (outcome.result ?? 'unreadable')),
);

function check(file?: File): void {
  const isOther = Boolean(file ?? chosen) || verdict === null;
  chosen = file ? { name: file.name, file } : null;
  if (!file && text.value.trim() === '') {
    runner.cancel();
    present('blank');
    return;
  }
  if (isOther) present('checking');
  runner.run({ pack: file ?? text.value, language }, MAX_PARSE_SECONDS);
}

const before = kept<Kept>();
const wasTyped = text.value !== '';
restore(text, before.text);
if (before.file && !wasTyped) {
  chosen = { name: before.file.name };
  present(before.file.verdict ?? 'again');
} else check();

keep<Kept>(() => {
  const file = chosen && {
    name: withoutSecrets(chosen.name),
    verdict: holdsSecret(JSON.stringify(verdict)) ? null : verdict,
  };
  return text.value || file ? { text: withoutSecrets(text.value), file } : null;
});

text.addEventListener('input', () => check());
onPick('#file', ([file]) => check(file));
onDrop(({ files }) => check(files[0]));
for (const [button, file] of [
  ['#pasted', () => undefined],
  ['#retry', () => chosen?.file],
] as const) {
  find(button).addEventListener('click', () => {
    // The button is about to go.
    find('#result').focus();
    check(file());
  });
}
