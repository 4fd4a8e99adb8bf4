// What would be installed: where it comes from, what it can do, and its files.

import type { PlacedFlag } from '../../contract/published/draft.schema.ts';
import type { StoredPackage } from '../../contract/store/package.schema.ts';
import type { Power } from '../../contract/terms.ts';
import { accessOf, describeAccess } from '../draft/access.ts';
import { liveSuggestions } from '../publish/evidence.ts';
import { bullets, code, folded, link } from '../text/markdown/builder.ts';
import { describePower, describeProblem } from '../words/package.ts';
import { openGaps } from './missing.ts';
import { atMost, fit, headed, type Page, quote, type Section, who } from './page.ts';

const FILES_NAMED = 6;

export const placeInFile = ({ words }: Page, { path = '', line }: PlacedFlag): string =>
  `${code(path)}, ${words.line(line)}`;

function originOf({ view, words }: Page): string {
  const { form, from, fetched } = view.draft.folder;
  const replies = view.material.amendments.length - from;
  const post = [view.material.body, ...view.material.amendments][from];
  const source = link(words.folder.source[form], fetched?.url ?? post?.url ?? '');
  return [words.folder.origin[form](source), replies > 0 && words.folder.thenReplies(replies)]
    .filter(Boolean)
    .join(' ');
}

function powerLine(page: Page, power: Power): string {
  const evidence = fit(page, page.view.draft.folder.evidence[power] ?? [], (text) => quote(page, text));
  return [`**${code(power)}**: ${describePower(power, page.language)}`, ...evidence].join('\n  - ');
}

function fileList(page: Page): string {
  const { words } = page;
  return bullets(
    fit(page, page.view.draft.folder.files, ({ path, bytes, executable }) =>
      [code(path), words.folder.bytes(bytes), executable && words.folder.executable]
        .filter(Boolean)
        .join(' · '),
    ),
  );
}

function cautions(page: Page): string[] {
  const words = page.words.folder;
  const { folder, redactions } = page.view.draft;
  const lacking = fit(page, folder.lacking, (path) => quote(page, path));
  const redacted = fit(page, redactions, (flag) => placeInFile(page, flag));
  return [
    ...(lacking.length > 0 ? [words.lacking(lacking.join(', '))] : []),
    ...(redacted.length > 0 ? [words.redacted(redacted.join('; '))] : []),
    ...fit(page, folder.readings, ({ post, kind, line }) =>
      words[kind](link(words.post, post), page.words.line(line ?? 1)),
    ),
  ];
}

/** Packages that are no part of the draft: a zip with no skill in it, and one that somebody suggests. */
function besides(page: Page): string[] {
  const { view, words, language } = page;
  const { body, comments } = view.record;
  const about = ({ form, url, problem, files }: StoredPackage): string =>
    `${link(words.folder.source[form], url)}: ${problem ? describeProblem(problem.code, language) : words.folder.files(files.length)}`;
  const passedOver = [body, ...comments.filter(({ hidden }) => !hidden)].flatMap(({ package: found }) =>
    found && !found.meant ? words.folder.passedOver(link(words.folder.attachment, found.url)) : [],
  );
  const suggested = liveSuggestions(view).flatMap(({ number, post, by }) => {
    const found = comments.find(({ id }) => id === post)?.package;
    const isOpen = found?.meant && !view.standing.adoptions.has(number);
    return isOpen
      ? `${words.folder.wouldReplace(words.suggestions.name(number, who(by)))} ${about(found)}`
      : [];
  });
  return fit(page, [...passedOver, ...suggested], (line) => line);
}

/** The text at hand is not the published one, and nothing is missing from it. */
export const awaitsAcceptance = ({ view, mayEcho }: Page): boolean =>
  mayEcho &&
  (!view.snapshot?.files || view.revised) &&
  view.draft.folder.files.length > 0 &&
  openGaps(view).length === 0;

/** What the skill is, in a few lines. */
export function identity(page: Page): string[] {
  const { view, words } = page;
  const { files, description, license } = view.draft.folder;
  if (files.length === 0) return [];
  const names = fit(atMost(page, FILES_NAMED), files, ({ path }) => code(path));
  return [
    originOf(page),
    `${words.folder.description}: ${quote(page, description)}`,
    ...(files.length > 1 ? [`${words.folder.files(files.length)}: ${names.join(', ')}`] : []),
    ...(license ? [words.folder.license(quote(page, license))] : []),
  ];
}

function access(page: Page): string | null {
  const { view, words, language } = page;
  const accepted = view.revised ? null : view.snapshot;
  const { executionPlan } = accepted ?? view.draft.fields;
  const { catalog } = view.reader.rules;
  if (executionPlan.length === 0 || !catalog) return null;
  const touched = accessOf(executionPlan, catalog, (accepted ?? view.draft.folder).powers);
  return `${words.draft.access}: ${quote(page, describeAccess(touched, language))}`;
}

/** All that a maintainer must know before accepting. At other times, only what may surprise. */
export const folder: Section = (page) => {
  const { view, words, mayEcho } = page;
  if (!mayEcho) return null;
  const { files, powers } = view.draft.folder;
  const surprises = [
    ...(files.length > 0 ? [...powers.map((power) => powerLine(page, power)), ...cautions(page)] : []),
    ...besides(page),
  ];
  const touches = openGaps(view).length === 0 && access(page);
  if (!awaitsAcceptance(page)) return bullets([touches, ...surprises]) || null;
  return headed(
    words.folder.heading(code(view.record.name)),
    view.snapshot && !view.snapshot.files && words.folder.fieldsOnly(view.snapshot.version),
    bullets([...identity(page), touches, ...surprises]),
  );
};

export const files: Section = (page) => {
  const { length } = page.view.draft.folder.files;
  return page.mayEcho && length > 1 ? folded(page.words.folder.fileList(length), fileList(page)) : null;
};
