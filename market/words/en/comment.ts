import { refusalWords } from './refusals.ts';
import { tierNames } from './tiers.ts';

/** Arguments are Markdown that the builder has already made safe. */
export const COMMENT_WORDS = {
  tier: tierNames,
  ...refusalWords,
  version: (version: number): string => `version ${version}`,
  line: (line: number): string => `line ${line}`,
  more: (count: number): string => `… and ${count} more`,
  commentBy: (login: string): string => `comment by ${login}`,

  headline: {
    waiting: 'waiting for its author',
    ready: 'ready for a maintainer',
    reviewing: 'waiting for a review',
    flagged: 'held back by the safety check',
    withdrawn: 'withdrawn',
    declined: 'declined',
    changed: 'changes await review',
    comments: (count: number): string => (count === 1 ? '1 new comment' : `${count} new comments`),
  },

  next: {
    whose: {
      author: 'Next step, for the author:',
      maintainer: 'Next step, for a maintainer:',
      reviewer: 'Next step, for a reviewer:',
      nobody: 'Nothing to do.',
    },
    answer: (count: number): string =>
      count === 1
        ? 'Answer this question. Copy the form below into a new comment, and use your own words.'
        : `Answer these ${count} questions. Copy the form below into a new comment, and use your own words. A few at a time will do.`,
    mend: 'Edit your post to put this right.',
    shorten: 'Edit your opening post, which could not be read.',
    unflag: 'Edit the lines named below. Until then the text is kept out of the market.',
    makeTheChange:
      'Your reply seems to ask for a change, which has not been made. The note below says how to make it.',
    acceptAsItIs: 'A maintainer can still accept it as it stands, with:',
    accept: 'Nothing is missing. Read the skill, then accept it by posting the command below.',
    gather: 'Nothing is missing from the text. Before a maintainer can curate it, it needs:',
    orRunnable: (command: string): string => `To offer it only as something to try: ${command}`,
    none: 'This skill is published, and later posts change nothing until a maintainer accepts them.',
    onlyComments: 'This skill is published, and its text has not changed.',
    markRead: (command: string): string => `A maintainer can mark the new comments as read with ${command}.`,
    promote: (command: string): string =>
      `A maintainer who has checked it in full can curate it with ${command}.`,
    withdrawnDraft: (login: string): string => `This draft was withdrawn by ${login}.`,
    resumeOrDecline:
      'It is still listed as a draft, and changing its text takes it up again. A maintainer closes it with `/market declined`, or with `/market declined #N` if it repeats discussion N.',
    publishAgain: (command: string): string => `A maintainer can publish it again with ${command}.`,
    makeWhole:
      'This version is installed as a summary of its fields. To have the whole text installed, read it, then post the command below.',
    reaccept: 'Read what changed, then accept it by posting the command below.',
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
    leftOut: (lines: string): string =>
      `This is installed with the text, but was not taken into a field: ${lines}. If it belongs in one, edit the post to make it a bullet there.`,
    sameAs: (original: string): string => `This has the same text as ${original}.`,
    muchLike: (original: string): string => `This is very like ${original}.`,
    joinOrDiffer: (command: string): string =>
      `To improve that skill, comment there. A maintainer can close this one with ${command}.`,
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

  replies: {
    yours: 'Your reply',
    adopted: 'The adopted suggestion',
    isTheSkill: (reply: string): string =>
      `${reply} holds a whole skill, which takes the place of all that came before.`,
    appended: (reply: string): string => `${reply} was added to the end of the skill.`,
    added: (fields: string): string => `It adds to: ${fields}.`,
    steps: {
      gave: (field: string, _: number[]): string => `It gives the steps under ${field}.`,
      set: (field: string, numbers: number[]): string =>
        `Under ${field} it sets ${numbers.length === 1 ? 'step' : 'steps'} ${numbers.join(', ')}, and the other steps stay.`,
      extended: (field: string, _: number[]): string => `Under ${field} its steps follow the earlier ones.`,
      replaced: (field: string, [before, now]: number[]): string =>
        `Under ${field} it **replaces all the earlier steps** (${before} before, ${now} now).`,
    },
    editsLeft: (lines: string): string =>
      `It would be installed as you typed it, beside the text that it speaks of, but **this was not carried out:** ${lines}.`,
    correctionLeft: 'Its words outside the labels changed no field.',
    reportLeft: 'Its report of a trial would be installed too, though it is in no field.',
    changedNothing: (reply: string): string => `${reply} changed nothing in the skill.`,
    asksForEdit: 'It asks to remove or replace something, and a reply can only add.',
    unlabelled: 'To add something, reply with it under the heading `Instructions`.',
    report:
      'It reads as the report of a trial. Post whatever is meant for the skill in a reply of its own, with any steps written as orders.',
    none: (labels: string): string =>
      `An answer such as “None” under ${labels} adds nothing and removes nothing.`,
    noneIsNotEnough:
      'This market needs an answer there, so say what holds instead, such as “works on the open repository” or “only reads”.',
    nothingUnderLabels:
      'No answer was found under its headings. Write each as a bullet, in place of the words in brackets.',
    useTheForm: 'If it answers a question, post it again under a heading from the form.',
    editThePost: 'To remove or replace something, edit the post that holds it.',
    postAgain: 'To remove or replace something, edit the post that holds it, or post the corrected skill.',
  },

  name: {
    is: (name: string): string => `Its permanent name is ${name}.`,
    outgrown: (name: string): string =>
      `Its permanent name is ${name}. That was fixed when this discussion was first read, and does not follow a new title or name.`,
    startAgain: 'For another name, open a new discussion before this one is accepted.',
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
    form: 'The form to copy',
    unknownCaller: (caller: string): string => `${caller} is not in the catalogue.`,
    nearest: (caller: string): string => `Did you mean ${caller}?`,
    callersThatFit: (callers: string): string => `These may fit: ${callers}.`,
    callersAre: (callers: string): string => `There are ${callers}.`,
    callersAreIn: (catalogue: string): string => `They are listed in ${catalogue}.`,
    catalogue: "this repository's catalogue",
    noneNamed: 'No step names one yet.',
    askForPlan: 'If you are unsure, ask here.',
  },

  folder: {
    heading: (name: string): string => `What would be installed, as ${name}`,
    source: {
      written: 'the opening post',
      pasted: 'this post',
      uploaded: 'this upload',
      linked: 'this folder, at the commit that was read',
    },
    origin: {
      written: (source: string): string => `The text of ${source}, as it was typed.`,
      pasted: (source: string): string =>
        `The skill that is pasted in ${source}. The words around it are left out.`,
      uploaded: (source: string): string => `The skill in ${source}. The words around it are left out.`,
      linked: (source: string): string => `The skill in ${source}. To take a newer commit, edit the post.`,
    },
    thenReplies: (count: number): string =>
      count === 1 ? 'One reply is added at its end.' : `${count} replies are added at its end.`,
    fileList: (count: number): string => `The ${count} files and their sizes`,
    fieldsOnly: (version: number): string =>
      `Version ${version} holds only the fields. This is what the next version would hold.`,
    description: 'Description',
    license: (license: string): string =>
      `Licence: ${license}. It is the skill's own, and stands in place of the market's.`,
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
    text: 'The whole text',
    otherTexts: 'The text of the other files',
    cut: (paths: string): string => `Not shown in full here: ${paths}`,
    others: (count: number): string => `and ${count} more`,
  },

  draft: {
    summary: (revision: string): string => `What the Forge read from it (revision ${revision})`,
    accepted: (version: number): string => `What was accepted (version ${version})`,
    title: 'Title',
    intent: 'Purpose',
    tags: 'Tags',
    packs: 'Packs',
    stepInputs: 'takes',
    stepOutputs: 'gives',
    stepFailure: 'on failure',
    access: 'What it can touch',
    leftOut: 'Installed with the text, but in no field',
    leftOutCount: (count: number): string => `${count} ${count === 1 ? 'line' : 'lines'} not taken in`,
    under: (text: string, label: string): string => `${text} under ${label}`,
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
    heading: 'Builtin skills that it calls',
    known: 'in the catalogue',
    unknown: 'not in the catalogue',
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
    all: (version: number): string => `Every change since version ${version}`,
    files: 'Files',
    file: { changed: 'changed', added: 'new', removed: 'removed' },
    reordered: 'the order changed',
    wordingOnly: 'The posts changed, but the draft reads the same.',
    comments: (links: string): string => `New comments: ${links}`,
  },

  review: {
    heading: 'Reviews and verifications',
    level: (level: string): string => `Accepted under the assurance level ${level}.`,
    findings: 'Open findings',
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
    heading: (count: number): string => `Commands so far (${count})`,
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

  declined: {
    says: (original: string | null): string =>
      `A maintainer **declined** this draft${original ? ` in favour of ${original}` : ''}, so it is closed and no longer listed.`,
    reopen:
      'If you disagree, say so here. A maintainer reopens it with `/market withdraw`, or by accepting it.',
  },

  deprecated: {
    title: 'deprecated',
    says: (successor: string | null): string =>
      `This skill is **deprecated**. It can still be installed, but ${successor ? `${successor} replaces it` : 'it is no longer recommended'}.`,
    lift: (command: string): string => `A maintainer can lift the deprecation with ${command}.`,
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
