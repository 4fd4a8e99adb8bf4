import { counted } from './numbers.ts';

export const CONTRIBUTOR_WORDS = {
  lead: 'Every credit is earned by work, and links to the post that earned it. Applause earns nothing.',
  nobody: 'Nobody has earned credit yet.',
  count: (count: number): string => counted(count, 'credit'),
  evidence: 'Evidence',
  theirSkills: 'Browse their skills',
  earnedBy: {
    originator: 'Opened the discussion',
    coAuthor: 'Had a suggestion adopted',
    reviewer: 'Left a finding, review, verification or rebuild',
    curator: 'Accepted it as curated or as a builtin candidate',
    implementer: 'Built it, as a maintainer confirmed',
  },
};

export const GRAPH_WORDS = {
  lead: 'A skill’s plan is made of callers: the builtin skills and engines of this project. This is how they connect.',
  leadWithoutCatalogue:
    'A skill may have a plan that names callers: the tools that it calls. This market has no catalogue to check those names against.',
  nothing: 'No plan names a known caller yet.',
  skills: 'Market skills',
  callers: 'Callers',
  whole: 'Each line joins a skill to a caller in its plan.',
  busiest: 'The most common steps from one caller to the next. A thicker line means more plans.',
  from: 'First',
  to: 'Then',
  all: 'Callers by use',
  usedBy: 'Skills that call it',
  unused: 'No plan calls it yet. It is listed as a close match of a proposal.',
  sample: (shown: number): string =>
    `The first ${counted(shown, 'skill')} below, and the callers that they use most.`,
  search: 'Search among these',
  when: 'When to use it',
};
