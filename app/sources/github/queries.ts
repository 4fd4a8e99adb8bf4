// Every GraphQL document that reads. Replies are never nested in a list of discussions: GitHub charges for
// each connection that could exist, which would be 101 points a page in place of 1.

const PERSON = `fragment Person on Actor {
  __typename login ... on User { databaseId } ... on Bot { databaseId }
}`;

const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

const STATE = 'id lastEditedAt deletedAt isMinimized author { ...Person } editor { ...Person }';
const COMMENT = `${STATE} databaseId url body createdAt`;

const COMMENTS = `fragment Comments on DiscussionCommentConnection {
  totalCount ${PAGE_INFO}
  nodes { ${COMMENT} }
}
${PERSON}`;

/** What shows that a discussion changed between two requests. */
const VERSION = 'title updatedAt lastEditedAt';

const PAGES = {
  first: 'comments(first: $inner) { ...Comments }',
  last: 'comments(last: $inner) { ...Comments }',
  both: 'comments(first: $inner) { ...Comments } latest: comments(last: $inner) { ...Comments }',
};

export type Ends = keyof typeof PAGES;

const threadWith = (ends: Ends): string => `fragment Thread on Discussion {
  id number url body createdAt locked upvoteCount ${VERSION}
  category { name } author { ...Person } editor { ...Person }
  ${PAGES[ends]}
}
${COMMENTS}`;

const RECENT = `discussions(first: $size, after: $after, orderBy: {field: UPDATED_AT, direction: DESC}) {
  ${PAGE_INFO}
  nodes { number title updatedAt category { name } }
}`;

export const surveyQuery = (withViewer: boolean): string => `
query Survey($owner: String!, $name: String!, $size: Int!, $after: String) {
  ${withViewer ? 'viewer { login databaseId }' : ''}
  repository(owner: $owner, name: $name) {
    id nameWithOwner url
    discussionCategories(first: 100) { nodes { id name slug } }
    ${RECENT}
  }
}`;

export const MORE_RECENT = `
query MoreRecent($owner: String!, $name: String!, $size: Int!, $after: String) {
  repository(owner: $owner, name: $name) { ${RECENT} }
}`;

export const DISCUSSIONS_ENABLED = `
query DiscussionsEnabled($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { hasDiscussionsEnabled }
}`;

/** By creation, because that order does not shift while it is paged. */
export const SWEEP = `
query Sweep($owner: String!, $name: String!, $category: ID!, $size: Int!, $inner: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    discussions(first: $size, after: $after, categoryId: $category, orderBy: {field: CREATED_AT, direction: ASC}) {
      totalCount ${PAGE_INFO}
      edges { cursor }
      nodes { ...Thread }
    }
  }
}
${threadWith('first')}`;

/** The discussion whose number is in `$n0` is answered as `n0`, and so on. */
export const threadsQuery = (names: string[], ends: Ends): string => `
query Threads($owner: String!, $name: String!, $inner: Int!, ${names.map((name) => `$${name}: Int!`).join(', ')}) {
  repository(owner: $owner, name: $name) {
    ${names.map((name) => `${name}: discussion(number: $${name}) { ...Thread }`).join('\n')}
  }
}
${threadWith(ends)}`;

export const MORE_COMMENTS = `
query MoreComments($id: ID!, $size: Int!, $after: String) {
  node(id: $id) { ... on Discussion { ${VERSION} page: comments(first: $size, after: $after) { ...Comments } } }
}
${COMMENTS}`;

const repliesFrom = (end: 'first' | 'last'): string => `
query Replies($ids: [ID!]!, $inner: Int!) {
  nodes(ids: $ids) {
    ... on DiscussionComment { lastEditedAt discussion { ${VERSION} } replies(${end}: $inner) { ...Comments } }
  }
}
${COMMENTS}`;

export const REPLIES = repliesFrom('first');
export const LAST_REPLIES = repliesFrom('last');

/** The ids in `$ids0` are answered as `ids0`, and so on. With no connection in it, it costs one point in all. */
const byIds =
  (operation: string, fields: string) =>
  (names: string[]): string =>
    `
query ${operation}(${names.map((name) => `$${name}: [ID!]!`).join(', ')}) {
  ${names.map((name) => `${name}: nodes(ids: $${name}) { ...Fields }`).join('\n')}
}
fragment Fields on DiscussionComment { ${fields} replyTo { id } }
${PERSON}`;

export const statesQuery = byIds('States', STATE);
export const commentsQuery = byIds('NamedComments', `${COMMENT} discussion { id }`);

export const MORE_REPLIES = `
query MoreReplies($id: ID!, $size: Int!, $after: String) {
  node(id: $id) {
    ... on DiscussionComment { discussion { ${VERSION} } page: replies(first: $size, after: $after) { ...Comments } }
  }
}
${COMMENTS}`;
