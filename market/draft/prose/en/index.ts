import type { WrittenGrammar } from '../grammar.ts';
import { clauses } from './clauses.ts';
import { lists } from './lists.ts';
import { sentences } from './sentences.ts';
import { steps } from './steps.ts';
import { things } from './things.ts';

const modal =
  "(?: (?:should|would|will|could|can|must|needs to|has to|ought to|then|just|only|also|simply)|'d|'ll){0,2}";

const parts: WrittenGrammar['parts'] = {
  modal,
  it: `\\b(?:it|this|that|which|(?:the|this|my|a) (?:skill|agent|tool|assistant|bot))${modal}`,
  user: `\\b(?:i|you|we|they|someone|somebody|anyone|people|users?|(?:the|a|an) \\w+)${modal}`,
  joined: `(?:\\b(?:and|then|to|should|would|will)|,)${modal}`,
  me: ' (?:me|us|you|them|the user)',
  article:
    '(?=(?:an?|the|one|two|three|its|their|our|my|your|each|every|all|some|which|what|how|whether|who) )',
  thing: '(?!\\w+ (?:\\w+ )?(?:skill|tool|way|agent|bot|assistant|helper|checker|script)\\b)',
  judge:
    'flag|mark|warn|alert|treat|count|consider|classif|label|rate|grade|rank|score|call|deem|judge|highlight|escalat|reject|approve|fail|pass|qualif|mean|raise|page|report',
  compare:
    'above|below|over|under|exceed|more than|less than|fewer than|greater than|higher than|lower than|longer than|older than|shorter than|at least|at most|within|or more|or less|or fewer|beyond|outside|past|twice|double|half|[<>≥≤]',
  amount:
    '\\d|\\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twice|double|half|zero|a (?:day|week|month|year|third|quarter))\\b',
};

export const en: WrittenGrammar = {
  parts,
  cues: { ...sentences, ...clauses, ...things, ...lists, ...steps },
};
