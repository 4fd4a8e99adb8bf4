import type { FlagRule } from '../../../../contract/terms.ts';
import { counted } from './numbers.ts';

export const TOOL_WORDS = {
  loading: 'Loading the checker…',
  notLoaded:
    'The checker has not loaded, so what you type here is neither kept nor passed on. Copy it, then check your connection and load the page again.',
  checking: 'Checking…',
  slow: 'This takes too long to read. Make it shorter or simpler.',
  broken:
    'The checker does not answer. Check your connection and try again. If the site was updated meanwhile, load the page again: what you typed is kept.',
  retry: 'Try again',
  unreadable: 'The browser could not read that. It may have been moved or changed. Choose it again.',
  marked: 'A secret is never kept when you leave this page. [REDACTED:…] stands where one was.',
  noScript: 'Checking in the browser needs JavaScript.',
  copyRefused:
    'The browser did not allow copying. The text is selected: copy it yourself, with Ctrl+C or ⌘C.',
};

export const PROPOSE_WORDS = {
  lead: 'Say what you want an agent to do, or bring a skill that you have made, and see what the Forge makes of it. One sentence is enough to start. Nothing leaves your browser until you open the Discussion.',
  title: 'Title',
  titleHint: 'Weekly digest of stale pull requests',
  text: 'What should the skill do?',
  textHint:
    'Write in your own words, or paste a SKILL.md. Headings such as “Inputs” or “Example” help the Forge.',
  template: 'Add headings for what is missing',
  undo: 'Undo',
  package: {
    label: 'Have you made the skill already?',
    hint: 'Drop its folder, a zip or a SKILL.md here to see what would be installed.',
    file: 'Choose a zip or SKILL.md',
    folder: 'Choose a folder',
    chosen: 'Chosen:',
    remove: 'Remove',
  },
  draft: 'Your draft',
  blank: 'The draft appears here as you type, with whatever is still missing.',
  noScript: (label: string): string =>
    `You can still open the Discussion and write there. Attach a finished skill under “${label}”, as a zip or a SKILL.md. The Forge replies with its draft, which \`skill-market draft PATH\` also shows on your own computer.`,
  unchecked: 'You can still open the Discussion with your title and text. The Forge checks them there.',
  held: 'The Forge would hold this back',
  refused: 'The Forge would refuse these files',
  complete: 'The draft is complete. A maintainer can accept it as it is.',
  incomplete: 'You can post it now, and fill in the rest with others later.',
  beforePosting: {
    credential: 'Write a name such as YOUR_API_KEY in its place.',
    'resident-number': 'Remove it, or replace its digits with asterisks.',
    'hidden-text': 'Remove the comment or hiding markup. If you see none, delete the line and type it again.',
  } as Partial<Record<FlagRule, string>>,
  readings: {
    besidePackage:
      'The instructions that you typed stand beside a finished skill, and would be left out. Put them in its SKILL.md.',
    onlyShown:
      'The text gives instructions of its own, so the SKILL.md in it is taken for an example. To propose that skill, paste it alone.',
  },
  installed: {
    heading: 'What would be installed',
    name: 'Name',
    description: 'Description',
    license: 'Its own licence',
    powers: 'What it can do',
    redactions: 'Where a secret would be replaced by a marker',
    lacking: 'Files that it refers to and lacks',
    files: 'Files',
    size: (bytes: number): string => counted(bytes, 'byte'),
    executable: 'executable',
    passedOver: 'Passed over:',
    added:
      'On acceptance, the name gains the Discussion’s number, and SKILL.md gains the market’s metadata, a short notice and a footer.',
  },
  secret: 'This seems to hold a credential or a resident number. Remove it before you open the Discussion.',
  secretFile:
    'Do not attach these files yet: they seem to hold a credential or a resident number, and GitHub publishes an upload as it is. Remove it, then choose them again.',
  long: 'This text is too long for a link, so the button copies it. Paste it into the Discussion.',
  steps: {
    heading: 'How to attach it',
    history:
      'Your zip holds a .git folder, whose history anyone could download. Attach the zip below instead.',
    download: 'Download it as a zip',
    why: ', which is the form that GitHub and the Forge take.',
    again: 'Choose it again to download it as a zip, which was too large for this page to keep.',
    open: 'Open the Discussion with the button below. A link cannot carry files.',
    intoField: (label: string): string => `Drag this file into the field “${label}”:`,
    intoBody: 'Drag this file into the text, on a line of its own:',
    post: 'Wait for the upload to become a link, then start the Discussion.',
  },
  open: 'Open the Discussion on GitHub',
  copy: 'Copy the text',
  copied: 'Copied. Paste the text into the Discussion.',
  license: (license: string): string =>
    `You can edit it there before posting. If accepted, it is published under ${license}, unless it states a licence of its own.`,
  ifEmpty: 'If GitHub opens without your text, copy it here and paste it there.',
  pack: 'Have a Pack to attach?',
};

export const PACK_WORDS = {
  lead: 'A Pack describes a tool so that it can be rebuilt and checked. Validate yours here as the Forge would. It never leaves your browser, and nothing in it is run.',
  text: 'Paste a Pack',
  drop: 'Or drop its file here',
  file: 'Choose a .pack.md file',
  result: 'Result',
  ofFile: 'For this file, as it was when you chose it:',
  ofText: 'For the pasted text',
  checkText: 'Check the pasted text instead',
  again: 'Choose the file again to see its result.',
  noScript:
    'You can run `skill-market check FILE` on your own computer, or attach the Pack to a Discussion, where the Forge replies with the same findings.',
  blank: 'Findings appear here, each with its line.',
  valid: 'This Pack is valid.',
  invalid: 'This Pack is not valid yet.',
  line: (line: number): string => `Line ${line}`,
  fix: 'Fix request',
  fixLead: 'Give this to the assistant that wrote the Pack.',
};
