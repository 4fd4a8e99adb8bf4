// The draft itself, and how it differs from the snapshot.

import { SKILL_FILE } from '../../contract/package.ts';
import type { PlanStep, SkillFile } from '../../contract/published/draft.schema.ts';
import type { Snapshot } from '../../contract/published/skill.schema.ts';
import { accessOf, describeAccess } from '../draft/access.ts';
import { bullets, code, folded, link, paragraphs } from '../text/markdown/builder.ts';
import {
  AUTHORED,
  type AuthoredField,
  type Content,
  changedFields,
  contentOf,
  publishedPacks,
} from '../thread/revision/snapshot.ts';
import { isPending } from '../thread/view.ts';
import { fieldLabel } from '../words/draft.ts';
import { fit, headed, type Page, quote, type Section, who } from './page.ts';

const presentContent = ({ view }: Page): Content =>
  contentOf(view.draft.fields, publishedPacks(view.material.packs.packs));

function labelOf({ words, language }: Page, field: AuthoredField): string {
  const isOurs = field === 'title' || field === 'intent' || field === 'tags' || field === 'packs';
  return isOurs ? words.draft[field] : fieldLabel(field, language);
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

function itemsOf(page: Page, content: Content, field: AuthoredField): string[] {
  if (field === 'executionPlan') return content.executionPlan.map((step) => stepText(page, step));
  if (field === 'packs')
    return content.packs.map(
      ({ packId, version, sha256 }) => `${packId} ${version} (${sha256.slice(0, 12)})`,
    );
  return [content[field]].flat().filter(Boolean);
}

export const draft: Section = (page) => {
  const { view, words, language, revision } = page;
  const accepted = view.revised || view.standing.acceptance?.version.imported ? null : view.snapshot;
  if (!accepted && !page.mayEcho) return null;
  const content = accepted ?? presentContent(page);
  const fields = AUTHORED.flatMap((field) => {
    const items = fit(page, itemsOf(page, content, field), (item) => quote(page, item));
    return items.length > 0 ? `**${labelOf(page, field)}**\n${bullets(items)}` : [];
  });
  const access = describeAccess(
    accessOf(
      content.executionPlan,
      view.reader.rules.catalog ?? new Map(),
      (accepted ?? view.draft.folder).powers,
    ),
    language,
  );
  return paragraphs(
    folded(
      accepted ? words.draft.accepted(accepted.version) : words.draft.summary(revision),
      paragraphs(...fields),
    ),
    content.executionPlan.length > 0 && `**${words.draft.access}:** ${quote(page, access)}`,
  );
};

/** By path. SKILL.md is compared as its author wrote it. */
function fileChanges(page: Page, { files }: Snapshot): string | null {
  const { view, words } = page;
  const source = view.standing.acceptance?.version.source;
  const byPath = (all: readonly SkillFile[]): Map<string, string> =>
    new Map(all.map(({ path, sha256, executable }) => [path, `${sha256} ${executable}`]));
  const old = byPath(
    (files ?? []).map((file) => (file.path === SKILL_FILE && source ? { ...file, sha256: source } : file)),
  );
  const now = byPath(view.draft.folder.files);
  const changed = [...new Set([...old.keys(), ...now.keys()])].filter(
    (path) => old.get(path) !== now.get(path),
  );
  const sign = (path: string): string => (old.has(path) ? (now.has(path) ? '≠' : '−') : '＋');
  const lines = fit(page, changed, (path) => `${sign(path)} ${code(path)}`);
  return files && now.size > 0 && lines.length > 0 ? `**${words.changes.files}**\n${bullets(lines)}` : null;
}

function differences(page: Page, before: Snapshot): string {
  const after = presentContent(page);
  const fields = changedFields(before, after).map((field) => {
    const [old, now] = [new Set(itemsOf(page, before, field)), new Set(itemsOf(page, after, field))];
    const marked = [
      ...[...old].filter((item) => !now.has(item)).map((item) => ['−', item] as const),
      ...[...now].filter((item) => !old.has(item)).map((item) => ['＋', item] as const),
    ];
    const lines = fit(page, marked, ([sign, item]) => `${sign} ${quote(page, item)}`);
    return `**${labelOf(page, field)}**\n${bullets(lines.length > 0 ? lines : [page.words.changes.reordered])}`;
  });
  return paragraphs(...fields, fileChanges(page, before)) || page.words.changes.wordingOnly;
}

export const changes: Section = (page) => {
  const { view, words } = page;
  if (!view.snapshot || !isPending(view)) return null;
  const comments = fit(page, view.pendingComments, ({ author, url }) => link(who(author), url));
  return headed(
    words.changes.heading(view.snapshot.version),
    view.revised && page.mayEcho && differences(page, view.snapshot),
    comments.length > 0 && words.changes.comments(comments.join(', ')),
  );
};

export const audit: Section = (page) => {
  const { view, words, mayEcho } = page;
  if (!mayEcho || view.draft.audit.length === 0) return null;
  const lines = fit(page, view.draft.audit, ({ caller, status, nearest }) =>
    [
      `${quote(page, caller)}: ${words.audit[status]}.`,
      status === 'unknown' && nearest && words.missing.nearest(code(nearest)),
    ]
      .filter(Boolean)
      .join(' '),
  );
  return headed(words.audit.heading, bullets(lines));
};
