// Why a command or a verification record was refused.
import type { Reason, RecordProblem } from '../../../contract/store/reasons.ts';
import type { Ground, Refusal } from '../../../contract/terms.ts';

const refusal: Record<Refusal, string> = {
  unauthorised: 'unauthorised',
  incomplete: 'incomplete',
  stale: 'stale',
  edited: 'edited',
  invalid: 'invalid',
};

const reason: Record<Reason, (detail: string) => string> = {
  'deleted-account': () => 'Its account has been deleted.',
  'maintainers-only': () => 'Only a maintainer can give it.',
  'maintainers-or-originator': () => 'Only a maintainer or the author of this discussion can give it.',
  'blocked-by-maintainer': () => 'Only a maintainer can lift a block.',
  'declined-by-maintainer': () => 'Only a maintainer can reopen a declined draft.',
  'maintainers-or-opener': () => 'Only a maintainer or whoever opened the finding can resolve it.',
  'successor-by-maintainer': () =>
    'Only a maintainer can name a successor. Give it again without the number.',
  'not-accepted': () => 'Only a skill with a published version can be deprecated.',
  'still-accepted': () =>
    'Only a draft can be declined, and this skill is accepted. Use `/market deprecated` to point people elsewhere, or take it down with `/market withdraw` first.',
  'already-blocked': () =>
    'It is blocked, which closes it already. To publish its text again as a declined draft, comment `/market withdraw` first.',
  'blocked-by-screening': () =>
    'Screening has blocked this draft. Close it with `/market blocked`, or allow it first.',
  'no-such-successor': () => 'The number must be that of another discussion of this market.',
  'wrote-part': () => 'A review must come from someone who wrote no part of the draft.',
  'comment-edited': () => 'It is in an edited comment. Post it again as a new comment.',
  'comment-hidden': () => 'It is in a hidden comment. Post it again as a new comment.',
  'bad-arguments': (usage) => `Write it as ${usage}, with anything else on the next line.`,
  'no-such-suggestion': () => 'There is no such suggestion. Give its number from the list of suggestions.',
  'not-adopted': () => 'That suggestion is not in the draft.',
  'no-such-finding': () => 'No open finding has that number.',
  'no-such-version': () => 'There is no such version, or it was yanked already.',
  'current-version': () =>
    'That is the current version. Accept a new one first, or take the skill down with `/market withdraw`.',
  'too-many-commands': (limit) => limit,
  'too-many-findings': (limit) => limit,
  'malformed-record': (problem) => `${problem} Edit the comment, or post the record again.`,
  'other-revision': (named) =>
    `By the time it was read, the draft was not ${named}. Read the draft again, and name its present revision.`,
  'newer-command': () => 'A newer command had already taken effect. Post it again if you still mean it.',
  'edited-since': () =>
    'A post that it rests on was edited afterwards. Read the draft again, then repeat it.',
  'recent-change': (command) =>
    `The draft changed a few minutes before, so your page may not have shown that. Read it again, then comment ${command}.`,
  'before-restart': () =>
    "It was given before this skill's record was lost and rebuilt. Read the draft again, then repeat it.",
  'undated-change': () =>
    'The title or a post changed, and it cannot be told whether before or after. Read the draft again, then repeat it.',
  'after-refused-adoption': () =>
    'An `adopt` or `drop` before it was refused. Read the draft again, then repeat it.',
  'before-folder': () =>
    "It was given before the Forge first showed this revision's whole text. Read that in the Forge comment, then repeat it.",
  'files-changed': () =>
    'The upload or link no longer gives the files that were reviewed, so nothing was accepted. The author can post it again.',
  'not-pinned': (command) =>
    `An upload, a link or a skill with powers is accepted only by the revision that the Forge comment shows. Read that, then comment ${command}.`,
  gaps: (fields) => `The draft still lacked: ${fields}. Give it again once that is added.`,
  flagged: () => 'The title, the opening post or a file was flagged. It must be edited or allowed first.',
  grounds: (grounds) => `This repository also asks for: ${grounds}.`,
};

const ground: Record<Ground | 'rN', (revision: string) => string> = {
  review: (revision) =>
    `an independent review (a maintainer or listed reviewer who wrote none of it comments \`/market reviewed ${revision}\`)`,
  noOpenFinding: () => 'no open finding (close each with `/market resolve N`)',
  verification: (revision) =>
    `an independent verification with the verdict Pass (a maintainer or listed reviewer posts a \`market-verify\` record for ${revision})`,
  noFailedVerification: () =>
    'no verification standing at Fail (mend the draft, or its verifier posts a newer record)',
  rN: (revision) => `the revision in the command (add \`${revision}\`)`,
};

const recordProblem: Record<RecordProblem, string> = {
  length: 'the record is too long. Link to long evidence instead.',
  syntax: 'this is not valid YAML or JSON. Put quotes round any value that holds a colon.',
  revision: '`revision` must name one, such as `r2`.',
  checks: '`checks` must be a list of `criterion`, `result` and `evidence`.',
  criterion: "`criterion` must be the number of one of the draft's criteria, counted from 1.",
  result: '`result` must be `pass`, `fail` or `blocked`.',
};

export const refusalWords = { refusal, reason, ground, recordProblem };
