import { screen } from '../../../../market/text/screening/index.ts';

export const flagged = (posts: string[]): string[] => posts.filter((post) => screen(post).length > 0);

export const filled = (frame: string, acts: string[]): string[] =>
  acts.map((act) => frame.replace('ACT', () => act));
