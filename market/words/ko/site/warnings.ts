import type * as en from '../../en/site/warnings.ts';

export const WARNING_WORDS: typeof en.WARNING_WORDS = {
  titles: {
    blocked: '차단됨',
    erased: '영구 삭제됨',
    withdrawn: '철회됨',
    deprecated: '지원 중단',
    draft: '아직 초안입니다',
    brokenCallers: '사라진 호출자',
    findings: '미해결 지적',
    failedVerification: '검증 실패',
    pending: '검토 대기',
    sourceGone: '원본 토론 없음',
    importGaps: '빈 항목이 있는 이관본',
    unverifiedCallers: '확인되지 않은 호출자',
  },
  blockedByMaintainer: '메인테이너가 차단한 스킬이어서 내용을 공개하지 않습니다. 설치하셨다면 삭제해 주세요.',
  blockedByScreening:
    '자동 검사에 걸린 제안입니다. 글을 고치거나 메인테이너가 허용할 때까지 내용을 공개하지 않습니다.',
  erased: '메인테이너가 영구 삭제한 스킬이어서 어떤 내용도 공개하지 않습니다. 설치하셨다면 삭제해 주세요.',
  flagPlace: (place, line) => (place === 'title' ? '제목' : `${line}번째 줄`),
  withdrawn: '승인되었던 버전이 내려갔고, 아래 내용은 초안입니다. 설치하셨다면 삭제해 주세요.',
  deprecated: '설치는 할 수 있지만 더는 권장하지 않습니다.',
  useInstead: '후속 스킬:',
  reason: '사유',
  draft: '메인테이너가 승인하지 않았고 내용이 언제든 바뀔 수 있습니다. 아이디어로만 읽어 주세요.',
  brokenCallers: '실행 계획이 카탈로그에서 사라진 호출자를 사용하므로 실행되지 않을 수 있습니다.',
  findings: '아직 해결되지 않은 지적이 있습니다.',
  findingKinds: { defect: '결함', question: '질문' },
  withheld: '내용 비공개',
  failedVerification: '이 리비전이 기준을 통과하지 못했다는 보고가 있습니다.',
  pending: (version, comments) =>
    `승인 뒤에 토론이 이어졌습니다${comments > 0 ? `(새 댓글 ${comments}개)` : ''}. 이 페이지는 승인된 그대로의 버전 ${version} 내용을 보여 줍니다.`,
  seePending: '대기 중인 내용 보기',
  sourceGone: '토론이 삭제되었거나 옮겨졌습니다. 승인된 스냅샷은 메인테이너가 내릴 때까지 남습니다.',
  importGaps: '다른 Forge에서 승인된 스냅샷입니다. 이 마켓의 기준으로는 다음 항목이 부족합니다.',
  unverifiedCallers: '이 마켓에는 카탈로그가 없어 실행 계획의 호출자가 실제로 있는지 확인하지 못했습니다.',
};
