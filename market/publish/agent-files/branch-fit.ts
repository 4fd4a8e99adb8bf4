/** What git or a client would obey in a clone, also under the short names that Windows gives it. */
const ACTS_IN_A_CLONE =
  /(?:^|\/)(?:\.git(?:attributes|modules)|\.lfsconfig|\.[\w-]*plugin|gemini-extension\.json|[^/.]{0,6}~\d+)(?:\/|$)/iu;

/** A skill with such a file stays off the install branch whole, since a part of it is not what was accepted. */
export const fitsBranch = (files: readonly { path: string }[] = []): boolean =>
  !files.some(({ path }) => ACTS_IN_A_CLONE.test(path));
