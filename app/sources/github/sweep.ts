import { foldName } from '../../../contract/text.ts';
import type { Sighting, SweepPage } from '../source.ts';
import { whole } from './failures.ts';
import { checkedDiscussion, innerSize, type ListedDiscussion } from './lookups.ts';
import { type Connection, itemsOf, nextOf, toSighting } from './nodes.ts';
import { Pager } from './pager.ts';
import { SWEEP } from './queries.ts';
import type { Session } from './session.ts';
import type { KnownCategory } from './survey.ts';
import { COMMENTS_A_SHARE, commentCount, inShares, type ThreadReader } from './threads.ts';

/** Pages that are fetched while the consumer works on an earlier one. */
const READ_AHEAD = 4;

/** Where a sweep stands. */
interface Place {
  category: string;
  after: string | null;
  /** Discussions listed in the categories before this one, and in all. */
  before: number;
  done: number;
}

type Listed = Omit<SweepPage, 'answers'> & { nodes: ListedDiscussion[] };

interface SweepData {
  repository: {
    discussions: Connection<ListedDiscussion> & {
      totalCount: number;
      edges: ({ cursor: string } | null)[] | null;
    };
  } | null;
}

export function categoryIds(known: readonly KnownCategory[], names: readonly string[]): string[] {
  const ids = names.flatMap((name) =>
    known.filter((one) => foldName(one.name) === foldName(name)).map(({ id }) => id),
  );
  return [...new Set(ids)];
}

export async function* sweep(
  session: Session,
  reader: ThreadReader,
  categories: string[],
  { wanted, resume }: { wanted: (sighting: Sighting) => boolean; resume: string | null },
): AsyncGenerator<SweepPage> {
  const listing = list(session, categories, placeIn(resume, categories));
  let latest: Promise<unknown> = Promise.resolve();
  const fetchNext = (): Promise<SweepPage | null> => {
    const previous = latest;
    const page = listing.next().then(async ({ done, value }) => {
      if (done) return null;
      const { nodes, ...rest } = value;
      // Dear pages take turns, or the budget could end with several begun and none finished.
      if (commentCount(nodes) > COMMENTS_A_SHARE / 2) await previous;
      const answers = await reader.complete(nodes.filter((node) => wanted(toSighting(node))));
      // One that had to be read afresh may have been moved meanwhile.
      return { ...rest, answers: answers.filter(({ thread }) => wanted(thread)) };
    });
    // A failure is thrown in its turn, after the pages before it were handed over.
    latest = Promise.all([previous, page]).then(() => {});
    latest.catch(() => {});
    return page;
  };
  const ahead = Array.from({ length: READ_AHEAD }, fetchNext);
  try {
    for (let page = await ahead.shift(); page; page = await ahead.shift()) {
      ahead.push(fetchNext());
      yield page;
    }
  } finally {
    await Promise.allSettled(ahead);
  }
}

const resumeAt = (place: Record<keyof Place, string | number>): string =>
  new URLSearchParams(Object.entries(place).map(([key, value]) => [key, String(value)])).toString();

/** Null if there is nothing to go on from, as when the categories have changed since. */
function placeIn(resume: string | null, categories: string[]): Place | null {
  const { category = '', after, before, done } = Object.fromEntries(new URLSearchParams(resume ?? ''));
  if (!categories.includes(category)) return null;
  return { category, after: after || null, before: Number(before), done: Number(done) };
}

async function* list(
  session: Session,
  categories: string[],
  start: Place | null,
): AsyncGenerator<Listed, void> {
  const pager = new Pager(session.retries);
  let done = start?.done ?? 0;
  for (const category of categories.slice(start ? categories.indexOf(start.category) : 0)) {
    let { after, before } = category === start?.category ? start : { after: null, before: done };
    for (let more = true; more; ) {
      const page = await pager.page((size) => askPage(session, { category, after, size }));
      more = page.more;
      let listed = 0;
      for (const nodes of inShares(page.nodes)) {
        listed += nodes.length;
        after = page.cursors[listed - 1] ?? after;
        done += nodes.length;
        const progress = { done, total: Math.max(done, before + page.totalCount) };
        yield { nodes, resume: resumeAt({ category, after: after ?? '', before, done }), progress };
      }
    }
  }
}

async function askPage(
  { transport, repository }: Session,
  variables: Pick<Place, 'category' | 'after'> & { size: number },
): Promise<{ nodes: ListedDiscussion[]; more: boolean; cursors: string[]; totalCount: number }> {
  const inner = innerSize(variables.size);
  const data = await transport.graphql<SweepData>(SWEEP, { ...repository, ...variables, inner });
  const { discussions } = whole(data.repository);
  return {
    nodes: itemsOf(discussions).map(checkedDiscussion),
    more: nextOf(discussions) !== null,
    cursors: whole(discussions.edges).map((edge) => whole(edge).cursor),
    totalCount: discussions.totalCount,
  };
}
