import type * as en from '../../en/site/commands.ts';

export const COMMAND_WORDS: typeof en.COMMAND_WORDS = {
  who: {
    maintainer: '메인테이너',
    owner: '메인테이너, 제안자',
    anyone: '누구나',
    opener: '지적한 사람, 메인테이너',
    independent: '작성자가 아닌 사람',
  },
  commands: {
    runnable: { name: '실행 후보로 승인', effect: '완성된 리비전을 실행 후보로 승인합니다.' },
    curated: { name: '검토 완료로 승인', effect: '검토 완료로 승인합니다.' },
    'builtin-candidate': { name: '내장 후보로 승인', effect: '내장 후보로 승인합니다.' },
    blocked: { name: '차단', effect: '스킬을 차단하고 내용을 내립니다.' },
    withdraw: {
      name: '철회',
      effect: '초안으로 되돌립니다. 차단되거나 반려된 스킬은 메인테이너만 철회할 수 있습니다.',
    },
    deprecated: {
      name: '지원 중단',
      effect: '설치는 되지만 맨 뒤에 표시합니다. 메인테이너는 후속 스킬을 지정할 수 있습니다.',
    },
    declined: { name: '반려', effect: '중복 등의 이유로 초안을 닫습니다. 목록과 검색에서 빠집니다.' },
    yank: { name: '공개 중단', effect: '이전 버전 하나를 영구히 내립니다.' },
    erase: {
      name: '삭제',
      effect: '모든 내용과 id, 이름을 영구히 지웁니다. 개인정보가 들어 있을 때 씁니다.',
    },
    adopt: { name: '제안 채택', effect: 'N번 수정 제안을 초안에 반영합니다.' },
    drop: { name: '제안 채택 취소', effect: '반영했던 N번 수정 제안을 뺍니다.' },
    allow: { name: '검사에 걸린 내용 허용', effect: '그 리비전의 자동 검사 표시를 해제합니다.' },
    credit: { name: '기여 추가', effect: '기여를 추가합니다.' },
    uncredit: { name: '기여 삭제', effect: '기여를 삭제합니다.' },
    defect: { name: '결함', effect: '결함을 지적합니다. 번호가 붙습니다.' },
    question: { name: '질문', effect: '질문을 남깁니다. 번호가 붙습니다.' },
    resolve: { name: '지적 해결', effect: '해당 번호의 지적이나 한 사람의 지적 전부를 닫습니다.' },
    reviewed: { name: '검토', effect: '독립적인 검토를 기록합니다.' },
  },
};
