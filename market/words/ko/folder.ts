import type * as en from '../en/folder.ts';

export const FOLDER_WORDS: typeof en.FOLDER_WORDS = {
  amendment: (number) => `보완 ${number}: 위의 내용과 다르면 나중에 쓴 이 내용이 우선합니다`,
  notice: {
    tier: (tier, version, use) =>
      `커뮤니티 스킬입니다. 버전 ${version}, 등급 \`${tier}\`, 사용 범위 \`${use}\`.`,
    status: (url) =>
      `현재 상태는 <${url}> 에서 확인하세요. 스킬이 철회, 차단, 삭제되었거나(withdrawn, blocked, erased) 이 버전이 회수되었다면(yanked, recalled) 사용하지 마세요.`,
  },
  footer: {
    source: (url, revision) => `출처: <${url}>, 리비전 ${revision}`,
    credits: (people) => `기여자: ${people}`,
    license: (license) => `라이선스: ${license}`,
    licenseAbove: '머리말의 license 항목을 따릅니다',
    packs: (paths) => `도구를 설명하는 Pack입니다. 만들기 전에 사용자에게 동의를 받으세요: ${paths}`,
  },
};
