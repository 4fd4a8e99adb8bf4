// A discussion as read, from GitHub or from an export. Times are whole UTC seconds: 2026-05-14T04:14:53Z.

export interface Person {
  /** Without `[bot]`, as GraphQL gives it. */
  login: string;
  /** The account's id where GitHub gives one. It outlives a change of login. */
  id: string | null;
  bot: boolean;
}

export interface Post {
  /** The GraphQL node id. */
  id: string;
  url: string;
  /** Exactly as received: not cleaned and not redacted. */
  text: string;
  /** Null for a deleted account. */
  author: Person | null;
  editor: Person | null;
  createdAt: string;
  lastEditedAt: string | null;
}

export interface Comment extends Post {
  databaseId: number | null;
  /** The comment that this one replies to. */
  parentId: string | null;
  hidden: boolean;
  /** Deleted, but left in place for its replies. */
  deleted: boolean;
}

export interface Thread {
  number: number;
  title: string;
  category: string;
  updatedAt: string;
  locked: boolean;
  /** Null if an export does not say. */
  upvotes: number | null;
  /** The opening post. Its id and url are the discussion's. */
  body: Post;
  /** Every comment and reply, flat, in any order. */
  comments: Comment[];
}

/** Whether a post was written or edited at `updatedAt`. If none was, something else moved it. */
export const bearsItsTime = ({ body, comments, updatedAt }: Thread): boolean =>
  [body, ...comments].some(({ createdAt, lastEditedAt }) => [createdAt, lastEditedAt].includes(updatedAt));
