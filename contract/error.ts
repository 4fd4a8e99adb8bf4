/** A failure that the user can act on. The message names the cause and the fix; no stack is shown. */
export class ForgeError extends Error {
  override name = 'ForgeError';
}

/** A wrong call: exit code 2. */
export class UsageError extends ForgeError {
  override name = 'UsageError';
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
