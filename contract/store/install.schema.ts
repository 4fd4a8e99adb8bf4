import { type Static, Type } from '@sinclair/typebox';

const Numbers = Type.Array(Type.Integer({ minimum: 1 }));

/** In the message of each commit on the install branch: what that commit was made from. */
const InstallNote = Type.Object({
  /** One of the manifest's `install.changes`. */
  token: Type.String(),
  /** A digest of the Forge's rules, the settings and the repository's name. */
  basis: Type.String(),
  /** As the configuration listed them. */
  withdrawn: Numbers,
  erased: Numbers,
  /** Deprecated skills, with the successors that their statuses depend on. */
  successors: Type.Array(Type.Object({ number: Type.Integer(), successor: Type.Integer() })),
});
export type InstallNote = Static<typeof InstallNote>;

export const validated = { isInstallNote: InstallNote };
