import type { CommandName } from '../../../contract/terms.ts';
import type { CommandRule } from '../rule.ts';
import { acceptAs } from './accept.ts';
import { adopt, drop } from './adoption.ts';
import { allow } from './allow.ts';
import { correctCredit } from './credit.ts';
import { openFinding, resolve } from './findings.ts';
import { reviewed } from './reviewed.ts';
import { blocked, withdraw } from './takedown.ts';

export const COMMAND_RULES: Record<CommandName, CommandRule> = {
  runnable: acceptAs('marketRunnable'),
  curated: acceptAs('marketCurated'),
  'builtin-candidate': acceptAs('builtinCandidate'),
  blocked,
  withdraw,
  adopt,
  drop,
  allow,
  credit: correctCredit(true),
  uncredit: correctCredit(false),
  defect: openFinding('defect'),
  question: openFinding('question'),
  resolve,
  reviewed,
};
