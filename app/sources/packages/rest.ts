// GitHub's REST API for a linked folder, where "not there" is an answer.
import type { Budget } from '../github/budget.ts';
import { type ClientOptions, createClient, statusOf } from '../github/client.ts';
import { whole } from '../github/failures.ts';
import type { Retries } from '../github/retries.ts';

/** Not found, an empty repository, gone, no such object, and blocked by law. */
const ABSENT = [404, 409, 410, 422, 451];

export interface RestAccess extends ClientOptions {
  retries: Retries;
  /** The token's. A takedown's permission look-up is paid from it too. */
  budget?: Budget;
}

/** Null if it is not there. An answer that `isWhole` rejects is asked for again. Throws the errors of failures.ts. */
export type Get = <T>(path: string, isWhole: (data: T) => unknown) => Promise<T | null>;

export function restAt(access: RestAccess, prefix: string): Get {
  const client = createClient(access);
  const { budget } = access;
  budget?.watch(client);
  return <T>(path: string, isWhole: (data: T) => unknown) =>
    access.retries.run(async () => {
      try {
        const send = () => client.request({ method: 'GET', url: prefix + path });
        const { data } = await (budget ? budget.spare(send) : send());
        return whole<T>(data && isWhole(data) ? data : null);
      } catch (error) {
        const status = statusOf(error);
        // A redirect that is left leads off the server, or in a circle.
        if (ABSENT.includes(status) || (status >= 300 && status < 400)) return null;
        throw error;
      }
    });
}
