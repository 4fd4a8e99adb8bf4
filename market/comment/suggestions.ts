import type { StoredPost } from '../../contract/store/record.schema.ts';
import { liveSuggestions } from '../publish/evidence.ts';
import { bullets, code, folded, link } from '../text/markdown/builder.ts';
import { commandText, fit, headed, type Section, who } from './page.ts';

export const suggestions: Section = (page) => {
  const { view, words } = page;
  const { standing, record, material } = view;
  const lines = fit(page, liveSuggestions(view), ({ number, by, url, post }) => {
    const name = link(words.suggestions.name(number, who(by)), url);
    const adopt = code(commandText('adopt', number, page.revision));
    if (!standing.adoptions.has(number)) return `${name}: ${words.suggestions.open(adopt)}`;
    const isThis = ({ id }: StoredPost): boolean => id === post;
    const now = record.comments.find(isThis);
    const edited = now?.role === 'suggestion' && now.hash !== material.amendments.find(isThis)?.hash;
    const adopted = `${name}: ${words.suggestions.adopted(code(commandText('drop', number)))}`;
    return edited ? `${adopted} ${words.suggestions.editedSince(adopt)}` : adopted;
  });
  if (lines.length === 0) return null;
  const { heading, intro } = words.suggestions;
  const isSettled = liveSuggestions(view).every(({ number }) => standing.acceptedSuggestions.has(number));
  return isSettled ? folded(heading, bullets(lines)) : headed(heading, intro, bullets(lines));
};
