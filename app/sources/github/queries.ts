// Every GraphQL document that reads. Replies are never nested in a list of discussions: GitHub charges for
// each connection that could exist, which would be 101 points a page in place of 1.

const PERSON = `fragment Person on Actor {
  __typename login ... on User { databaseId } ... on Bot { databaseId }
}`;

const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

const COMMENTS = `fragment Comments on DiscussionCommentConnection {
  ${PAGE_INFO}
  nodes {
    id databaseId url body createdAt lastEditedAt deletedAt isMinimized
    author { ...Person } editor { ...Person }
  }
}
${PERSON}`;

/** What shows that a discussion changed between two requests. */
const VERSION = 'title updatedAt lastEditedAt';

const THREAD = `fragment Thread on Discussion {
  id number url body createdAt locked ${VERSION}
  category { name } author { ...Person } editor { ...Person }
  comments(first: $inner) { ...Comments }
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
      nodes { ...Thread }
    }
  }
}
${THREAD}`;

/** The discussion whose number is in `$n0` is answered as `n0`, and so on. */
export const threadsQuery = (names: string[]): string => `
query Threads($owner: String!, $name: String!, $inner: Int!, ${names.map((name) => `$${name}: Int!`).join(', ')}) {
  repository(owner: $owner, name: $name) {
    ${names.map((name) => `${name}: discussion(number: $${name}) { ...Thread }`).join('\n')}
  }
}
${THREAD}`;

export const MORE_COMMENTS = `
query MoreComments($id: ID!, $size: Int!, $after: String) {
  node(id: $id) { ... on Discussion { page: comments(first: $size, after: $after) { ...Comments } } }
}
${COMMENTS}`;

export const REPLIES = `
query Replies($ids: [ID!]!, $inner: Int!) {
  nodes(ids: $ids) {
    ... on DiscussionComment { lastEditedAt discussion { ${VERSION} } replies(first: $inner) { ...Comments } }
  }
}
${COMMENTS}`;

export const MORE_REPLIES = `
query MoreReplies($id: ID!, $size: Int!, $after: String) {
  node(id: $id) {
    ... on DiscussionComment { discussion { ${VERSION} } page: replies(first: $size, after: $after) { ...Comments } }
  }
}
${COMMENTS}`;
