import type * as en from '../../en/site/tools.ts';
import { formatNumber } from './numbers.ts';

export const TOOL_WORDS: typeof en.TOOL_WORDS = {
  loading: '검사기를 불러오는 중…',
  notLoaded:
    '검사기를 불러오지 못해, 여기에 쓴 내용은 보관되지도 전달되지도 않습니다. 내용을 복사해 두고, 연결을 확인한 뒤 페이지를 새로 고쳐 주세요.',
  checking: '검사하는 중…',
  slow: '읽는 데 시간이 너무 오래 걸립니다. 더 짧거나 단순하게 고쳐 주세요.',
  broken:
    '검사기가 응답하지 않습니다. 연결을 확인하고 다시 시도해 주세요. 그사이 사이트가 바뀌었다면 페이지를 새로 고쳐 주세요. 입력한 내용은 그대로 남습니다.',
  retry: '다시 시도',
  unreadable: '브라우저가 파일을 읽지 못했습니다. 옮겨졌거나 바뀌었을 수 있으니 다시 선택해 주세요.',
  marked: '비밀 값은 페이지를 떠날 때 보관하지 않습니다. 그 자리에는 [REDACTED:…] 표시가 남습니다.',
  noScript: '브라우저에서 검사하려면 JavaScript가 필요합니다.',
  copyRefused:
    '브라우저가 복사를 허용하지 않았습니다. 글을 선택해 두었으니 Ctrl+C나 ⌘C로 직접 복사해 주세요.',
};

export const PROPOSE_WORDS: typeof en.PROPOSE_WORDS = {
  lead: '에이전트에게 맡기고 싶은 일을 적거나 만들어 둔 스킬을 가져오면 Forge가 바로 초안을 보여 드립니다. 한 문장이면 충분합니다. 토론을 열기 전에는 아무것도 브라우저 밖으로 나가지 않습니다.',
  title: '제목',
  titleHint: '오래 멈춘 풀 리퀘스트 주간 요약',
  text: '어떤 일을 하는 스킬인가요?',
  textHint:
    '편한 말로 적거나 SKILL.md를 붙여 넣어 주세요. “입력”, “예시” 같은 제목을 붙이면 Forge가 더 잘 읽습니다.',
  template: '빠진 항목의 양식 넣기',
  undo: '되돌리기',
  package: {
    label: '이미 만들어 둔 스킬이 있나요?',
    hint: '폴더나 zip, SKILL.md를 여기에 끌어다 놓으면 무엇이 설치될지 보여 드립니다.',
    file: 'zip 또는 SKILL.md 선택',
    folder: '폴더 선택',
    chosen: '선택한 항목:',
    remove: '선택 취소',
  },
  draft: '초안 미리 보기',
  blank: '입력하시는 대로 초안과 아직 필요한 내용이 여기에 나타납니다.',
  noScript: (label) =>
    `토론을 열어 GitHub에서 바로 적으셔도 됩니다. 완성된 스킬은 zip이나 SKILL.md로 “${label}”에 첨부해 주세요. Forge가 초안을 만들어 답합니다. 내 컴퓨터에서 \`skill-market draft PATH\`로 미리 볼 수도 있습니다.`,
  unchecked: '적어 둔 제목과 글로 토론을 여는 데는 지장이 없습니다. 올리면 Forge가 검사합니다.',
  held: '이대로 올리면 보류됩니다',
  refused: '이 파일은 스킬로 받을 수 없습니다',
  complete: '초안이 완성되었습니다. 메인테이너가 이대로 승인할 수 있습니다.',
  incomplete: '지금 올리고 나머지는 나중에 함께 채워도 됩니다.',
  beforePosting: {
    credential: 'YOUR_API_KEY 같은 이름으로 바꿔 주세요.',
    'resident-number': '숫자를 지우거나 별표로 가려 주세요.',
    'hidden-text':
      '주석이나 숨김 태그를 지워 주세요. 아무것도 보이지 않으면 그 줄을 지우고 다시 입력해 주세요.',
  },
  readings: {
    besidePackage: '완성된 스킬과 함께 적은 지침은 설치되지 않습니다. SKILL.md 안에 넣어 주세요.',
    onlyShown:
      '글에 별도의 지침이 있어 그 안의 SKILL.md는 예시로 읽힙니다. 그 스킬을 제안하려면 SKILL.md만 붙여 넣어 주세요.',
  },
  installed: {
    heading: '설치될 내용',
    name: '이름',
    description: '설명',
    license: '자체 라이선스',
    powers: '할 수 있는 일',
    redactions: '비밀 값이 가려질 곳',
    lacking: '본문에 나오지만 들어 있지 않은 파일',
    files: '파일',
    size: (bytes) => `${formatNumber(bytes)}바이트`,
    executable: '실행 가능',
    passedOver: '건너뛴 항목:',
    added:
      '승인되면 이름 뒤에 토론 번호가 붙고, SKILL.md에 마켓의 메타데이터와 짧은 안내문, 꼬리말이 더해집니다.',
  },
  secret: '인증 정보나 주민등록번호가 들어 있는 것 같습니다. 토론을 열기 전에 지워 주세요.',
  secretFile:
    '아직 첨부하지 마세요. 파일에 인증 정보나 주민등록번호가 들어 있는 것 같고, GitHub은 올린 파일을 그대로 공개합니다. 지운 뒤 다시 선택해 주세요.',
  long: '글이 길어 링크에 담을 수 없습니다. 버튼을 누르면 글이 복사되니 토론에 붙여 넣어 주세요.',
  steps: {
    heading: '첨부하는 방법',
    history:
      'zip에 .git 폴더가 들어 있어 누구나 변경 기록을 내려받을 수 있게 됩니다. 아래 zip을 대신 첨부해 주세요.',
    download: 'zip으로 내려받습니다',
    why: '. GitHub과 Forge가 받을 수 있는 형식입니다.',
    again: 'zip이 커서 이 페이지에 보관하지 못했습니다. 다시 선택한 뒤 내려받아 주세요.',
    open: '아래 버튼으로 토론을 엽니다. 파일은 링크에 담기지 않습니다.',
    intoField: (label) => `“${label}” 칸에 이 파일을 끌어다 놓습니다:`,
    intoBody: '본문의 빈 줄에 이 파일을 끌어다 놓습니다:',
    post: '업로드가 끝나 링크로 바뀌면 토론을 올립니다.',
  },
  open: 'GitHub에서 토론 열기',
  copy: '글 복사',
  copied: '복사했습니다. 토론에 붙여 넣어 주세요.',
  license: (license) =>
    `올리기 전에 GitHub에서 더 고칠 수 있습니다. 라이선스를 따로 밝히지 않은 스킬은 승인되면 ${license} 라이선스로 공개됩니다.`,
  ifEmpty: 'GitHub에 글이 채워져 있지 않으면 여기서 복사해 붙여 넣어 주세요.',
  pack: '첨부할 Pack이 있나요?',
};

export const PACK_WORDS: typeof en.PACK_WORDS = {
  lead: 'Pack은 도구를 다시 만들고 확인할 수 있게 설명한 문서입니다. Forge와 같은 규칙으로 여기서 검사해 보세요. 내용은 브라우저 밖으로 나가지 않으며, 실행하지도 않습니다.',
  text: 'Pack 붙여 넣기',
  drop: '또는 파일을 여기에 끌어다 놓으세요',
  file: '.pack.md 파일 선택',
  result: '검사 결과',
  ofFile: '선택한 시점의 파일 기준:',
  ofText: '붙여 넣은 글 기준',
  checkText: '붙여 넣은 글 검사하기',
  again: '결과를 보려면 파일을 다시 선택해 주세요.',
  noScript:
    '내 컴퓨터에서 `skill-market check FILE`을 실행하거나 토론에 Pack을 첨부해 주세요. Forge가 같은 검사 결과로 답합니다.',
  blank: '발견한 문제가 줄 번호와 함께 여기에 나타납니다.',
  valid: '올바른 Pack입니다.',
  invalid: '아직 고칠 곳이 있습니다.',
  line: (line) => `${line}번째 줄`,
  fix: '수정 요청문',
  fixLead: 'Pack을 작성한 AI에게 그대로 전달해 주세요.',
};
