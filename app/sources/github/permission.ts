import { ForgeError } from '../../../contract/error.ts';
import { mayWrite } from '../../../contract/imports/roles.ts';
import { ForbiddenError } from '../source.ts';
import { NotFoundError, whole } from './failures.ts';
import type { Session } from './session.ts';

/** Only a clear answer is a no. Anything else throws, so that the command is judged in a later run. */
export async function canWrite({ transport, retries, repository }: Session, login: string): Promise<boolean> {
  const path = `/repos/${repository.owner}/${repository.name}/collaborators/${encodeURIComponent(login)}/permission`;
  try {
    return await retries.run(async () =>
      mayWrite(whole((await transport.get<{ permission?: string }>(path))?.permission)),
    );
  } catch (error) {
    if (error instanceof NotFoundError) return false;
    if (!(error instanceof ForbiddenError)) throw error;
    throw new ForgeError(
      "GitHub does not let this token look up people's permissions. Use a token with write access to the repository.",
    );
  }
}
