import type * as en from '../en/draft-preview.ts';

export const PREVIEW_WORDS: typeof en.PREVIEW_WORDS = {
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
};
