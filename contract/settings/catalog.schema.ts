import { type Static, Type } from '@sinclair/typebox';
import { OneOf, Texts } from '../schema/parts.ts';
import { EFFECTS } from '../terms.ts';

const Name = Type.String({ minLength: 1 });

/** A catalogue entry as written. Other keys are ignored. */
const WrittenEntry = Type.Object({
  id: Name,
  title: Type.Optional(Type.String()),
  purpose: Type.Optional(Type.String()),
  whenToUse: Type.Optional(Texts),
  inputs: Type.Optional(Texts),
  outputs: Type.Optional(Texts),
  tags: Type.Optional(Texts),
  effect: Type.Optional(OneOf(EFFECTS)),
  doors: Type.Optional(Type.Array(Name)),
});
export type WrittenEntry = Static<typeof WrittenEntry>;

export const validated = {
  isWrittenEntry: WrittenEntry,
  isCatalogFile: Type.Object({ skills: Type.Array(Type.Unknown()) }),
};
