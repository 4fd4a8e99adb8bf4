import { ForgeError } from '../../../contract/error.ts';
import type { Person } from '../../../contract/thread.ts';
import { type Category, ForbiddenError, ReserveError, type Sighting, type Survey } from '../source.ts';
import { NotFoundError, whole } from './failures.ts';
import {
  type ActorNode,
  type Connection,
  itemsOf,
  nextOf,
  type SightingNode,
  toPerson,
  toSighting,
} from './nodes.ts';
import { MAX_PAGE, Pager } from './pager.ts';
import { DISCUSSIONS_ENABLED, MORE_RECENT, surveyQuery } from './queries.ts';
import type { Session } from './session.ts';

export type KnownCategory = Category & { id: string };

interface Listing {
  sightings: Sighting[];
  next: string | null;
}

interface Recent {
  discussions: Connection<SightingNode>;
}

interface SurveyData {
  viewer?: ActorNode | null;
  repository:
    | (Recent & {
        id: string;
        nameWithOwner: string;
        url: string;
        discussionCategories: Connection<KnownCategory>;
      })
    | null;
}

type Opening = Pick<Survey, 'repository' | 'viewer'> & { categories: KnownCategory[]; listing: Listing };

/** Only the first page may be paid from the reserve. */
export async function survey(
  session: Session,
  sparing: Session,
  since: string | null,
): Promise<Survey & { categories: KnownCategory[] }> {
  const pager = new Pager(session.retries, since === null ? 1 : MAX_PAGE);
  const { listing, ...opening } = await open(session, pager);
  if (listing.sightings.length === 0) await requireDiscussions(session, opening.repository);
  return {
    ...opening,
    newest: listing.sightings[0]?.updatedAt ?? null,
    ...(since === null ? { changed: [] } : await listSince(sparing, pager, listing, since)),
  };
}

async function open(session: Session, pager: Pager): Promise<Opening> {
  try {
    return await pager.page((size) => askOpening(session, size));
  } catch (error) {
    if (!(error instanceof NotFoundError)) throw error;
    const { owner, name } = session.repository;
    throw new ForgeError(
      `The repository ${owner}/${name} was not found. Check its name, and that the token has access to it.`,
    );
  }
}

async function askOpening({ transport, repository }: Session, size: number): Promise<Opening> {
  const variables = { ...repository, size };
  // Some tokens may not ask who they are, and that one refusal voids the whole answer.
  const data = await transport.graphql<SurveyData>(surveyQuery(true), variables).catch((error) => {
    if (!(error instanceof ForbiddenError)) throw error;
    return transport.graphql<SurveyData>(surveyQuery(false), variables);
  });
  if (data.repository === null) throw new NotFoundError();
  const { id, nameWithOwner, url, discussionCategories } = whole(data.repository);
  return {
    repository: { id, name: nameWithOwner, url },
    viewer: viewerOf(data.viewer),
    categories: itemsOf(discussionCategories),
    listing: listingOf(data.repository),
  };
}

/** A bot is shown here as a User, whose id need not be that of its comments' author. */
function viewerOf(node: SurveyData['viewer']): Person | null {
  const viewer = toPerson(node);
  return viewer?.bot ? { ...viewer, id: null } : viewer;
}

const listingOf = ({ discussions }: Recent): Listing => ({
  sightings: itemsOf(discussions).map(toSighting),
  next: nextOf(discussions),
});

async function listSince(
  session: Session,
  pager: Pager,
  first: Listing,
  since: string,
): Promise<Pick<Survey, 'changed' | 'cut'>> {
  // The order shifts while it is paged, so a discussion can be listed twice.
  const changed = new Map<number, Sighting>();
  for (let listing = first; ; ) {
    const recent = listing.sightings.filter(({ updatedAt }) => updatedAt >= since);
    for (const sighting of recent) changed.set(sighting.number, changed.get(sighting.number) ?? sighting);
    if (listing.next === null || recent.length < listing.sightings.length)
      return { changed: [...changed.values()] };
    const variables = { ...session.repository, after: listing.next };
    try {
      listing = await pager.page(async (size) => {
        const data = await session.transport.graphql<{ repository: Recent | null }>(MORE_RECENT, {
          ...variables,
          size,
        });
        return listingOf(whole(data.repository));
      });
    } catch (error) {
      if (!(error instanceof ReserveError)) throw error;
      return { changed: [...changed.values()], cut: error };
    }
  }
}

/** With Discussions switched off the list is empty, which must not be taken for "all were deleted". */
async function requireDiscussions(session: Session, { name, url }: Survey['repository']): Promise<void> {
  const { repository } = await session.retries.run(() =>
    session.transport.graphql<{ repository: { hasDiscussionsEnabled: boolean } | null }>(
      DISCUSSIONS_ENABLED,
      session.repository,
      ({ path }) => path?.at(-1) === 'hasDiscussionsEnabled',
    ),
  );
  if (repository?.hasDiscussionsEnabled === false) {
    throw new ForgeError(
      `Discussions are switched off in ${name}. An admin can switch them on at ${url}/settings.`,
    );
  }
}
