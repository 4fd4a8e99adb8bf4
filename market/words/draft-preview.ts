import type { Language } from '../../contract/terms.ts';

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

export const PREVIEW_WORDS: Record<Language, PreviewWords> = {
  en: {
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
  },
  ko: {
    withheldTitle: '(내용 비공개)',
    blocked: '차단됨: 자동 검사에 걸려 마켓에 내용이 공개되지 않습니다.',
    complete: '완성: 메인테이너가 승인할 수 있는 초안입니다.',
    incomplete: (gaps) => `미완성: 빠진 내용이 ${gaps}가지 있습니다.`,
    missing: '빠진 내용',
    warnings: '경고',
    description: '설명',
    license: '스킬이 밝힌 라이선스',
    files: '파일',
    lacking: '언급하지만 없는 파일',
    powers: '주의할 기능',
    template: '아래 양식을 파일에 붙여 넣고 채워 주세요.',
    builtinMatch: (id) => `내장 스킬 ${id}에 이미 같은 기능이 있을 수 있습니다.`,
    builtins: '내장 스킬',
    unknown: '알 수 없는 호출자',
    onFailure: '실패 시',
  },
};
