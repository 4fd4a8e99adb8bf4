// What the Forge is compared with: fetching every thread, 50 a request, and doing nothing else.
import { graphql } from '@octokit/graphql';
import type { GitHub } from '../../fixtures/github/index.ts';

const QUERY = `
query Baseline($after: String) {
  repository(owner: "acme", name: "widgets") {
    discussions(first: 50, after: $after, orderBy: {field: CREATED_AT, direction: ASC}) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number title body updatedAt author { login }
        comments(first: 20) {
          nodes { body createdAt author { login } replies(first: 20) { nodes { body createdAt author { login } } } }
        }
      }
    }
  }
}`;

interface Answer {
  repository: { discussions: { pageInfo: { hasNextPage: boolean; endCursor: string } } };
}

export async function fetchEverything({ apiUrl, token }: GitHub): Promise<void> {
  let after: string | null = null;
  do {
    const answer: Answer = await graphql(QUERY, {
      after,
      baseUrl: apiUrl,
      headers: { authorization: `token ${token}` },
    });
    const { hasNextPage, endCursor } = answer.repository.discussions.pageInfo;
    after = hasNextPage ? endCursor : null;
  } while (after);
}
