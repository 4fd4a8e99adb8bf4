export const TOOL_WORDS = {
  slow: 'This text takes too long to read. Make it shorter or simpler.',
  broken: 'The checker could not be loaded. Check your connection, or reload the page.',
  noScript: 'Checking in the browser needs JavaScript.',
};

export const PROPOSE_WORDS = {
  lead: 'Say what you want an agent to do, and watch the Forge draft it. One sentence is enough to start. Nothing leaves your browser until you open the Discussion.',
  title: 'Title',
  titleHint: 'Weekly digest of stale pull requests',
  text: 'What should the skill do?',
  textHint: 'Write in your own words. Headings such as “Inputs” or “Example” help the Forge.',
  open: 'Open the Discussion on GitHub',
  license: (license: string): string =>
    `You can edit it there before posting. If accepted, it is published under ${license}.`,
  secret: 'This seems to hold a credential or a resident number. Remove it before you open the Discussion.',
  long: 'This text is too long for a link, so the button copies it. Paste it into the Discussion.',
  blank: 'The draft appears here as you type, with whatever is still missing.',
  draft: 'Your draft',
  problems: 'The Forge would hold this back',
  complete: 'The draft is complete. A maintainer can accept it as it is.',
  incomplete: 'You can post it now, and fill in the rest with others later.',
  template: 'Add headings for what is missing',
  pack: 'Have a Pack to attach?',
};

export const PACK_WORDS = {
  lead: 'A Pack describes a tool so that it can be rebuilt and checked. Validate yours here as the Forge would. It never leaves your browser, and nothing in it is run.',
  text: 'Paste a Pack',
  file: 'Or choose a .pack.md file',
  result: 'Result',
  blank: 'Findings appear here, each with its line.',
  valid: 'This Pack is valid.',
  invalid: 'This Pack is not valid yet.',
  line: 'Line',
  fix: 'Fix request',
  fixLead: 'Give this to the assistant that wrote the Pack.',
};
