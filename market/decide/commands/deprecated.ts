import { isAfter, positionOf } from '../../ledger/position.ts';
import { type CommandRule, isNoSuccessor, noteFrom, numberOrNull, SUCCESSOR_AND_NOTE } from '../rule.ts';
import { overtaken } from '../staleness.ts';

const deprecated: CommandRule = {
  syntax: SUCCESSOR_AND_NOTE,
  judge(context, args) {
    const { update, maintainer, comment } = context;
    const { acceptance, deprecation } = update.standing;
    const named = numberOrNull(args.successor);
    if (named !== null && !maintainer) return { reason: 'successor-by-maintainer' };
    if (deprecation && isAfter(deprecation, positionOf(comment))) return { reason: 'newer-command' };
    if (!acceptance) return overtaken(context) ?? { reason: 'not-accepted' };
    if (isNoSuccessor(context, named)) return { reason: 'no-such-successor' };
    // An author who gives another reason does not undo a maintainer's choice.
    const successor = maintainer ? named : (deprecation?.effect.successor ?? null);
    return (
      overtaken(context) ?? { effect: { type: 'deprecate', successor, reason: noteFrom(context, args.note) } }
    );
  },
};

export const rules = { deprecated };
