interface PreviewWords {
  withheldTitle: string;
  blocked: string;
  complete: string;
  incomplete: (gaps: number) => string;
  missing: string;
  warnings: string;
  description: string;
  license: string;
  files: string;
  lacking: string;
  powers: string;
  template: string;
  builtinMatch: (id: string) => string;
  builtins: string;
  unknown: string;
  onFailure: string;
}

export const PREVIEW_WORDS: PreviewWords = {
  withheldTitle: '(text withheld)',
  blocked: 'Blocked: screening flagged this text, so the market would not show it.',
  complete: 'Complete: a maintainer could accept this draft.',
  incomplete: (gaps) => `Incomplete: ${gaps} ${gaps === 1 ? 'detail is' : 'details are'} missing.`,
  missing: 'Missing',
  warnings: 'Warnings',
  description: 'Description',
  license: 'Its own licence',
  files: 'Files',
  lacking: 'Files that it refers to and lacks',
  powers: 'Powers',
  template: 'Add this to the file and fill it in:',
  builtinMatch: (id) => `The builtin skill ${id} may already do this.`,
  builtins: 'Builtin skills',
  unknown: 'unknown caller',
  onFailure: 'On failure',
};
