import { words } from '../vocabulary.ts';

/** What posts share whatever they are about, as regular expressions in lower case. It is no sign of a copy. */
export const BOILERPLATE: Record<'words' | 'pledges', string[]> = {
  words: words`
    skills?, agents?, would, could, should, will, nice, great, good, cool, helpful, useful, handy, love, like, wants?
    needs?, wish, have, has, had, we, us, our, you, your, its, their, there, was, were, been, if, so, some, something
    really, very, just, also, able, about, d, s, m, ll, ve, re, hi, hello, thanks?, pls, help, someone, anyone
    see, title, tbd, todo, none, n, above, below`,
  /** In a line that a form has people tick. */
  pledges: words`\bi(?:['’](?:ve|m))?\b, code of conduct`,
};
