// Sorts a failed request into "try again" and "tell the user".
import { ForgeError } from '../../../contract/error.ts';
import { ForbiddenError, RateLimitError } from '../source.ts';
import { wholeSeconds } from './time.ts';

/** How long GitHub asks clients to wait when it names no time. */
const SECONDARY_WAIT_MS = 60_000;

export interface GraphqlFault {
  type?: string;
  message?: string;
  path?: (string | number)[];
}

/** What came back in place of a whole answer. `detail` is free of the token. */
export interface BadAnswer {
  status: number;
  headers: Record<string, string | number | undefined>;
  faults: GraphqlFault[];
  detail: string;
}

/** What to do when GitHub does not accept the credentials, and when they do not reach far enough. */
export interface Fixes {
  unauthorized: string;
  forbidden: string;
}

export const TOKEN_FIXES: Fixes = {
  unauthorized: 'Set GITHUB_TOKEN to a valid one.',
  forbidden: `Give the token write access to the repository's Discussions; in a workflow, that is "discussions: write".`,
};

/** It may go away by itself. A write that failed so may still have been carried out. */
export class PassingFailure extends ForgeError {}

/** A timeout or a partial answer: a smaller page may get through. */
export class OverloadFailure extends PassingFailure {}

export class SecondaryLimit extends RateLimitError {
  readonly waitMs: number;

  constructor(waitMs: number) {
    super(
      `GitHub's secondary rate limit was reached. It resets at ${wholeSeconds(Date.now() + waitMs)}; run again after that.`,
    );
    this.waitMs = waitMs;
  }
}

export class NotFoundError extends ForgeError {}

const hasType = ({ faults }: BadAnswer, ...types: string[]): boolean =>
  faults.some(({ type }) => types.includes(type ?? ''));

const refusesViewer = ({ type, path }: GraphqlFault): boolean =>
  path?.[0] === 'viewer' && type !== 'RESOURCE_LIMITS_EXCEEDED';

function spentBudget({ headers }: BadAnswer): RateLimitError {
  const reset = Number(headers['x-ratelimit-reset']);
  const when = reset > 0 ? `at ${wholeSeconds(reset * 1000)}` : 'within an hour';
  return new RateLimitError(
    `GitHub's rate limit for this token is spent. It resets ${when}; run again after that.`,
  );
}

const RULES: {
  applies: (answer: BadAnswer) => boolean;
  failure: (answer: BadAnswer, fixes: Fixes) => ForgeError;
}[] = [
  {
    applies: ({ status, headers, detail }) =>
      /secondary rate limit|abuse detection|submitted too quickly/i.test(detail) ||
      ([403, 429].includes(status) && headers['retry-after'] !== undefined),
    failure: ({ headers }) => {
      const seconds = Number(headers['retry-after']);
      return new SecondaryLimit(seconds >= 0 ? seconds * 1000 : SECONDARY_WAIT_MS);
    },
  },
  {
    applies: (answer) =>
      hasType(answer, 'RATE_LIMITED', 'RATE_LIMIT') ||
      answer.status === 429 ||
      /rate limit/i.test(answer.detail),
    failure: spentBudget,
  },
  {
    applies: ({ status }) => status === 401,
    failure: (_, { unauthorized }) =>
      new ForbiddenError(
        `GitHub does not accept the token (401): it is wrong, expired or revoked. ${unauthorized}`,
      ),
  },
  {
    applies: (answer) =>
      answer.status === 403 ||
      hasType(answer, 'FORBIDDEN', 'INSUFFICIENT_SCOPES') ||
      answer.faults.some(refusesViewer),
    failure: ({ detail }, { forbidden }) =>
      new ForbiddenError(`GitHub refused the request (${detail}). ${forbidden}`),
  },
  {
    applies: ({ status }) => status >= 300 && status < 400,
    failure: ({ detail }) =>
      new ForgeError(`GitHub redirects to another server, or in a circle (${detail}). Check GITHUB_API_URL.`),
  },
  {
    applies: (answer) => answer.status === 404 || answer.faults[0]?.type === 'NOT_FOUND',
    failure: ({ detail }) => new NotFoundError(`GitHub did not find what was asked for (${detail}).`),
  },
  {
    applies: (answer) =>
      (answer.status >= 400 && answer.status < 500) ||
      hasType(answer, 'UNPROCESSABLE', 'INVALID_CURSOR_ARGUMENTS'),
    failure: ({ detail }) => new ForgeError(`GitHub refused the request (${detail}).`),
  },
  {
    applies: ({ status }) => [200, 502, 504].includes(status),
    failure: ({ detail }) => new OverloadFailure(`GitHub gave no whole answer (${detail}). Run again later.`),
  },
];

export const failureOf = (answer: BadAnswer, fixes = TOKEN_FIXES): ForgeError =>
  RULES.find(({ applies }) => applies(answer))?.failure(answer, fixes) ??
  new PassingFailure(`GitHub failed to answer (${answer.detail}). Run again later.`);

/** GraphQL lets any item be null, but a list with a hole would look like a deletion. */
export function whole<T>(value: T | null | undefined): T {
  if (value !== null && value !== undefined) return value;
  throw new OverloadFailure('GitHub gave no whole answer (a part of it was missing). Run again later.');
}
