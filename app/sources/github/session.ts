import type { Retries } from './retries.ts';
import type { Transport } from './transport.ts';

/** What every part of one run's connection shares. */
export interface Session {
  transport: Pick<Transport, 'graphql' | 'get'>;
  retries: Retries;
  /** As GraphQL variables. */
  repository: { owner: string; name: string };
}
