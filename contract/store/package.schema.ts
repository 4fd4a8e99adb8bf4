import { type Static, Type } from '@sinclair/typebox';
import { PACKAGE_PROBLEMS } from '../package.ts';
import { PlacedFlag, SkillFile } from '../published/draft.schema.ts';
import { Nullable, OneOf } from '../schema/parts.ts';
import { POWERS } from '../terms.ts';

/** An uploaded or linked package, as settled when its post was first read. Its other files are not kept. */
export const StoredPackage = Type.Object({
  form: OneOf(['uploaded', 'linked']),
  /** The upload, or the folder at the commit that was read. */
  url: Type.String(),
  /** False for a zip with no SKILL.md that nothing calls a skill. It is only an attachment. */
  meant: Type.Boolean(),
  problem: Nullable(Type.Object({ code: OneOf(PACKAGE_PROBLEMS), path: Nullable(Type.String()) })),
  /** SKILL.md, redacted. */
  text: Type.String(),
  /** Hashed after redaction. */
  files: Type.Array(SkillFile),
  /** Of the files other than SKILL.md. */
  flags: Type.Array(PlacedFlag),
  powers: Type.Array(OneOf(POWERS)),
});
export type StoredPackage = Static<typeof StoredPackage>;
