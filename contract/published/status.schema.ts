import { type Static, Type } from '@sinclair/typebox';
import { Nullable, OneOf, Sha256, Time } from '../schema/parts.ts';
import { STATUSES, TIERS, VERSION_STATUSES } from '../terms.ts';

/** status/{number}.json, for every skill that was ever accepted. It never goes away, and holds none of the skill's text. */
export const SkillStatus = Type.Object({
  repository: Type.String({ description: 'OWNER/NAME, as it is now.' }),
  id: Type.String(),
  status: OneOf(STATUSES),
  trustTier: OneOf(TIERS),
  reason: Nullable(Type.String(), 'Why it is not active, in the words of whoever decided so.'),
  successor: Nullable(Type.String(), 'The id of the skill to use instead.'),
  since: Nullable(Time, 'When it got this status. Null if no command dates that.'),
  version: Nullable(Type.Integer({ minimum: 1 }), 'The current version.'),
  versions: Type.Array(
    Type.Object({
      version: Type.Integer({ minimum: 1 }),
      status: OneOf(VERSION_STATUSES),
      hashes: Type.Array(Sha256, {
        description:
          "Of each of its files, sorted. SKILL.md's is of its body. Empty if the store has lost them.",
      }),
      frontMatter: Type.Optional(Sha256),
    }),
  ),
});
export type SkillStatus = Static<typeof SkillStatus>;
