// The contract as it was read, folded: its fields, its callers, and what is in no field.
import type { PlanStep } from '../../contract/published/draft.schema.ts';
import { bullets, folded, link, paragraphs } from '../text/markdown/builder.ts';
import {
  AUTHORED,
  type AuthoredField,
  type Content,
  contentOf,
  publishedPacks,
} from '../thread/revision/snapshot.ts';
import { plainLabel } from '../words/draft.ts';
import { awaitsAcceptance, identity } from './folder.ts';
import { atMost, fit, headedList, type Page, quote, type Section } from './page.ts';

export const presentContent = ({ view }: Page): Content =>
  contentOf(view.draft.fields, publishedPacks(view.material.packs.packs));

export function labelOf({ words, language }: Page, field: AuthoredField): string {
  const isOurs = field === 'title' || field === 'intent' || field === 'tags' || field === 'packs';
  return isOurs ? words.draft[field] : plainLabel(field, language);
}

function stepText({ words }: Page, { engine, purpose, inputs, outputs, failureMode }: PlanStep): string {
  const parts = [
    engine && !purpose.includes(engine) ? `${engine}: ${purpose}` : purpose,
    inputs.length > 0 && `${words.draft.stepInputs}: ${inputs.join(', ')}`,
    outputs.length > 0 && `${words.draft.stepOutputs}: ${outputs.join(', ')}`,
    failureMode && `${words.draft.stepFailure}: ${failureMode}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function itemsOf(page: Page, content: Content, field: AuthoredField): string[] {
  if (field === 'executionPlan') return content.executionPlan.map((step) => stepText(page, step));
  if (field === 'packs')
    return content.packs.map(
      ({ packId, version, sha256 }) => `${packId} ${version} (${sha256.slice(0, 12)})`,
    );
  return [content[field]].flat().filter(Boolean);
}

const LEFT_OUT_IN_SIGHT = 3;

function audit(page: Page): string | null {
  const { view, words } = page;
  const lines = fit(
    page,
    view.draft.audit,
    ({ caller, status }) => `${quote(page, caller)}: ${words.audit[status]}`,
  );
  return headedList(words.audit.heading, lines);
}

const leftOutLines = (page: Page): string[] =>
  fit(page, page.view.draft.leftOut, ({ post, label, text }) =>
    page.words.draft.under(quote(page, text), link(quote(page, label), post)),
  );

/** In sight until it is accepted. A package was not written for our fields, and would have dozens. */
export const leftOutNote: Section = (page) => {
  const { view, words, mayEcho } = page;
  const isWritten = view.draft.folder.form === 'written';
  if (!mayEcho || !isWritten || view.draft.leftOut.length === 0 || (view.snapshot && !view.revised))
    return null;
  const few = atMost(page, LEFT_OUT_IN_SIGHT);
  return words.notes.leftOut(leftOutLines(few).join('; '));
};

export const fields: Section = (page) => {
  const { view, words, revision, mayEcho } = page;
  const accepted = view.revised || view.standing.acceptance?.version.imported ? null : view.snapshot;
  if (!accepted && !mayEcho) return null;
  const content = accepted ?? presentContent(page);
  const lists = AUTHORED.map((field) =>
    headedList(
      labelOf(page, field),
      fit(page, itemsOf(page, content, field), (item) => quote(page, item)),
    ),
  );
  const leftOut = mayEcho && !accepted ? view.draft.leftOut.length : 0;
  const summary = accepted ? words.draft.accepted(accepted.version) : words.draft.summary(revision);
  return folded(
    leftOut > 0 ? `${summary} · ${words.draft.leftOutCount(leftOut)}` : summary,
    paragraphs(
      mayEcho && !awaitsAcceptance(page) && bullets(identity(page)),
      ...lists,
      leftOut > 0 && headedList(words.draft.leftOut, leftOutLines(page)),
      mayEcho && audit(page),
    ),
  );
};
