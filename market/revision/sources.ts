import type { Sources } from '../../contract/store/ledger.schema.ts';
import type { StoredComment, StoredPost, ThreadRecord } from '../../contract/store/record.schema.ts';
import type { Person } from '../../contract/thread.ts';
import type { Standing } from '../ledger/standing.ts';
import type { Objects } from '../objects.ts';
import { selectPacks } from '../packs/select.ts';
import { samePerson } from '../people.ts';
import { comparePositions, lastWritten, newest, positionOf } from '../position.ts';

export type Posts = Pick<ThreadRecord, 'language' | 'title' | 'body' | 'comments'>;

/** What a draft is made from. */
export interface Material extends Omit<Posts, 'comments'> {
  /** The originator's amendments and the adopted suggestions, in the order in which they took effect. */
  amendments: StoredPost[];
  packs: ReturnType<typeof selectPacks>;
  sources: Sources;
  /** When the newest part was written, edited or adopted. */
  at: string;
}

export const isAmendment = ({ role, hidden }: StoredComment): boolean => role === 'amendment' && !hidden;

export function materialOf(
  { language, title, body, comments }: Posts,
  standing: Standing,
  objects: Objects,
): Material {
  const own = comments.filter(isAmendment).map((post) => ({ post, ...positionOf(post) }));
  const adopted = [...standing.adoptions.values()].map(({ effect, at, order }) => ({
    post: objects.post(effect.frozen),
    at,
    order,
  }));
  const amendments = [...own, ...adopted].sort(comparePositions).map(({ post }) => post);
  const packs = selectPacks([body, ...amendments].flatMap((post) => post.packs));
  return {
    language,
    title,
    body,
    amendments,
    packs,
    sources: {
      title: title.hash,
      body: body.hash,
      amendments: amendments.map(({ hash }) => hash),
      packs: packs.packs.flatMap(({ sha256 }) => sha256 ?? []),
    },
    at: newest(lastWritten(body), [...amendments.map(lastWritten), ...adopted.map(({ at }) => at)]),
  };
}

// Packs are left out: they follow from the posts, and a newer Forge might choose among them differently.
const sourcesKey = ({ title, body, amendments }: Sources): string => [title, body, ...amendments].join();

/** Sources seen before keep their number. */
export function revisionFor(sources: Sources, standing: Standing): { revision: number; recorded: boolean } {
  const key = sourcesKey(sources);
  const known = standing.revisions.find((entry) => sourcesKey(entry.sources) === key);
  return { revision: known?.revision ?? standing.lastRevision + 1, recorded: known !== undefined };
}

export const wrotePartOf = ({ body, amendments }: Material, person: Person | null): boolean =>
  [body, ...amendments].some(
    ({ author, editor }) => samePerson(author, person) || samePerson(editor, person),
  );
