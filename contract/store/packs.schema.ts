import { type Static, Type } from '@sinclair/typebox';
import { RebuildTest } from '../published/skill.schema.ts';
import { Nullable, OneOf, Sha256 } from '../schema/parts.ts';

const PackFinding = Type.Object({
  code: Type.String(),
  severity: OneOf(['error', 'warning']),
  message: Type.String(),
  line: Type.Integer(),
});

/** A Pack that a post holds or links to, as settled when the post's text was first read. */
export const ThreadPack = Type.Object({
  /** The upload's link text, or a name made for a pasted Pack. Community text. */
  fileName: Type.String(),
  /** Null for a pasted Pack. */
  url: Nullable(Type.String()),
  /** `unavailable`: GitHub will not hand the upload over. A passing failure is never recorded. */
  status: OneOf(['valid', 'invalid', 'unavailable']),
  sha256: Nullable(Sha256),
  bytes: Type.Integer(),
  format: Nullable(OneOf(['v1', 'v2', 'v3'])),
  /** Set whenever the manifest gives a well-formed one, so that a mended Pack replaces its faulty self. */
  packId: Nullable(Type.String()),
  /** Only a valid Pack has these. */
  name: Nullable(Type.String()),
  version: Nullable(Type.String()),
  /** The hash of its core record, for a valid v2 Pack. */
  core: Nullable(Sha256),
  findings: Type.Array(PackFinding),
});
export type ThreadPack = Static<typeof ThreadPack>;

/** What is kept of a posted result or report: never an observed value, a customization or a note. */
export const PackVerdict = Type.Object({
  /** A `result` is judged by the Forge. A `report` (v1) is the poster's own word. */
  type: OneOf(['result', 'report']),
  /** The Pack it was judged against. Null, with findings and no tests, if it could not be judged. */
  pack: Nullable(Sha256),
  tests: Type.Array(RebuildTest),
  findings: Type.Array(PackFinding),
});
export type PackVerdict = Static<typeof PackVerdict>;
