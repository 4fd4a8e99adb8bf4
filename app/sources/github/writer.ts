import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { ForgeError } from '../../../contract/error.ts';
import type { Comment, Person, Thread } from '../../../contract/thread.ts';
import { samePerson } from '../../../market/ledger/people.ts';
import type { CommentWriter, NewComment } from '../source.ts';
import { type GraphqlFault, NotFoundError, PassingFailure, whole } from './failures.ts';
import { type ActorNode, toPerson } from './nodes.ts';
import type { Session } from './session.ts';
import type { ThreadReader } from './threads.ts';

/** What GitHub asks for between two writes. */
const PACE_MS = 1000;

// The neighbours come with the answer, so a rival's duplicate is found without a further request.
const addition = (neighbours: string): string => `
  addDiscussionComment(input: $input) {
    comment { id author { __typename login } parent: ${neighbours} { nodes { id body author { __typename login } } } } }
  }`;
const TOP_LEVEL = addition('discussion { neighbours: comments(last: 20)');
const REPLY = addition('replyTo { neighbours: replies(last: 20)');

const addMutation = (added: string): string =>
  `mutation AddComment($input: AddDiscussionCommentInput!) {${added}}`;

const updateAndAdd = (added: string): string => `
mutation UpdateAndAddComment($update: UpdateDiscussionCommentInput!, $input: AddDiscussionCommentInput!) {
  updateDiscussionComment(input: $update) { comment { id } }${added}
}`;

const UPDATE = `
mutation UpdateComment($input: UpdateDiscussionCommentInput!) {
  updateDiscussionComment(input: $input) { comment { id } }
}`;

const DELETE = `
mutation DeleteComment($input: DeleteDiscussionCommentInput!) {
  deleteDiscussionComment(input: $input) { clientMutationId }
}`;

type Neighbour = { id: string; body: string; author: ActorNode | null };
type Added = Omit<Neighbour, 'body'> & {
  parent: { neighbours: { nodes: (Neighbour | null)[] | null } } | null;
};

/** A fault among the neighbours, or in the update sent along, takes nothing from the comment that was added. */
const isBesideTheComment = ({ path }: GraphqlFault): boolean =>
  path?.[2] === 'parent' || path?.[0] === 'updateDiscussionComment';

export class GitHubWriter implements CommentWriter {
  /** Whom the token writes as, once a survey or a write has shown it. */
  viewer: Person | null = null;
  readonly #session: Session;
  readonly #reader: ThreadReader;
  readonly #paceMs: number;
  readonly #inTurn = pLimit(1);
  #lastWriteAt = Number.NEGATIVE_INFINITY;

  constructor(session: Session, reader: ThreadReader, paceMs = PACE_MS) {
    this.#session = session;
    this.#reader = reader;
    this.#paceMs = paceMs;
  }

  async add(thread: Thread, comment: NewComment): Promise<{ updatedAlong: boolean }> {
    const known = new Set(thread.comments.map(({ id }) => id));
    let mayHaveLanded = false;
    const added = await this.#session.retries.run(async () => {
      if (mayHaveLanded && (await this.#hasLanded(thread, comment, known))) return null;
      return this.#post(thread, comment).catch((error) => {
        mayHaveLanded ||= error instanceof PassingFailure;
        throw error;
      });
    });
    if (!added) return { updatedAlong: false };
    this.viewer ??= toPerson(added.author);
    if (hasEarlierTwin(added, comment.marker, known)) await this.remove(added.id);
    return { updatedAlong: added.updatedAlong };
  }

  // Updating and removing come out the same however often they are sent.
  async update(commentId: string, text: string): Promise<void> {
    await this.#session.retries.run(() => this.#mutate(UPDATE, { input: { commentId, body: text } }));
  }

  async remove(commentId: string): Promise<void> {
    try {
      await this.#session.retries.run(() => this.#mutate(DELETE, { input: { id: commentId } }));
    } catch (error) {
      if (!(error instanceof NotFoundError)) throw error;
    }
  }

  async #post(
    thread: Thread,
    { text, replyToId, along }: NewComment,
  ): Promise<Added & { updatedAlong: boolean }> {
    const data = await this.#mutate<{
      addDiscussionComment: { comment: Added | null } | null;
      updateDiscussionComment?: { comment: object | null } | null;
    }>(
      (along ? updateAndAdd : addMutation)(replyToId ? REPLY : TOP_LEVEL),
      {
        input: { discussionId: thread.body.id, body: text, replyToId },
        ...(along && { update: { commentId: along.commentId, body: along.text } }),
      },
      isBesideTheComment,
    );
    return {
      ...whole(data.addDiscussionComment?.comment),
      updatedAlong: Boolean(data.updateDiscussionComment?.comment),
    };
  }

  async #hasLanded(
    thread: Thread,
    { marker, text, replyToId }: NewComment,
    known: Set<string>,
  ): Promise<boolean> {
    const [answer] = await this.#reader.glance([thread.number], {
      comments: new Map([[thread.number, replyToId ? [replyToId] : []]]),
    });
    if (!answer || answer.status === 'gone') throw new ForgeError(`Discussion ${thread.number} is gone.`);
    const isOurs = (post: Comment): boolean =>
      this.viewer
        ? samePerson(post.author, this.viewer)
        : post.author?.bot === true || post.text.trim() === text.trim();
    return answer.thread.comments.some(
      (post) =>
        !known.has(post.id) &&
        post.parentId === (replyToId ?? null) &&
        post.text.startsWith(marker) &&
        isOurs(post),
    );
  }

  #mutate<T>(
    mutation: string,
    variables: Record<string, object>,
    expects?: (fault: GraphqlFault) => boolean,
  ): Promise<T> {
    return this.#inTurn(async () => {
      const waitMs = this.#lastWriteAt + this.#paceMs - performance.now();
      if (waitMs > 0) await sleep(Math.ceil(waitMs));
      try {
        return await this.#session.transport.graphql<T>(mutation, variables, expects);
      } finally {
        this.#lastWriteAt = performance.now();
      }
    });
  }
}

/** Whether a rival run posted the same kind of comment since the thread was read, and before ours. */
function hasEarlierTwin({ id, author, parent }: Added, marker: string, known: Set<string>): boolean {
  const earliest = parent?.neighbours.nodes?.find(
    (other) =>
      other &&
      !known.has(other.id) &&
      other.body.startsWith(marker) &&
      samePerson(toPerson(other.author), toPerson(author)),
  );
  return Boolean(earliest) && earliest?.id !== id;
}
