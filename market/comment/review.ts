import { shorten } from '../../contract/text.ts';
import { revisionName } from '../ledger/identity.ts';
import { wordsAt } from '../ledger/words.ts';
import { distinctReviews } from '../publish/evidence.ts';
import { bullets, code, fenced, folded, link, paragraphs } from '../text/markdown/builder.ts';
import { criteriaOf, reviewCounts, verificationCounts } from '../thread/grounds.ts';
import { openGaps } from './missing.ts';
import { commandText, fit, headedList, type Page, quote, type Section, who } from './page.ts';

function findings(page: Page): string[] {
  const { review } = page.words;
  return fit(page, [...page.view.standing.openFindings], ([number, { effect, by, url }]) => {
    const said = wordsAt(page.view.record, effect.text);
    const text = said && page.view.tier !== 'blocked' ? quote(page, said) : review.withheld;
    return `${link(review[effect.kind](number, who(by)), url)}: ${text} ${review.resolveWith(code(commandText('resolve', number)))}`;
  });
}

function caveat({ view, words }: Page, revision: number | null, counts: boolean): string {
  if (revision !== view.record.revision) return ` (${words.review.lapsed})`;
  return counts || view.reader.rules.config.assurance === 'light' ? '' : ` (${words.review.notCounted})`;
}

function evidence(page: Page): string[] {
  const { reader, tier } = page.view;
  const { config } = reader.rules;
  const { review } = page.words;
  return [
    ...fit(page, distinctReviews(page.view).toReversed(), (entry) => {
      const name = link(review.review(who(entry.by), revisionName(entry.revision ?? 0)), entry.url);
      return name + caveat(page, entry.revision, reviewCounts(entry, config));
    }),
    ...fit(page, page.view.verifications.toReversed(), (entry) => {
      const { verdict } = entry.evidence;
      const build = wordsAt(page.view.record, entry.evidence.build);
      const name = link(review.verification(who(entry.by), revisionName(entry.revision ?? 0)), entry.url);
      const on = build && tier !== 'blocked' ? `, ${review.build(quote(page, build))}` : '';
      return `${name}: **${verdict}**${on}${caveat(page, entry.revision, verificationCounts(entry, config))}`;
    }),
  ];
}

/** Shown inside a second fence, so that the copy button copies the inner one too. */
function recordForm({ view, words, revision, room, mayEcho }: Page): string | null {
  const needed = view.missingGrounds.some(
    (ground) => ground === 'verification' || ground === 'noFailedVerification',
  );
  if (!needed || !mayEcho || openGaps(view).length > 0) return null;
  const criteria = criteriaOf(view.snapshot && !view.revised ? view.snapshot : view.draft.fields);
  if (criteria.length > room.items * 10) return null;
  const checks = criteria.flatMap((text, index) => [
    `  - criterion: ${index + 1} # ${shorten(text.replace(/\s+/g, ' '), 100)}`,
    '    result:',
    '    evidence:',
  ]);
  const record = [`revision: ${revision}`, 'build:', 'environment:', 'checks:', ...checks].join('\n');
  return folded(
    words.review.form,
    paragraphs(words.review.formHelp, fenced(fenced(record, 'market-verify'), 'markdown')),
  );
}

export const openFindings: Section = (page) => headedList(page.words.review.findings, findings(page));

export const review: Section = (page) => {
  const { view, words } = page;
  const lines = evidence(page);
  const level = view.snapshot && words.review.level(code(view.snapshot.assurance));
  return paragraphs(
    recordForm(page),
    lines.length > 0 && folded(words.review.heading, paragraphs(bullets(lines), level)),
  );
};
