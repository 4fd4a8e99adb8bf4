export const BROWSE_WORDS = {
  search: 'Search skills',
  placeholder: 'What should your agent do?',
  filters: 'Filters',
  facets: { tier: 'Tier', tag: 'Tag', caller: 'Caller', contributor: 'Contributor' },
  allTiers: 'All',
  any: 'Any',
  sort: 'Sort by',
  sorts: { best: 'Best first', updated: 'Recent activity', newest: 'Newest', title: 'Title' },
  results: 'Skills',
  status: {
    one: '1 skill',
    many: '{count} skills',
    partial: 'Nothing holds every word. Partial matches: {count}',
    failed: 'The search could not be loaded. Check your connection, or reload the page.',
  },
  showMore: 'Show more',
  nothing: 'No skill matches',
  nothingHint:
    'Try fewer words or filters. If the skill does not exist yet, you can be the one to propose it.',
  clear: 'Clear search and filters',
  noScript: 'Search and filters need JavaScript. The pages of this list reach every skill.',
  invite: 'Missing something?',
  inviteText: 'One sentence is enough to start. The Forge asks for the rest.',
  empty: {
    title: 'No skills yet. Yours can be the first.',
    lead: 'Describe something that you want an agent to do. You need not be a programmer.',
  },
};
