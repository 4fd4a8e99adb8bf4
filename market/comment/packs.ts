import type { ThreadPack } from '../../contract/store/packs.schema.ts';
import { fixRequest } from '../folder/pack-format/fix-request.ts';
import { liveSuggestions } from '../publish/evidence.ts';
import { code, fenced, folded, link, paragraphs } from '../text/markdown/builder.ts';
import type { Rebuilt } from '../thread/view.ts';
import { fit, headed, type Page, quote, type Section, who } from './page.ts';

const findingLines = (page: Page, findings: ThreadPack['findings']): string[] =>
  fit(
    page,
    findings,
    ({ line, code: name, message }) => `${page.words.line(line)}, ${code(name)}: ${quote(page, message)}`,
  );

const nested = (head: string, lines: readonly string[]): string => [`- ${head}`, ...lines].join('\n  - ');

function packBlock(page: Page, pack: ThreadPack, owner: string = ''): string {
  const { words, language, room } = page;
  const name = pack.name ? `${pack.name} ${pack.version} (${pack.format})` : pack.fileName;
  const errors = pack.findings.filter(({ severity }) => severity === 'error').slice(0, room.items);
  return paragraphs(
    nested(
      `${quote(page, name)}${owner}: **${words.packs[pack.status]}**`,
      findingLines(page, pack.findings),
    ),
    pack.status === 'invalid' &&
      errors.length > 0 &&
      folded(words.packs.fixRequest, fenced(fixRequest(errors, language))),
  );
}

function rebuildBlock(page: Page, { by, url, verdict }: Rebuilt): string {
  const { packs } = page.words;
  const { type, pack, tests, findings } = verdict;
  const failed = tests.filter(({ status }) => status !== 'pass');
  const outcome = pack ? packs.passed(tests.length - failed.length, tests.length) : packs.notJudged;
  return nested(`${link(packs[type](who(by)), url)}: **${outcome}**`, [
    ...fit(page, failed, ({ test, status }) => `${quote(page, test)}: ${code(status)}`),
    ...findingLines(page, findings),
  ]);
}

export const packs: Section = (page) => {
  const { view, words, mayEcho } = page;
  if (!mayEcho) return null;
  // A suggested Pack is checked too, so that nobody adopts a faulty one unawares.
  const suggested = liveSuggestions(view)
    .filter(({ number }) => !view.standing.adoptions.has(number))
    .flatMap(({ number, post, by }) =>
      (view.record.comments.find(({ id }) => id === post)?.packs ?? []).map((pack) => ({
        pack,
        owner: ` (${words.suggestions.name(number, who(by))})`,
      })),
    );
  const blocks = [
    ...fit(page, view.material.packs.packs, (pack) => packBlock(page, pack)),
    ...fit(page, suggested, ({ pack, owner }) => packBlock(page, pack, owner)),
    ...fit(page, view.rebuilds.toReversed(), (entry) => rebuildBlock(page, entry)),
  ];
  return blocks.length > 0 ? headed(words.packs.heading, ...blocks) : null;
};
