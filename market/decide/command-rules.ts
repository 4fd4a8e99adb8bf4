// Generated from commands/ by `npm run schemas`.
import type { CommandName } from '../../contract/terms.ts';
import { rules as accept } from './commands/accept.ts';
import { rules as adoption } from './commands/adoption.ts';
import { rules as allow } from './commands/allow.ts';
import { rules as credit } from './commands/credit.ts';
import { rules as declined } from './commands/declined.ts';
import { rules as deprecated } from './commands/deprecated.ts';
import { rules as findings } from './commands/findings.ts';
import { rules as reviewed } from './commands/reviewed.ts';
import { rules as takedown } from './commands/takedown.ts';
import type { CommandRule } from './rule.ts';

export const COMMAND_RULES: Record<CommandName, CommandRule> = {
  ...accept,
  ...adoption,
  ...allow,
  ...credit,
  ...declined,
  ...deprecated,
  ...findings,
  ...reviewed,
  ...takedown,
};
