// The first line: where the skill stands.
import { type Concern, concernsOf } from '../publish/concerns.ts';
import { concernedOf } from '../publish/entry.ts';
import { code } from '../text/markdown/builder.ts';
import type { Step } from './next-step.ts';
import { fit, type Page, type Section } from './page.ts';

/** Where the headline names a concern: in its title, or among the facts under that. Null where another part tells it. */
const HEADLINED: Record<Concern, { place: 'title' | 'facts'; text: Section } | null> = {
  pending: { place: 'title', text: ({ words }) => words.headline.changed },
  newComments: {
    place: 'title',
    text: ({ view, words }) => words.headline.comments(view.pendingComments.length),
  },
  deprecated: { place: 'title', text: ({ words }) => words.deprecated.title },
  failedVerification: { place: 'facts', text: ({ words }) => `**${words.review.failed}**` },
  findings: {
    place: 'facts',
    text: ({ view, words }) => `**${words.review.openFindings(view.standing.openFindings.size)}**`,
  },
  // The tier and the next step tell these.
  blocked: null,
  withdrawn: null,
  declined: null,
  draft: null,
  brokenCallers: null,
  importGaps: null,
  // The fields tell this.
  unverifiedCallers: null,
  // There is then no thread to write in.
  sourceGone: null,
};

export function headline(page: Page, { state }: Step): string {
  const { view, words } = page;
  const { snapshot, tier } = view;
  const concerns = concernsOf(concernedOf(view)).flatMap((concern) => HEADLINED[concern] ?? []);
  const placed = (wanted: 'title' | 'facts'): (string | null)[] =>
    concerns.filter(({ place }) => place === wanted).map(({ text }) => text(page));
  const title = [
    words.tier[tier],
    snapshot ? words.version(snapshot.version) : state && words.headline[state],
    ...placed('title'),
  ];
  const facts = [
    snapshot?.reviewers.length && words.review.reviewedBy(fit(page, snapshot.reviewers, code).join(', ')),
    ...placed('facts'),
  ];
  return `### ${title.filter(Boolean).join(' · ')}\n${facts.filter(Boolean).join(' · ')}`.trimEnd();
}
