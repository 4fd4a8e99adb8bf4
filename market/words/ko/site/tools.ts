import type * as en from '../../en/site/tools.ts';

export const TOOL_WORDS: typeof en.TOOL_WORDS = {
  slow: '읽는 데 시간이 너무 오래 걸리는 글입니다. 더 짧거나 단순하게 고쳐 주세요.',
  broken: '검사기를 불러오지 못했습니다. 연결을 확인하거나 페이지를 새로 고쳐 주세요.',
  noScript: '브라우저에서 검사하려면 JavaScript가 필요합니다.',
};

export const PROPOSE_WORDS: typeof en.PROPOSE_WORDS = {
  lead: '에이전트에게 맡기고 싶은 일을 적으면 Forge가 바로 초안을 만들어 보여 드립니다. 한 문장이면 충분합니다. 토론을 열기 전에는 아무것도 브라우저 밖으로 나가지 않습니다.',
  title: '제목',
  titleHint: '오래 멈춘 풀 리퀘스트 주간 요약',
  text: '어떤 일을 하는 스킬인가요?',
  textHint: '편한 말로 적어 주세요. “입력”, “예시” 같은 제목을 붙이면 Forge가 더 잘 읽습니다.',
  open: 'GitHub에서 토론 열기',
  license: (license) =>
    `올리기 전에 GitHub에서 더 고칠 수 있습니다. 승인되면 ${license} 라이선스로 공개됩니다.`,
  secret: '인증 정보나 주민등록번호가 들어 있는 것 같습니다. 토론을 열기 전에 지워 주세요.',
  long: '글이 길어 링크에 담을 수 없습니다. 버튼을 누르면 글이 복사되니 토론에 붙여 넣어 주세요.',
  blank: '입력하시는 대로 초안과 아직 필요한 내용이 여기에 나타납니다.',
  draft: '초안 미리 보기',
  problems: '이대로 올리면 보류됩니다',
  complete: '초안이 완성되었습니다. 메인테이너가 이대로 승인할 수 있습니다.',
  incomplete: '지금 올리고 나머지는 나중에 함께 채워도 됩니다.',
  template: '빠진 항목의 양식 넣기',
  pack: '첨부할 Pack이 있나요?',
};

export const PACK_WORDS: typeof en.PACK_WORDS = {
  lead: 'Pack은 도구를 다시 만들고 확인할 수 있게 설명한 문서입니다. Forge와 같은 규칙으로 여기서 검사해 보세요. 내용은 브라우저 밖으로 나가지 않으며, 실행하지도 않습니다.',
  text: 'Pack 붙여 넣기',
  file: '또는 .pack.md 파일 선택',
  result: '검사 결과',
  blank: '발견한 문제가 줄 번호와 함께 여기에 나타납니다.',
  valid: '올바른 Pack입니다.',
  invalid: '아직 고칠 곳이 있습니다.',
  line: '줄',
  fix: '수정 요청문',
  fixLead: 'Pack을 작성한 AI에게 그대로 전달해 주세요.',
};
