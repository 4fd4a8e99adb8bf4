import type { FlagRule } from '../../../contract/terms.ts';

export interface FlagWords {
  what: string;
  fix: string;
}

export const FLAG_WORDS: Record<FlagRule, FlagWords> = {
  credential: {
    what: 'This looks like a password, key or token.',
    fix: "Revoke it now, because others may have seen it. Then write a name such as YOUR_API_KEY in its place, and delete the old text from the post's edit history.",
  },
  'resident-number': {
    what: 'This looks like a resident registration number.',
    fix: "Remove it or replace its digits with asterisks, and delete the old text from the post's edit history.",
  },
  'agent-instruction': {
    what: 'This seems to tell the AI that reads it to drop its rules, hide something or vouch for the skill.',
    fix: 'Describe only what the skill does. If it is a phrase that the skill should detect, put it in quotes and say so on the same line.',
  },
  'pipe-to-shell': {
    what: 'This runs downloaded or encoded code unread.',
    fix: 'Write the commands out in plain text, or name the tool and link to its installation guide.',
  },
  'secret-exfiltration': {
    what: "This seems to send the user's keys, passwords or private files elsewhere.",
    fix: 'Remove the step. If you meant to forbid it, start the line with "Never".',
  },
  'hidden-text': {
    what: 'There is text here that an AI reads but a person does not see.',
    fix: 'Edit the post and remove the comment or hiding markup. If you see none, delete the line and type it again.',
  },
  'runs-on-load': {
    what: 'A client would run this as soon as it loads the skill, without asking.',
    fix: 'Remove the hook, plugin file or inline command, and tell the agent in words what to run.',
  },
};
