import type * as en from '../en/published.ts';

export const PUBLISHED_WORDS: typeof en.PUBLISHED_WORDS = {
  withheldTitle: (number) => `토론 ${number} (내용 비공개)`,
  place: ({ place, path, line }) => (place === 'title' ? '제목' : `${path ? `${path} ` : ''}${line}번째 줄`),
};
