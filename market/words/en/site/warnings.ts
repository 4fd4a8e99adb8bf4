import type { PlacedFlag } from '../../../../contract/published/draft.schema.ts';
import { counted } from './numbers.ts';

export const WARNING_WORDS = {
  titles: {
    blocked: 'Blocked',
    erased: 'Erased',
    withdrawn: 'Withdrawn',
    declined: 'Declined',
    deprecated: 'Deprecated',
    draft: 'This is a draft',
    brokenCallers: 'Broken caller',
    findings: 'Open finding',
    failedVerification: 'Failed verification',
    pending: 'Pending review',
    newComments: 'New comments',
    sourceGone: 'Discussion is gone',
    importGaps: 'Imported with gaps',
    unverifiedCallers: 'Unverified callers',
  },
  blockedByMaintainer:
    'A maintainer blocked this skill, so its text is not published. If you installed it, remove it.',
  blockedByScreening:
    'Screening flagged this proposal. Its text is withheld until it is edited, or a maintainer allows it.',
  erased:
    'A maintainer erased this skill for good. None of its text is published. If you installed it, remove it.',
  flagPlace: (place: PlacedFlag['place'], line: number): string =>
    place === 'title' ? 'Title' : `Line ${line}`,
  withdrawn:
    'The accepted version was taken down, and what follows is only a draft. If you installed it, remove it.',
  declined: 'A maintainer closed this draft without accepting it.',
  deprecated: 'It can still be installed, but it is no longer recommended.',
  useInstead: 'Use instead:',
  reason: 'Reason given',
  draft: 'No maintainer has accepted it, and its text may change at any time. Read it as an idea.',
  brokenCallers: 'The plan calls something that the catalogue no longer offers, so it may not run.',
  findings: 'Someone raised a point that is not resolved yet.',
  findingKinds: { defect: 'Defect', question: 'Question' },
  withheld: 'Text withheld',
  failedVerification: 'Someone reports that this revision failed its criteria.',
  pending: (version: number, comments: number): string =>
    `The text has changed in the discussion${comments > 0 ? ` (${counted(comments, 'new comment')})` : ''}. This page still shows version ${version}, exactly as it was accepted.`,
  newComments: (comments: number): string =>
    `The discussion has ${counted(comments, 'new comment')} since this version was accepted. The text has not changed.`,
  seeComments: 'See the comments',
  seePending: 'See what is pending',
  sourceGone:
    'Its discussion was deleted or moved. The accepted snapshot stays until maintainers take it down.',
  importGaps: 'Another Forge accepted this snapshot. It would not pass the gates of this one:',
  unverifiedCallers: 'This market has no catalogue, so nothing checked that the callers in the plan exist.',
};
