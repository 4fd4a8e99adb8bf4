import { refusalWords } from './refusals.ts';
import { tierNames } from './tiers.ts';

/** Arguments are Markdown that the builder has already made safe. */
export const COMMENT_WORDS = {
  tier: tierNames,
  ...refusalWords,
  version: (version: number): string => `version ${version}`,
  pendingReview: 'changes await review',
  line: (line: number): string => `line ${line}`,
  more: (count: number): string => `… and ${count} more`,
  commentBy: (login: string): string => `comment by ${login}`,

  next: {
    label: 'Next step',
    answer: (count: number): string =>
      `${count === 1 ? 'One question is' : `${count} questions are`} still open. Copy the form below into a new comment, and write your answers in plain words. You can answer a few at a time.`,
    mend: 'See what is still missing below, and edit your post to mend it.',
    shorten: 'Edit your opening post, which could not be read.',
    unflag: 'Edit the lines named below. Until then the text is kept out of the market.',
    accept:
      'Nothing is missing, so the author can rest. A maintainer reads the draft below, then accepts it with this comment:',
    gather: 'Nothing is missing, so the author can rest. Before a maintainer can curate it, it needs:',
    orRunnable: (command: string): string => `To offer it only as something to try: ${command}`,
    none: 'None. This skill is published, and later posts change nothing until a maintainer accepts them.',
    promote: (command: string): string => `A maintainer who has checked it in full can curate it: ${command}`,
    makeWhole:
      'This version is installed as a summary of its fields. To install the whole text, a maintainer reads it, then accepts the same revision again:',
    reaccept: 'A maintainer reads what is new, then accepts again with this comment:',
    snapshotStays: (version: number): string => `Version ${version} stays published meanwhile, unchanged.`,
    replaceCallers: (callers: string): string =>
      `The catalogue no longer has ${callers}. Post a new execution plan, for a maintainer to accept.`,
    unblock:
      'A maintainer blocked this skill, so its text is not published. Ask here what would have to change.',
    liftBlock: 'A maintainer lifts the block with `/market withdraw`, or by accepting the skill.',
    relist:
      'This discussion is listed under `withdrawn` in the configuration. No version is published until a maintainer takes it off that list.',
    why: (reason: string): string => `Reason given: ${reason}`,
  },

  notes: {
    addedNothing: (comment: string): string =>
      `Your ${comment} added nothing to the draft. A comment is read only under labels such as those in the form: put your answer below one.`,
    lastComment: 'last comment',
    builtin: (skill: string): string =>
      `The builtin skill ${skill} may already do this job. It is worth a look before you go on.`,
    heldImport:
      'The imported version fails screening, so it is not published. A maintainer can accept this thread in its place.',
    withdrawn: 'This skill was withdrawn, so no version of it is published.',
    unread: (comment: string, why: string): string => `The ${comment} was not read. ${why}`,
    nearMiss: (comment: string, line: string): string =>
      `The ${comment} (${line}) looks like a command but is none, so it did nothing.`,
    meant: (command: string): string =>
      `If you meant ${command}, post that at the start of a line in a new comment.`,
    commandsAre: (commands: string): string => `The commands are ${commands}.`,
  },

  flags: {
    heading: 'What was flagged',
    title: 'Title',
    body: 'Opening post',
    inPackage: (source: string): string => `The files are those of ${source}.`,
    amendsNothing: 'A flagged comment adds nothing to the draft.',
    allow: (command: string): string => `If this is a false alarm, a maintainer can clear it: ${command}`,
  },

  missing: {
    heading: 'What is still missing',
    unknownCaller: (caller: string): string => `${caller} is not in the catalogue.`,
    nearest: (caller: string): string => `Did you mean ${caller}?`,
    callersThatFit: (callers: string): string => `These may fit: ${callers}`,
    callersAre: (callers: string): string => `Start each step with the name of one: ${callers}`,
    askForPlan: 'If you are unsure, ask here: anyone can suggest a plan.',
  },

  folder: {
    heading: 'What is installed',
    source: {
      written: 'the opening post',
      pasted: 'this post',
      uploaded: 'this upload',
      linked: 'this folder, at the commit that was read',
    },
    origin: {
      written: (source: string): string => `The text of ${source}, as it was typed, and then any amendments.`,
      pasted: (source: string): string =>
        `The skill that is pasted in ${source}, and then any later amendments. The words around it are left out.`,
      uploaded: (source: string): string =>
        `The skill in ${source}, and then any later amendments. The words around it are left out.`,
      linked: (source: string): string =>
        `The skill in ${source}, and then any later amendments. To take a newer commit, edit the post.`,
    },
    fieldsOnly: (version: number): string =>
      `Version ${version} holds only the fields. This is what the next version would hold.`,
    description: 'Description',
    license: (license: string): string =>
      `**Licence:** ${license}. It is the skill's own, and stands in place of the market's.`,
    files: (count: number): string => `${count} ${count === 1 ? 'file' : 'files'}`,
    bytes: (count: number): string => `${count} ${count === 1 ? 'byte' : 'bytes'}`,
    executable: 'executable',
    lacking: (paths: string): string => `SKILL.md refers to files that the skill lacks: ${paths}`,
    redacted: (places: string): string => `A marker stands in place of what looked like a secret: ${places}`,
    post: 'this post',
    besidePackage: (post: string): string =>
      `The instructions in ${post} stand beside a finished skill, and are left out. To add them, post them in a reply.`,
    email: (post: string, line: string): string =>
      `From ${line} on, ${post} was taken for the copy of an e-mail, and left out.`,
    onlyShown: (post: string): string =>
      `The SKILL.md in ${post} is kept only as text, because the post has instructions outside it. To make it the skill itself, post it alone.`,
    attachment: 'This zip',
    passedOver: (attachment: string): string =>
      `${attachment} has no SKILL.md, so its files are no part of the skill.`,
    wouldReplace: (suggestion: string): string => `${suggestion} would replace the whole skill with`,
    text: 'The text',
    otherTexts: 'The text of the other files',
    cut: (paths: string): string => `Not shown in full here: ${paths}`,
    others: (count: number): string => `and ${count} more`,
  },

  draft: {
    summary: (revision: string): string => `The draft as it was read (${revision})`,
    accepted: (version: number): string => `What was accepted (version ${version})`,
    title: 'Title',
    intent: 'Purpose',
    tags: 'Tags',
    packs: 'Packs',
    stepInputs: 'takes',
    stepOutputs: 'gives',
    stepFailure: 'on failure',
    access: 'What this skill can touch',
  },

  suggestions: {
    heading: 'Suggestions',
    intro: 'What others write joins the draft only when the author or a maintainer adopts it.',
    name: (number: number, login: string): string => `Suggestion ${number} by ${login}`,
    open: (command: string): string => `to take it in, comment ${command}`,
    adopted: (command: string): string => `adopted. To take it out, comment ${command}`,
    editedSince: (command: string): string => `It has been edited since; ${command} takes in the new text.`,
  },

  audit: {
    heading: 'Caller Audit',
    known: 'known',
    unknown: 'unknown',
    unverified: 'not checked, as this repository has no catalogue',
  },

  packs: {
    heading: 'Packs',
    valid: 'valid',
    invalid: 'not valid',
    unavailable:
      'GitHub would not hand this upload over. Paste its text into a comment, inside a code block.',
    fixRequest: 'A fix request to give your assistant, with the Pack',
    result: (login: string): string => `Result posted by ${login}`,
    report: (login: string): string => `Report by ${login} (their own word)`,
    passed: (passed: number, total: number): string => `${passed} of ${total} tests pass`,
    notJudged: 'could not be judged',
  },

  changes: {
    heading: (version: number): string => `What changed since version ${version}`,
    files: 'Files',
    reordered: 'the order changed',
    wordingOnly: 'The posts changed, but the draft reads the same.',
    comments: (links: string): string => `New comments: ${links}`,
  },

  review: {
    heading: 'Review',
    level: (level: string): string => `assurance ${level}`,
    failed: 'a verification failed',
    reviewedBy: (logins: string): string => `reviewed by ${logins}`,
    openFindings: (count: number): string => `${count} open ${count === 1 ? 'finding' : 'findings'}`,
    defect: (number: number, login: string): string => `Defect ${number} from ${login}`,
    question: (number: number, login: string): string => `Question ${number} from ${login}`,
    resolveWith: (command: string): string => `(close it with ${command})`,
    withheld: 'text withheld',
    review: (login: string, revision: string): string => `${login} reviewed ${revision}`,
    verification: (login: string, revision: string): string => `${login} reports on ${revision}`,
    build: (build: string): string => `build ${build}`,
    lapsed: 'lapsed, as the draft has changed',
    notCounted: 'counts for no gate',
    form: 'A verification record to fill in',
    formHelp:
      'Run the skill. For each criterion write `pass`, `fail` or `blocked`, and what you saw. Post the whole block as a comment.',
  },

  commands: {
    heading: 'Commands',
    by: (command: string, login: string): string => `${command} by ${login}`,
    applied: 'applied',
    refused: (refusal: string): string => `refused as ${refusal}.`,
    earlier: (count: number): string => `${count} earlier, not shown`,
    excess: (limit: number, refused: number): string =>
      `A comment may hold ${limit} commands, so ${refused} of this one's ${refused === 1 ? 'was' : 'were'} refused for good.`,
    excessFindings: (limit: number, refused: number): string =>
      `One person may have ${limit} findings open here, so ${refused} of this comment's commands ${refused === 1 ? 'was' : 'were'} refused for good. Resolve one of yours before you open another.`,
  },

  reply: {
    accepted: (tier: string, revision: string, version: number): string =>
      `${revision} is accepted as **${tier}**, version ${version}. It appears in the market with the next build.`,
    blocked: 'This skill is now **Blocked**, and its text is no longer published.',
    yanked: (version: number): string =>
      `Version ${version} is yanked. It leaves the market with the next build.`,
    erased:
      "This skill is **erased**. Its text is still in this discussion, and in the history of the Forge's branch until `skill-market purge` is run.",
    allowed: 'The flags are cleared, and this skill is a **Draft**.',
    refused: (command: string, refusal: string): string => `${command} was refused as ${refusal}.`,
    complete: (command: string): string =>
      `Nothing is missing from the draft now. A maintainer can read it above, and accept it with ${command}.`,
  },

  deprecated: {
    title: 'deprecated',
    says: (successor: number | null): string =>
      `This skill is **deprecated**. It can still be installed, but ${successor ? `#${successor} replaces it` : 'it is no longer recommended'}.`,
    lift: (command: string): string => `None. A maintainer can lift the deprecation with ${command}.`,
  },

  /** Why a thread is not being read. `text` is given the limit on a skill's characters. */
  notice: {
    erased: {
      heading: 'Erased',
      text: (_: string): string =>
        'A maintainer erased this skill. None of its text is kept or published, and this discussion is no longer read. That is final: a new proposal needs a new discussion.',
    },
    moved: {
      heading: 'Outside the market',
      text: (_: string): string =>
        "This discussion has left the market's category, so its text is not read. Move it back to go on.",
    },
    skillTooLarge: {
      heading: 'Too long to read',
      text: (limit: string): string =>
        `The opening post and the author's amendments have more than ${limit} characters together, so nothing new is read. Shorten or delete some of them, and the Forge goes on.`,
    },
    threadTooLarge: {
      heading: 'Too long to read',
      text: (_: string): string =>
        'This discussion has more comments or text than the Forge can keep, so nothing new is read. Once a maintainer deletes the surplus comments, it goes on.',
    },
    secret: {
      heading: 'A secret was found',
      text: (_: string): string =>
        'GitHub took something in this discussion or its files for a secret, and refused to store it, so nothing new is read. Revoke that secret, then remove it, and the Forge goes on.',
    },
    held: {
      heading: 'Held back',
      text: (_: string): string =>
        "The market's store has lost part of this skill's record, so it is not published. A maintainer must restore the store, or start this record over.",
    },
  },
  takedownsWork: '`/market blocked`, `withdraw`, `yank` and `erase` still work here.',

  install: (version: number, command: string): string => `**Install v${version}:** ${command}`,

  footer: {
    noApproval:
      'Skill Market Forge wrote this comment and keeps it up to date. It is not an approval: only a maintainer accepts a skill.',
    license: (license: string): string => `Accepted skills are published under ${license}.`,
    page: "This skill's page",
  },
};

export type CommentWords = typeof COMMENT_WORDS;
