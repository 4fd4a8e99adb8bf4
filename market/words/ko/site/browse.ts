import type * as en from '../../en/site/browse.ts';

export const BROWSE_WORDS: typeof en.BROWSE_WORDS = {
  search: '스킬 검색',
  placeholder: '에이전트에게 맡길 일을 검색하세요',
  filters: '필터',
  facets: { tier: '등급', tag: '태그', caller: '호출자', contributor: '기여자' },
  allTiers: '전체',
  any: '전체',
  sort: '정렬',
  sorts: { best: '추천순', updated: '최근 활동순', newest: '최신 등록순', title: '제목순' },
  results: '스킬 목록',
  status: {
    one: '스킬 1개',
    many: '스킬 {count}개',
    partial: '모든 단어가 들어간 스킬은 없습니다. 일부만 일치하는 스킬 {count}개',
    corrected: '입력한 검색어 대신 ‘{query}’ 검색 결과를 보여 드립니다.',
    failed: '검색을 불러오지 못했습니다. 연결을 확인하거나 페이지를 새로 고쳐 주세요.',
  },
  showMore: '더 보기',
  nothing: '조건에 맞는 스킬이 없습니다',
  nothingHint: '검색어나 필터를 줄여 보세요. 아직 없는 스킬이라면 직접 제안하실 수 있습니다.',
  clear: '검색어와 필터 지우기',
  noScript: '검색과 필터에는 JavaScript가 필요합니다. 목록의 페이지를 넘기면 모든 스킬을 볼 수 있습니다.',
  invite: '찾는 스킬이 없나요?',
  inviteText: '한 문장이면 시작할 수 있습니다. 나머지는 Forge가 물어봅니다.',
  empty: {
    title: '아직 스킬이 없습니다. 첫 스킬을 제안해 보세요.',
    lead: '에이전트에게 맡기고 싶은 일을 적어 주세요. 프로그래밍을 몰라도 괜찮습니다.',
  },
};
