import { expect, test } from 'vitest';
import { githubEnvironment } from '../../../../app/sources/github/environment.ts';

const DOT_COM = {
  serverUrl: 'https://github.com',
  apiUrl: 'https://api.github.com',
  graphqlUrl: 'https://api.github.com/graphql',
};
const ENTERPRISE = {
  serverUrl: 'https://git.example.com',
  apiUrl: 'https://git.example.com/api/v3',
  graphqlUrl: 'https://git.example.com/api/graphql',
};

test.each([DOT_COM, ENTERPRISE])('any one address of $serverUrl gives the others', (urls) => {
  expect(githubEnvironment({ GITHUB_SERVER_URL: `${urls.serverUrl}/` })).toEqual(urls);
  expect(githubEnvironment({ GITHUB_API_URL: urls.apiUrl })).toEqual(urls);
  expect(githubEnvironment({ GITHUB_GRAPHQL_URL: urls.graphqlUrl })).toEqual(urls);
});

test('an empty variable counts as unset', () => {
  const env = { GITHUB_TOKEN: '', GH_TOKEN: 'abc\n', GITHUB_API_URL: '', SKILL_MARKET_PACE_MS: '0' };
  expect(githubEnvironment(env)).toEqual({ ...DOT_COM, token: 'abc', paceMs: 0 });
});

test('a wrong value names its variable', () => {
  expect(() => githubEnvironment({ GITHUB_API_URL: 'api.github.com' })).toThrow(/GITHUB_API_URL.*https:/);
  expect(() => githubEnvironment({ SKILL_MARKET_PACE_MS: '1s' })).toThrow(/SKILL_MARKET_PACE_MS/);
});
