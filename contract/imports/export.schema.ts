// An export: discussions as GraphQL returns them, with whatever is optional left out at will.
import { type Static, type TOptional, type TSchema, type TUnsafe, Type } from '@sinclair/typebox';

/** Absent or null. One `type` list, so that ajv reports a fault once, and at its own place. */
const Maybe = <T extends TSchema>(schema: T): TOptional<TUnsafe<Static<T> | null>> =>
  Type.Optional(Type.Unsafe<Static<T> | null>({ ...schema, type: [schema.type, 'null'].flat() }));

/** `{nodes: [...]}` as in GraphQL, or the bare list. */
const List = <T extends TSchema>(item: T): TUnsafe<Listed<Static<T>>> =>
  Type.Unsafe({
    type: ['object', 'array'],
    items: item,
    properties: {
      nodes: { type: ['array', 'null'], items: item },
      totalCount: Maybe(Type.Integer()),
      pageInfo: Maybe(
        Type.Object({ hasNextPage: Maybe(Type.Boolean()), hasPreviousPage: Maybe(Type.Boolean()) }),
      ),
    },
  });

export type Listed<T> =
  | T[]
  | {
      nodes?: T[] | null;
      totalCount?: number | null;
      pageInfo?: { hasNextPage?: boolean | null; hasPreviousPage?: boolean | null } | null;
    };

const Text = Type.String();
const Id = Type.Unsafe<string | number>({ type: ['string', 'integer'] });
const DAY = '\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])';
const HOUR = '([01]\\d|2[0-3])';
const Moment = Type.String({
  pattern: `^${DAY}[T ]${HOUR}:[0-5]\\d(:[0-5]\\d(\\.\\d+)?)?(Z|[+-]${HOUR}:?[0-5]\\d)$`,
});

const Actor = Type.Object({
  login: Type.String({ minLength: 1 }),
  __typename: Maybe(Text),
  id: Maybe(Id),
  databaseId: Maybe(Id),
});

const post = {
  id: Maybe(Id),
  url: Maybe(Type.String({ pattern: '^https?://[^\\s<>"]+$' })),
  body: Maybe(Text),
  author: Maybe(Actor),
  editor: Maybe(Actor),
  createdAt: Maybe(Moment),
  updatedAt: Maybe(Moment),
  lastEditedAt: Maybe(Moment),
};

const reply = {
  ...post,
  databaseId: Maybe(Type.Integer()),
  isMinimized: Maybe(Type.Boolean()),
  deletedAt: Maybe(Moment),
};

const Comment = Type.Object({ ...reply, replies: Maybe(List(Type.Object(reply))) });

const Discussion = Type.Object({
  ...post,
  number: Type.Integer({ minimum: 1, maximum: 2 ** 31 - 1 }),
  title: Text,
  category: Type.Object({ name: Text, slug: Maybe(Text), id: Maybe(Id) }),
  locked: Maybe(Type.Boolean()),
  upvoteCount: Maybe(Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1 })),
  comments: Maybe(List(Comment)),
});

const Export = Type.Object({
  repository: Type.String({ pattern: '^[\\w.-]+/[\\w.-]+$' }),
  permissions: Maybe(Type.Record(Text, Text)),
  discussions: List(Discussion),
});

export type ExportedComment = Static<typeof Comment>;
export type ExportedDiscussion = Static<typeof Discussion>;
export type Export = Static<typeof Export>;

export const validated = { isExport: Export };
