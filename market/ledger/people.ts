import { foldName } from '../../contract/text.ts';
import type { Person } from '../../contract/thread.ts';

/** Deleted accounts are nobody, so two of them are never the same person. */
export function samePerson(a: Person | null, b: Person | null): boolean {
  if (!a || !b || a.bot !== b.bot) return false;
  return a.id !== null && b.id !== null ? a.id === b.id : foldName(a.login) === foldName(b.login);
}

export const isListed = (person: Person | null, logins: readonly string[]): boolean =>
  person !== null && logins.some((login) => foldName(login) === foldName(person.login));

/** Gives an account's present login. */
export type LoginOf = (person: Person) => string;

/** Later sightings win, so list the freshest last. */
export function loginsFrom(sightings: Iterable<Person | null>): LoginOf {
  const logins = new Map<string, string>();
  for (const person of sightings) if (person?.id) logins.set(person.id, person.login);
  return (person) => logins.get(person.id ?? '') ?? person.login;
}

/** GitHub's own word for a deleted account. */
export const authorName = (person: Person | null): string => person?.login ?? 'ghost';
