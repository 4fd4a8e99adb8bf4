import { tierNames } from '../tiers.ts';
import { counted } from './numbers.ts';

export const COMMON_WORDS = {
  dateStyle: 'medium' as Intl.DateTimeFormatOptions['dateStyle'],
  skip: 'Skip to the content',
  menu: 'Site',
  more: 'More',
  proposeSkill: 'Propose a skill',
  pages: {
    browse: 'Browse',
    graph: 'Graph',
    contributors: 'Contributors',
    guide: 'How it works',
    propose: 'Propose',
    pack: 'Check a Pack',
    queue: 'Maintainers’ queue',
    feed: 'Atom feed',
  },
  tagline:
    'Skills for AI agents, proposed by the community and accepted by maintainers, one exact version at a time.',
  feed: {
    skill: (number: number): string => `The skill of discussion ${number}`,
    deprecated: 'Deprecated',
    withdrawn: 'Withdrawn: remove installed copies',
    blocked: 'Blocked: remove installed copies',
    erased: 'Erased: remove installed copies',
    yanked: (version: number): string => `Version ${version} yanked: update installed copies`,
  },
  tiers: tierNames,
  blockedUse: 'Its text is withheld, and it is never offered to an agent.',
  roles: {
    originator: 'Originator',
    coAuthor: 'Co-author',
    reviewer: 'Reviewer',
    curator: 'Curator',
    implementer: 'Implementer',
  },
  skills: (count: number): string => counted(count, 'skill'),
  untitled: (discussion: number): string => `Discussion #${discussion}`,
  version: (version: number): string => `Version ${version}`,
  copy: 'Copy',
  copied: 'Copied',
  paging: { label: 'Pages', previous: 'Previous', next: 'Next', page: (n: number): string => `Page ${n}` },
  notFound: {
    title: 'There is no such page',
    lead: 'The address may be mistyped, or the skill may have been withdrawn or taken down. If you installed a skill that is no longer listed, stop using it.',
  },
};
