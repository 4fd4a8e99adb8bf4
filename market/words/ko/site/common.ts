import type * as en from '../../en/site/common.ts';
import { tierNames } from '../tiers.ts';
import { formatNumber } from './numbers.ts';

export const COMMON_WORDS: typeof en.COMMON_WORDS = {
  dateStyle: 'long',
  skip: '본문으로 건너뛰기',
  menu: '사이트',
  more: '더 보기',
  proposeSkill: '스킬 제안하기',
  pages: {
    browse: '둘러보기',
    graph: '그래프',
    contributors: '기여자',
    guide: '이용 안내',
    propose: '제안하기',
    pack: 'Pack 검사',
    queue: '메인테이너 대기열',
    feed: 'Atom 피드',
  },
  tagline: '커뮤니티가 제안하고 메인테이너가 버전마다 확인해 승인하는 AI 에이전트 스킬입니다.',
  feed: {
    skill: (number) => `토론 ${number}의 스킬`,
    deprecated: '지원 중단',
    withdrawn: '철회됨: 설치한 사본을 삭제하세요',
    blocked: '차단됨: 설치한 사본을 삭제하세요',
    erased: '영구 삭제됨: 설치한 사본을 삭제하세요',
    yanked: (version) => `버전 ${version} 공개 중단: 설치한 사본을 업데이트하세요`,
  },
  tiers: tierNames,
  blockedUse: '내용을 공개하지 않으며, 에이전트에게도 제공하지 않습니다.',
  roles: {
    originator: '제안자',
    coAuthor: '공동 작성자',
    reviewer: '검토자',
    curator: '큐레이터',
    implementer: '구현자',
  },
  skills: (count) => `스킬 ${formatNumber(count)}개`,
  untitled: (discussion) => `토론 #${discussion}`,
  version: (version) => `버전 ${version}`,
  copy: '복사',
  copied: '복사됨',
  paging: { label: '페이지', previous: '이전', next: '다음', page: (n) => `${n}페이지` },
  notFound: {
    title: '페이지를 찾을 수 없습니다',
    lead: '주소가 잘못되었거나, 스킬이 철회되었거나 내려갔을 수 있습니다. 설치해 둔 스킬이 목록에서 사라졌다면 사용을 멈춰 주세요.',
  },
};
