// What would be installed: where it comes from, what it can do, and its files.
import type { PlacedFlag } from '../../contract/published/draft.schema.ts';
import type { StoredPackage } from '../../contract/store/package.schema.ts';
import type { Power } from '../../contract/terms.ts';
import { liveSuggestions } from '../publish/evidence.ts';
import { bullets, code, folded, link } from '../text/markdown/builder.ts';
import { describePower, describeProblem } from '../words/package.ts';
import { fit, headed, type Page, quote, type Section, who } from './page.ts';

const LISTED_OPEN = 12;

export const placeInFile = ({ words }: Page, { path = '', line }: PlacedFlag): string =>
  `${code(path)}, ${words.line(line)}`;

function originOf({ view, words }: Page): string {
  const { form, from, fetched } = view.draft.folder;
  const post = [view.material.body, ...view.material.amendments][from];
  return words.folder.origin[form](link(words.folder.source[form], fetched?.url ?? post?.url ?? ''));
}

function powerLine(page: Page, power: Power): string {
  const evidence = fit(page, page.view.draft.folder.evidence[power] ?? [], (text) => quote(page, text));
  return [`**${code(power)}**: ${describePower(power, page.language)}`, ...evidence].join('\n  - ');
}

function fileList(page: Page): string {
  const { words } = page;
  const { files } = page.view.draft.folder;
  const list = bullets(
    fit(page, files, ({ path, bytes, executable }) =>
      [code(path), words.folder.bytes(bytes), executable && words.folder.executable]
        .filter(Boolean)
        .join(' · '),
    ),
  );
  const heading = words.folder.files(files.length);
  return files.length > LISTED_OPEN ? folded(heading, list) : `**${heading}**\n${list}`;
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

export const folder: Section = (page) => {
  const { view, words, mayEcho } = page;
  if (!mayEcho) return null;
  const { files, description, license, powers } = view.draft.folder;
  if (files.length === 0) return bullets(besides(page)) || null;
  return headed(
    words.folder.heading,
    view.snapshot && !view.snapshot.files && words.folder.fieldsOnly(view.snapshot.version),
    originOf(page),
    bullets([
      `**${words.folder.description}:** ${quote(page, description)}`,
      license && words.folder.license(quote(page, license)),
      ...powers.map((power) => powerLine(page, power)),
      ...cautions(page),
      ...besides(page),
    ]),
    files.length > 1 && fileList(page),
  );
};
