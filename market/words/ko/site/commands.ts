import type * as en from '../../en/site/commands.ts';

export const COMMAND_WORDS: typeof en.COMMAND_WORDS = {
  who: {
    maintainer: '메인테이너',
    owner: '메인테이너, 제안자',
    anyone: '누구나',
    opener: '지적한 사람, 메인테이너',
    independent: '작성자가 아닌 사람',
  },
  effects: {
    runnable: '완성된 리비전을 실행 후보로 승인합니다.',
    curated: '검토 완료로 승인합니다.',
    'builtin-candidate': '내장 후보로 승인합니다.',
    blocked: '스킬을 차단하고 내용을 내립니다.',
    withdraw: '초안으로 되돌립니다. 차단된 스킬은 메인테이너만 철회할 수 있습니다.',
    adopt: 'N번 수정 제안을 초안에 반영합니다.',
    drop: '반영했던 N번 수정 제안을 뺍니다.',
    allow: '그 리비전의 자동 검사 표시를 해제합니다.',
    credit: '기여를 추가합니다.',
    uncredit: '기여를 삭제합니다.',
    defect: '결함을 지적합니다. 번호가 붙습니다.',
    question: '질문을 남깁니다. 번호가 붙습니다.',
    resolve: 'N번 지적을 해결된 것으로 닫습니다.',
    reviewed: '독립적인 검토를 기록합니다.',
  },
};
