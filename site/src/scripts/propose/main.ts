import type { MarketMeta } from '../../../../contract/published/market.schema.ts';
import { PATHS } from '../../../../contract/published/publication.ts';
import type { Language } from '../../../../contract/terms.ts';
import { MAX_PARSE_SECONDS } from '../../../../market/text/markdown/limits.ts';
import { local } from '../../lib/base.ts';
import { find, showOnly } from '../dom.ts';
import { holdsMarker, keep, kept, restore, withoutSecrets } from '../keep.ts';
import { createRunner, type Wait } from '../worker-host.ts';
import { type KeptPackage, watchPackage } from './attachment.ts';
import type { Preview } from './describe.ts';
import { addHeadings, canUndoHeadings, undoHeadings } from './headings.ts';
import { createLink, type LinkState } from './link.ts';
import { present } from './present.ts';
import { startWorker } from './start-worker.ts';
import { pastedName } from './title.ts';
import type { Drafting } from './worker.ts';

interface Kept {
  /** Only one that the visitor typed. */
  title: string;
  text: string;
  package: KeptPackage | null;
}

const title = find<HTMLInputElement>('#title');
const text = find<HTMLTextAreaElement>('#text');
const market: Drafting['market'] & Pick<MarketMeta, 'propose'> = JSON.parse(
  find('#proposal').dataset.market ?? '',
);
const language = document.documentElement.lang as Language;
const pointLink = createLink(market.propose);

const before = kept<Kept>();
restore(title, before.title);
restore(text, before.text);
const choice = watchPackage(before.package ?? null, () => update('checking'));

let typedTitle = title.value.trim();
/** The last answer, which stays for a moment while the next is worked out. */
let draft: Preview | Wait | 'blank' = 'blank';
let isCurrent = false;
let wantsHeadings = false;

const preview = (): Preview | null => (typeof draft === 'string' ? null : draft);

/** The one verdict. The link sees a secret before the worker does. */
function verdictOf(link: LinkState): string {
  if (choice.wait) return choice.wait;
  if (typeof draft === 'string') return draft;
  return link === 'secret' && draft.problems.length === 0 ? 'checking' : draft.verdict;
}

function show(): void {
  const attachment = choice.read?.attachment;
  const shownTitle = typedTitle || attachment?.title || pastedName(text.value) || preview()?.title || '';
  if (!typedTitle && document.activeElement !== title) title.value = shownTitle;
  // The form's first answer is required.
  const posted = text.value.trim() ? text.value : (attachment?.description ?? '');
  const link = pointLink(shownTitle, posted);
  const verdict = verdictOf(link);
  const drafted = verdict === preview()?.verdict ? preview() : null;
  const canAttach = attachment !== undefined && !attachment.contents.problem && !attachment.holdsSecret;
  const canUndo = canUndoHeadings(text);
  find('#template').ariaDisabled = drafted?.headings ? null : 'true';
  find('#draft').toggleAttribute('data-settled', isCurrent && !choice.wait);
  showOnly(
    verdict,
    link,
    (verdict === 'broken' || verdict === 'slow') && link !== 'secret' && 'unchecked',
    link !== 'secret' && posted !== '' && 'text',
    holdsMarker(`${title.value}${text.value}`) && 'marked',
    Boolean(drafted?.problems.length) && 'problems',
    Boolean(drafted?.notes.length) && 'notes',
    Boolean(drafted?.checks.length) && 'checks',
    drafted?.installed ? 'installed' : Boolean(drafted?.fields.length) && 'fields',
    // It stays beside Undo, or a double click would hit that.
    (canUndo || Boolean(preview()?.headings)) && 'template',
    canUndo && 'undo',
    attachment !== undefined && 'chosen',
    (attachment !== undefined || choice.wait !== null) && 'removable',
    Boolean(attachment?.passedOver.length) && 'passed-over',
    Boolean(attachment?.holdsSecret) && 'secret-file',
    canAttach && 'steps',
    canAttach && attachment.holdsHistory && 'history',
    canAttach && attachment.zipName !== null && (choice.read?.zip ? 'zip' : 'zip-lost'),
  );
}

const runner = createRunner<Drafting, Preview>(startWorker, (outcome) => {
  draft = 'result' in outcome ? outcome.result : outcome.wait;
  isCurrent = draft !== 'checking';
  if ('result' in outcome) present(outcome.result, choice.read?.attachment.passedOver ?? []);
  show();
  if (isCurrent && wantsHeadings) offerHeadings();
});

function update(meanwhile: typeof draft = draft): void {
  const contents = choice.read?.attachment.contents ?? null;
  isCurrent = `${typedTitle}${text.value}`.trim() === '' && !contents;
  if (isCurrent) {
    runner.cancel();
    draft = 'blank';
  } else {
    draft = meanwhile === 'blank' ? 'checking' : meanwhile;
    const catalogUrl = new URL(local(PATHS.catalog), location.href).href;
    runner.run(
      { title: typedTitle, text: text.value, contents, language, market, catalogUrl },
      MAX_PARSE_SECONDS,
    );
  }
  show();
}

/** Only the draft of the present text knows which are missing. */
function offerHeadings(): void {
  wantsHeadings = !isCurrent;
  if (isCurrent) addHeadings(text, preview()?.headings ?? '');
}

title.addEventListener('input', () => {
  typedTitle = title.value.trim();
  update();
});
title.addEventListener('blur', show);
text.addEventListener('input', () => {
  wantsHeadings = false;
  update();
});
find('#template').addEventListener('click', offerHeadings);
find('#undo').addEventListener('click', () => undoHeadings(text));
find('#retry').addEventListener('click', () => {
  // The button is about to go.
  find('#draft-heading').focus();
  if (choice.wait) choice.retry();
  else update('checking');
});

keep<Kept>(() =>
  typedTitle || text.value || choice.read
    ? { title: withoutSecrets(typedTitle), text: withoutSecrets(text.value), package: choice.toKeep() }
    : null,
);
update();
