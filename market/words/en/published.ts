import type { PlacedFlag } from '../../../contract/published/draft.schema.ts';

interface PublishedWords {
  withheldTitle: (number: number) => string;
  place: (flag: PlacedFlag) => string;
}

export const PUBLISHED_WORDS: PublishedWords = {
  withheldTitle: (number) => `Discussion ${number} (text withheld)`,
  place: ({ place, path, line }) => (place === 'title' ? 'title' : `${path ? `${path}, ` : ''}line ${line}`),
};
