import type * as en from '../../en/site/community.ts';
import { formatNumber } from './numbers.ts';

export const CONTRIBUTOR_WORDS: typeof en.CONTRIBUTOR_WORDS = {
  lead: '기여는 실제로 한 일로 쌓이며, 항목마다 근거가 된 글로 이어집니다. 응원 댓글은 기여로 세지 않습니다.',
  nobody: '아직 기여자가 없습니다.',
  count: (count) => `기여 ${formatNumber(count)}건`,
  evidence: '근거',
  theirSkills: '참여한 스킬 둘러보기',
  earnedBy: {
    originator: '토론을 시작했습니다',
    coAuthor: '수정 제안이 채택되었습니다',
    reviewer: '지적, 검토, 검증 또는 재현 결과를 남겼습니다',
    curator: '검토 완료 또는 내장 후보로 승인했습니다',
    implementer: '구현했음을 메인테이너가 확인했습니다',
  },
};

export const GRAPH_WORDS: typeof en.GRAPH_WORDS = {
  lead: '스킬의 실행 계획은 호출자, 곧 이 프로젝트의 내장 스킬과 엔진으로 이루어집니다. 그 연결을 보여 줍니다.',
  leadWithoutCatalogue:
    '스킬의 실행 계획에는 호출자, 곧 스킬이 부르는 도구를 적을 수 있습니다. 이 마켓에는 카탈로그가 없어 그 이름을 확인하지 않습니다.',
  nothing: '알려진 호출자를 쓰는 실행 계획이 아직 없습니다.',
  skills: '마켓 스킬',
  callers: '호출자',
  whole: '선은 스킬과 그 실행 계획에 있는 호출자를 잇습니다.',
  busiest: '한 호출자에서 다음 호출자로 가장 자주 이어지는 순서입니다. 선이 굵을수록 많은 계획에 쓰입니다.',
  from: '먼저',
  to: '다음',
  all: '많이 쓰이는 호출자',
  usedBy: '이 호출자를 쓰는 스킬',
  unused: '아직 이 호출자를 쓰는 계획은 없습니다. 어떤 제안과 비슷해서 목록에 올랐습니다.',
  sample: (shown) => `아래 목록의 처음 ${shown}개 스킬과, 이들이 많이 쓰는 호출자입니다.`,
  search: '이 안에서 검색',
  when: '이럴 때 사용합니다',
};
