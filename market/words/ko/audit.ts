import type { AUDIT_WORDS as ENGLISH } from '../en/audit.ts';

export const AUDIT_WORDS: typeof ENGLISH = {
  statuses: {
    current: '최신',
    outdated: '이전 버전',
    edited: '수정됨',
    deprecated: '사용 중단 권고',
    recalled: '회수됨',
    unknown: '알 수 없음',
  },
  causes: {
    withdrawn: '철회된 스킬입니다. 사용하지 마세요.',
    blocked: '마켓이 차단한 스킬입니다. 사용하지 마세요.',
    erased: '마켓이 삭제한 스킬입니다. 사용하지 마세요.',
    yanked: '게시가 취소된 버전입니다. 사용하지 마세요.',
    recalled: '회수된 버전입니다. 사용하지 마세요.',
    unlisted: '마켓이 보증하지 않는 버전입니다. 사용하기 전에 출처를 확인하세요.',
    noHashes:
      '최신 버전으로 표시되어 있고 회수되지 않았습니다. 마켓에 해시가 없어 수정 여부는 알 수 없습니다.',
    unread: '마켓을 읽지 못해 회수 여부를 알 수 없습니다. 오류를 확인하세요.',
  },
  reason: (text) => `사유: “${text}”`,
  deprecated: '계속 쓸 수 있지만 더는 권장하지 않습니다.',
  edited: '파일이 마켓에서 승인한 것과 다릅니다.',
  update: (version, command) => `버전 ${version} 받기: ${command}`,
  restore: (version, command) => `수정한 내용을 버리고 버전 ${version} 받기: ${command}`,
  notOffered: (version) => `더 새로운 버전(${version})이 있지만 설치용으로 제공되지 않습니다.`,
  successorShown: (id, command) => `후속 스킬은 ${id}입니다. 자세히 보기: ${command}`,
  successorAt: (id, url) => `후속 스킬은 ${id}입니다. 자세히 보기: ${url}`,
  removal: {
    possible: '지우려면 이 폴더에 `skill-market audit`을 --remove와 함께 실행하세요.',
    done: '지웠습니다.',
    edited: '수정된 스킬이라 --remove로 지우지 않습니다. 필요한 내용을 보관한 뒤 직접 지우세요.',
    unproven: '수정되었을 수 있어 --remove로 지우지 않습니다. 살펴본 뒤 직접 지우세요.',
    linked: '스킬 폴더 밖으로 나가는 링크 너머에 있어 --remove로 지우지 않습니다. 직접 지우세요.',
  },
  plugin: '플러그인이나 확장으로 설치되었습니다. 다시 생기지 않도록 그것도 업데이트하거나 제거하세요.',
  nothing: '이 폴더들에는 마켓에서 설치한 스킬이 없습니다.',
  count: (count, status) => `${status} ${count}개`,
  total: (count, counts) => `마켓 스킬 ${count}개: ${counts}.`,
};
