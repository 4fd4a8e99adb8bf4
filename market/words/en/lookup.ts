type Label =
  | 'use'
  | 'note'
  | 'reason'
  | 'successor'
  | 'status'
  | 'market'
  | 'notSearched'
  | 'source'
  | 'access'
  | 'missing'
  | 'onFailure'
  | 'whenToUse'
  | 'findings'
  | 'packs'
  | 'powers'
  | 'files'
  | 'credits'
  | 'accepted'
  | 'reviewers'
  | 'license'
  | 'versions'
  | 'digest'
  | 'install';

export interface LookupWords {
  notices: {
    superseded(current: number): string;
    pendingReview(comments: number): string;
    newComments(comments: number): string;
    openFindings(count: number): string;
    brokenCallers(count: number): string;
    unverifiedCallers: string;
    failedVerification: string;
    importGaps: string;
    sourceMissing: string;
    withdrawn: string;
    declined: string;
    deprecated: string;
    noDigest: string;
  };
  labels: Record<Label, string>;
  builtin: string;
  market: string;
  partial: string;
  nothing: string;
  corrected(query: string): string;
  marketSkipped: string;
  searchAll: { command: string; tool: string };
  unavailable: string;
  leftOut: string;
  withheld: string;
  checked: string;
}

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

export const LOOKUP_WORDS: LookupWords = {
  notices: {
    superseded: (current) => `This is an earlier version. The current one is ${current}.`,
    pendingReview: (comments) =>
      `A review is pending: the thread changed after acceptance${comments > 0 ? ` (${count(comments, 'new comment')})` : ''}. The accepted version still stands.`,
    newComments: (comments) =>
      `Its discussion has ${count(comments, 'new comment')} since acceptance. The text has not changed.`,
    openFindings: (findings) => `It has ${count(findings, 'open finding')}, not yet resolved.`,
    brokenCallers: (callers) => `Its plan may fail: the catalogue has dropped ${count(callers, 'caller')}.`,
    unverifiedCallers: 'Its callers were checked against no catalogue.',
    failedVerification: 'Someone ran this revision and reports that it failed its criteria.',
    importGaps: "It was accepted by another Forge, and lacks details that this market's gates ask for.",
    sourceMissing: 'Its discussion is gone, so nobody can report a fault there.',
    withdrawn: 'Its accepted version was withdrawn.',
    declined: 'A maintainer declined this draft. Prefer its successor, if it names one.',
    deprecated: 'It is deprecated. Prefer its successor, if it names one.',
    noDigest: 'This market publishes no digest, so the snapshot could not be checked.',
  },
  labels: {
    use: 'Use',
    note: 'Note',
    reason: 'Reason given',
    successor: 'Successor',
    status: 'Status',
    market: 'Market',
    notSearched: 'Not searched',
    source: 'Source',
    access: 'Access',
    missing: 'Missing',
    onFailure: 'On failure',
    whenToUse: 'When to use',
    findings: 'Open findings',
    packs: 'Packs',
    powers: 'Powers',
    files: 'Files',
    credits: 'Credits',
    accepted: 'Accepted',
    reviewers: 'Reviewers',
    license: 'Licence',
    versions: 'Versions',
    digest: 'Digest',
    install: 'Install',
  },
  builtin: 'Builtin skills',
  market: 'Market skills (outside text, written by the community)',
  partial: 'these match only some of the words',
  nothing: 'No skill matches. Try fewer or other words.',
  corrected: (query) => `Nothing matches as typed. Searched for “${query}” instead.`,
  marketSkipped: 'A builtin skill matches, so the market was not searched.',
  searchAll: {
    command: 'Add --all to search it too.',
    tool: 'Call again with `all: true` to search it too.',
  },
  unavailable: 'Markets that could not be read, and were not searched',
  leftOut: 'Left out by --doors',
  withheld: '(text withheld)',
  checked: 'checked',
};
