import { randomUUID } from 'node:crypto';
import { UsageError } from '../../contract/error.ts';
import { type BuildStamp, parseStamp } from '../../contract/published/stamp.ts';
import { tipOf } from '../store/git-notes.ts';
import { askGit } from '../store/git-process.ts';
import { input, stateRemote } from './inputs.ts';

type Origins = Pick<BuildStamp, 'state' | 'source'>;

export const thisAttempt = (): number => Number(process.env.GITHUB_RUN_ATTEMPT) || 1;

/** What a build would start from now. */
export async function presentOrigins(): Promise<Origins> {
  const [state, source] = await Promise.all([stateRemote().then(tipOf), askGit(['rev-parse', 'HEAD'])]);
  return { state, source: source ?? null };
}

export const newStamp = (origins: Origins): string =>
  JSON.stringify({
    build: randomUUID(),
    builtAt: new Date().toISOString(),
    attempt: thisAttempt(),
    ...origins,
  } satisfies BuildStamp);

/** Null for a site that is meant to hold no market. */
export function stampInput(): BuildStamp | null {
  const text = input('stamp');
  if (text === undefined) return null;
  const stamp = parseStamp(text);
  if (stamp) return stamp;
  throw new UsageError("The input stamp must be the output stamp of the Action's build.");
}
