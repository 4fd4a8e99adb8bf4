import type { TimeBound } from '../../../contract/published/skill.schema.ts';
import type { NoteFacts, Paste, SectionName, Triage } from '../../../contract/published/triage.ts';
import type { GapField, Ground } from '../../../contract/terms.ts';
import { DRAFT_MESSAGES } from './draft.ts';
import { PUBLISHED_WORDS } from './published.ts';
import { FLAG_WORDS } from './screening.ts';

/** Marks community text off from our own words, which are plain text. */
export type Quote = (text: string) => string;

export interface TriageWords {
  title: Record<Triage['kind'], string>;
  summary: (result: Triage) => string;
  sections: Record<SectionName, { heading: string; hint: string }>;
  mostWanted: { heading: string; hint: string; lacks: (fields: GapField[]) => string };
  upvotes: (count: number) => string;
  notes: { [Kind in keyof NoteFacts]: (facts: NoteFacts[Kind], quote: Quote) => string };
  paste: Record<Paste['as'], string>;
  alternative: string;
  since: (date: string, bound?: TimeBound) => string;
  more: (count: number) => string;
  dailyRunStopped: (since: string, url: string) => string;
  /** Reasons for a takedown. */
  blockedBeforeImport: string;
  duplicateOf: (discussionNumber: number) => string;
}

const GROUNDS: Record<Ground, string> = {
  review: 'an independent review',
  noOpenFinding: 'every finding resolved',
  verification: 'an independent verification with the verdict Pass',
  noFailedVerification: 'no verification standing at Fail',
};

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const labels = (fields: GapField[]): string => fields.map((field) => DRAFT_MESSAGES.labels[field]).join(', ');

const finding =
  (noun: string): TriageWords['notes']['defect'] =>
  ({ number, login, text }, quote) =>
    `${noun} ${number}, by ${quote(login)}: ${text === null ? 'its text is withheld.' : quote(text)}`;

export const TRIAGE_WORDS: TriageWords = {
  title: { queue: "Maintainers' queue", release: 'Release check' },
  summary({ kind, ok, total }) {
    if (kind === 'queue') {
      return total > 0
        ? `${counted(total, 'item')} waiting, oldest first in each section.`
        : 'Nothing needs a maintainer.';
    }
    if (total === 0) return 'Passed: there is no curated skill or builtin candidate yet.';
    return ok
      ? `Passed: no open defect or broken caller in ${counted(total, 'skill')}.`
      : 'Failed: a curated skill or builtin candidate has an open defect or a broken caller.';
  },
  sections: {
    ready: {
      heading: 'Ready to accept',
      hint: 'These pass the gates, which do not tell whether a skill is right. Read each before you accept it.',
    },
    pendingReview: {
      heading: 'Pending review',
      hint: 'The thread went on after acceptance. The accepted version stays published until you accept again.',
    },
    needsPlan: {
      heading: 'Waiting only for a plan',
      hint: 'The author has said all the rest. Which callers to use is often for a maintainer to say.',
    },
    suggestions: {
      heading: 'Suggestions',
      hint: 'Adopt one to take it into the draft. To decline, hide its comment, or accept the skill without it.',
    },
    findings: { heading: 'Open findings', hint: 'Resolve each once it is mended or answered.' },
    flagged: {
      heading: 'Flagged',
      hint: 'Screening withholds this text. Read it in the thread, and allow it only if it is harmless.',
    },
    duplicates: {
      heading: 'Likely duplicates',
      hint: 'These drafts are worded much like another skill. Decline one only if it does the same job.',
    },
    brokenCallers: {
      heading: 'Broken callers',
      hint: 'Restore the caller to the catalogue, or give the skill a new plan and accept that.',
    },
    sourcesGone: {
      heading: 'Sources gone',
      hint: 'The discussion was deleted or moved out. Its accepted version stays published until you take it down.',
    },
    importGaps: {
      heading: "Imported, short of today's gates",
      hint: 'One with gaps stays published as it was accepted. One that fails screening is not published. Mend the thread, then accept it.',
    },
    fieldsOnly: {
      heading: 'Installed without their whole text',
      hint: 'These are installed as a summary of their fields. Read each, then accept it again to make a version with the whole text.',
    },
    failing: {
      heading: 'Failing',
      hint: 'Resolve the defect, mend the plan or withdraw the skill. The queue has the commands.',
    },
    curated: { heading: 'Curated', hint: 'Check that you would still vouch for each.' },
    builtinCandidates: {
      heading: 'Builtin candidates',
      hint: 'Decide whether each becomes builtin in this release.',
    },
  },
  mostWanted: {
    heading: 'Most wanted',
    hint: 'The drafts and wishes with the most upvotes. Votes show demand, not whether a skill is right.',
    lacks: (fields) => (fields.length > 0 ? `Missing: ${labels(fields)}` : 'Nothing is missing'),
  },
  upvotes: (count) => counted(count, 'upvote'),
  notes: {
    grounds: ({ grounds }) =>
      `To be curated it still needs: ${grounds.map((ground) => GROUNDS[ground]).join('; ')}.`,
    gaps: ({ fields }) => `The new revision cannot be accepted yet. Missing: ${labels(fields)}.`,
    planGap: ({ detail }, quote) => `The author was asked: ${quote(detail)}`,
    reviewed: ({ logins }, quote) =>
      `Reviewed by ${logins.map(quote).join(', ')} since it was accepted as runnable.`,
    revised: ({ revision }, quote) => `The text has changed, and is now revision ${quote(revision)}.`,
    comments: ({ count, isTextSame }) =>
      `${counted(count, 'new comment')} since the acceptance.${isTextSame ? ' The text has not changed.' : ''}`,
    suggestion: ({ number, login }, quote) => `Suggestion ${number}, by ${quote(login)}.`,
    defect: finding('Defect'),
    question: finding('Question'),
    flag: (flag, quote) =>
      `${flag.rule} (${PUBLISHED_WORDS.place({ ...flag, path: flag.path && quote(flag.path) })}): ${FLAG_WORDS[flag.rule].what}`,
    similar: ({ discussionNumber, title }, quote) =>
      `Much like discussion ${discussionNumber}, ${quote(title)}.`,
    brokenCallers: ({ callers }, quote) => `The catalogue no longer offers ${callers.map(quote).join(', ')}.`,
    importGaps: ({ fields }) => `The imported version lacks: ${labels(fields)}.`,
    importFlag: ({ rule }) =>
      `The imported version is not published, as screening flags it (${rule}): ${FLAG_WORDS[rule].what}`,
    powers: ({ powers }) => `It has powers, which the Forge comment explains: ${powers.join(', ')}.`,
    failedVerification: ({ logins }, quote) =>
      `Its verification by ${logins.map(quote).join(', ')} stands at Fail.`,
    sourceGone: () => 'Its discussion is gone.',
  },
  paste: {
    comment: 'Comment in the thread:',
    template: 'Fill in, then comment in the thread:',
    config: 'Add to .github/skill-market.yml, keeping the numbers already there:',
  },
  alternative: 'Or:',
  since: (date, bound) =>
    `since ${date}${bound ? { earliest: ' or later', latest: ' or earlier' }[bound] : ''}`,
  more: (count) => `… and ${count} more. The command skill-market triage lists them all.`,
  dailyRunStopped: (since, url) =>
    `The daily run has stopped: there has been none since ${since}. GitHub disables a schedule after 60 days without activity in the repository, and the weekly triage with it. Choose "Enable workflow" at ${url}`,
  blockedBeforeImport: 'Blocked before the market was imported.',
  duplicateOf: (discussionNumber) => `Duplicate of #${discussionNumber}`,
};
