// How the thread differs from the accepted version: a few lines in sight, and all of it folded.
import { structuredPatch } from 'diff';
import { SKILL_FILE } from '../../contract/package.ts';
import type { SkillFile } from '../../contract/published/draft.schema.ts';
import type { Snapshot } from '../../contract/published/skill.schema.ts';
import { cleanText, shorten } from '../../contract/text.ts';
import { bullets, code, fenced, folded, link, paragraphs } from '../text/markdown/builder.ts';
import { changedFields } from '../thread/revision/snapshot.ts';
import type { View } from '../thread/view.ts';
import { itemsOf, labelOf, presentContent } from './fields.ts';
import { atMost, fit, headed, headedList, type Page, quote, type Section, who } from './page.ts';

const LINES_IN_SIGHT = 6;
const COMMENTS_NAMED = 5;
/** Past so many changed lines, the comparison costs too much and tells too little. */
const MAX_EDITS = 1000;

/** A unified diff's lines. Null if there is no accepted text, or too little of it is left. */
function textChanges({ acceptedText, draft }: View): string[] | null {
  const before = acceptedText();
  if (before === null) return null;
  const patch = structuredPatch('', '', cleanText(before), cleanText(draft.folder.document), '', '', {
    context: 2,
    maxEditLength: MAX_EDITS,
  });
  return patch ? patch.hunks.flatMap(({ newStart, lines }) => [`@@ ${newStart} @@`, ...lines]) : null;
}

/** By path. SKILL.md is compared as its author wrote it. */
function fileChanges({ view, words }: Page, { files }: Snapshot): string[] {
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
  const fate = (path: string): keyof typeof words.changes.file =>
    old.has(path) ? (now.has(path) ? 'changed' : 'removed') : 'added';
  return files && now.size > 0
    ? changed.map((path) => `${code(path)} (${words.changes.file[fate(path)]})`)
    : [];
}

function fieldChanges(page: Page, before: Snapshot): (string | null)[] {
  const after = presentContent(page);
  return changedFields(before, after).map((field) => {
    const [old, now] = [new Set(itemsOf(page, before, field)), new Set(itemsOf(page, after, field))];
    const marked = [
      ...[...old].filter((item) => !now.has(item)).map((item) => ['−', item] as const),
      ...[...now].filter((item) => !old.has(item)).map((item) => ['＋', item] as const),
    ];
    const lines = fit(page, marked, ([sign, item]) => `${sign} ${quote(page, item)}`);
    return headedList(labelOf(page, field), lines.length > 0 ? lines : [page.words.changes.reordered]);
  });
}

function inSight(page: Page, snapshot: Snapshot): string {
  const { view, words } = page;
  if (!snapshot.files) return paragraphs(...fieldChanges(page, snapshot)) || words.changes.wordingOnly;
  const few = atMost(page, LINES_IN_SIGHT);
  const lines = (textChanges(view) ?? []).filter((line) => /^[-+].*\S/.test(line));
  const files = fileChanges(page, snapshot).filter(
    (line) => lines.length === 0 || !line.startsWith(code(SKILL_FILE)),
  );
  const { title } = view.draft.fields;
  return (
    bullets([
      title !== snapshot.title &&
        `${words.draft.title}: ${quote(page, snapshot.title)} → ${quote(page, title)}`,
      files.length > 0 && `${words.changes.files}: ${fit(few, files, (line) => line).join(', ')}`,
      ...fit(few, lines, (line) => `${line.startsWith('-') ? '−' : '＋'} ${quote(page, line.slice(1))}`),
    ]) || words.changes.wordingOnly
  );
}

export const changes: Section = (page) => {
  const { view, words } = page;
  const { snapshot, revised, pendingComments } = view;
  if (!snapshot) return null;
  const talk = pendingComments.filter(({ role }) => role !== 'amendment').toReversed();
  const links = fit(atMost(page, COMMENTS_NAMED), talk, ({ author, url }) => link(who(author), url));
  const comments = talk.length > 0 && words.changes.comments(links.join(', '));
  if (!revised || !page.mayEcho) return comments || null;
  return headed(words.changes.heading(snapshot.version), inSight(page, snapshot), comments);
};

export const allChanges: Section = (page) => {
  const { view, words, room } = page;
  const { snapshot } = view;
  if (!snapshot?.files || !view.revised || !page.mayEcho) return null;
  const diff = fit(
    page,
    textChanges(view) ?? [],
    (line) => line.slice(0, 1) + shorten(line.slice(1), room.characters),
  );
  const body = paragraphs(
    diff.length > 0 && fenced(diff.join('\n'), 'diff'),
    headedList(
      words.changes.files,
      fit(page, fileChanges(page, snapshot), (line) => line),
    ),
    ...fieldChanges(page, snapshot),
  );
  return body ? folded(words.changes.all(snapshot.version), body) : null;
};
