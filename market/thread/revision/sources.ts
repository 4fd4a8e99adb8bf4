import type { RevisionEntry, Sources } from '../../../contract/store/ledger.schema.ts';
import type { StoredComment, StoredPost, ThreadRecord } from '../../../contract/store/record.schema.ts';
import type { Person } from '../../../contract/thread.ts';
import { selectPacks } from '../../folder/packs/select.ts';
import { digestOf } from '../../ledger/chain.ts';
import type { Objects } from '../../ledger/objects.ts';
import { samePerson } from '../../ledger/people.ts';
import { comparePositions, lastWritten, newest, positionOf } from '../../ledger/position.ts';
import type { Standing } from '../../ledger/standing.ts';

export type Posts = Pick<ThreadRecord, 'language' | 'title' | 'body' | 'comments'>;

/** What a draft is made from. */
export interface Material extends Omit<Posts, 'comments'> {
  /** The originator's amendments and the adopted suggestions, in the order in which they took effect. */
  amendments: StoredPost[];
  packs: ReturnType<typeof selectPacks>;
  sources: Required<Sources>;
  /** When the newest part was written, edited or adopted. */
  at: string;
}

export const isAmendment = ({ role, hidden }: StoredComment): boolean => role === 'amendment' && !hidden;

export function materialOf(posts: Posts, standing: Standing, objects: Objects): Material {
  const own = posts.comments.filter(isAmendment).map((post) => ({ post, ...positionOf(post) }));
  const adopted = [...standing.adoptions.values()].map(({ effect, at, order }) => ({
    post: objects.post(effect.frozen),
    at,
    order,
  }));
  const amendments = [...own, ...adopted].sort(comparePositions).map(({ post }) => post);
  const material = materialFrom(posts, amendments);
  return {
    ...material,
    at: newest(
      material.at,
      adopted.map(({ at }) => at),
    ),
  };
}

export function materialFrom(
  { language, title, body }: Omit<Posts, 'comments'>,
  amendments: StoredPost[],
): Material {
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
      packages: [body, ...amendments].flatMap(({ package: found }) =>
        found?.meant ? digestOf([found.url, found.files, found.problem]) : [],
      ),
    },
    at: newest(lastWritten(body), amendments.map(lastWritten)),
  };
}

// Packs are left out: they follow from the posts, and a newer Forge might choose among them differently.
const sourcesKey = ({ title, body, amendments }: Sources): string => [title, body, ...amendments].join();

/** Sources seen before keep their number. So does a revision of format 1, whatever its folder turns out to be. */
export function revisionFor(
  sources: Material['sources'],
  standing: Standing,
): { revision: number; recorded: RevisionEntry | undefined } {
  const key = sourcesKey(sources);
  const alike = standing.revisions.filter((entry) => sourcesKey(entry.sources) === key);
  const recorded =
    alike.find((entry) => entry.sources.packages?.join() === sources.packages.join()) ??
    alike.find((entry) => !entry.sources.packages);
  return { revision: recorded?.revision ?? standing.lastRevision + 1, recorded };
}

export const wrotePartOf = ({ body, amendments }: Material, person: Person | null): boolean =>
  [body, ...amendments].some(
    ({ author, editor }) => samePerson(author, person) || samePerson(editor, person),
  );
