import type { Credits } from '../../contract/published/skill.schema.ts';
import type { Fact } from '../../contract/store/ledger.schema.ts';
import type { StoredComment, StoredPost } from '../../contract/store/record.schema.ts';
import { ROLES, type Role } from '../../contract/terms.ts';
import { compareText } from '../../contract/text.ts';
import type { Person } from '../../contract/thread.ts';
import { type LoginOf, samePerson } from './people.ts';
import { comparePositions, type Position, positionOf, visibleComment } from './position.ts';
import type { Standing } from './standing.ts';

/** A role, who earned it, and the post that shows it. */
export interface Credit extends Position {
  role: Role;
  person: Person;
  url: string;
}

type Deed = Position & { post: string; url: string; by: Person | null };
type Claim = Omit<Credit, 'person'> & { person: Person | null; revoked?: boolean };

interface CreditSources {
  body: StoredPost;
  comments: readonly StoredComment[];
  ledger: readonly Fact[];
}

/** One credit for each person and role, citing the first post that earned it. */
export function creditsOf(thread: CreditSources, standing: Standing): Credit[] {
  let credits: Credit[] = [];
  for (const { person, revoked, ...claim } of claimsOf(thread, standing).sort(comparePositions)) {
    if (!person || person.bot) continue;
    const held = (credit: Credit): boolean => credit.role === claim.role && samePerson(credit.person, person);
    if (revoked) credits = credits.filter((credit) => !held(credit));
    else if (!credits.some(held)) credits.push({ ...claim, person });
  }
  return credits;
}

export function creditLists(credits: readonly Credit[], loginOf: LoginOf): Credits {
  const logins = (role: Role): string[] =>
    [...new Set(credits.filter((credit) => credit.role === role).map(({ person }) => loginOf(person)))].sort(
      compareText,
    );
  return Object.fromEntries(ROLES.map((role) => [role, logins(role)])) as Credits;
}

function claimsOf({ body, comments, ledger }: CreditSources, standing: Standing): Claim[] {
  // The ledger remembers an account that has since been deleted; its posts show that it is gone.
  const orphaned = new Set(comments.filter(({ author }) => !author).map(({ id }) => id));
  const earned = (role: Role, { post, by, url, at, order }: Deed): Claim => ({
    role,
    person: orphaned.has(post) ? null : by,
    url,
    at,
    order,
  });
  // A command outlives its comment, unless it was a finding that a moderator hid. Evidence does not.
  const isShown = (fact: Fact): boolean =>
    fact.kind === 'verification' || fact.kind === 'rebuild'
      ? visibleComment(comments, fact.post) !== undefined
      : !(fact.kind === 'command' && fact.effect?.type === 'open' && standing.moderated.has(fact.post));
  const isAdopted = (number: number): boolean =>
    standing.adoptions.has(number) || standing.acceptedSuggestions.has(number);
  return [
    { role: 'originator', person: body.author, url: body.url, at: body.createdAt, order: -1 },
    ...standing.suggestions.filter(({ number }) => isAdopted(number)).map((deed) => earned('coAuthor', deed)),
    ...comments
      .filter(({ reviewNote, hidden }) => reviewNote && !hidden)
      .map((note): Claim => ({ role: 'reviewer', person: note.author, url: note.url, ...positionOf(note) })),
    ...ledger.filter(isShown).flatMap((fact) => claimsIn(fact, earned)),
  ];
}

function claimsIn(fact: Fact, earned: (role: Role, deed: Deed) => Claim): Claim[] {
  if (fact.kind === 'imported') {
    const { url, at } = fact;
    return ROLES.filter((role) => role !== 'originator').flatMap((role) =>
      fact.credits[role].map((login) => ({
        role,
        person: { login, id: null, bot: false },
        url,
        at,
        order: 0,
      })),
    );
  }
  if (fact.kind === 'verification') return fact.evidence ? [earned('reviewer', fact)] : [];
  if (fact.kind === 'rebuild') return fact.verdict.pack ? [earned('reviewer', fact)] : [];
  if (fact.kind !== 'command' || !fact.effect) return [];
  const { effect } = fact;
  if (effect.type === 'open' || effect.type === 'review') return [earned('reviewer', fact)];
  if (effect.type === 'accept' && effect.tier !== 'marketRunnable') return [earned('curator', fact)];
  if (effect.type !== 'credit') return [];
  return [{ ...earned(effect.role, fact), person: effect.person, revoked: !effect.granted }];
}
