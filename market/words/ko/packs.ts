import type * as en from '../en/packs.ts';

export const PACK_MESSAGES: typeof en.PACK_MESSAGES = {
  invalid: (name, codes) => `Pack ${name}에 오류가 있습니다(${codes}). 고쳐서 다시 올리거나 지워 주세요.`,
  unavailable: (name) =>
    `GitHub에서 첨부 파일을 받을 수 없습니다(${name}). Pack 내용을 댓글에 붙여 넣어 주세요.`,
  unclearEnd:
    '이 줄이 Pack의 일부인지 글의 일부인지 알 수 없습니다. Pack 앞뒤에 백틱 네 개로 된 줄을 넣거나 파일로 첨부해 주세요.',
  tooMany: (limit) => `한 토론에는 Pack을 ${limit}개까지 올릴 수 있습니다. 나머지는 지워 주세요.`,
  brokenSkill: {
    dropped: (skill, caller) =>
      `승인된 스킬 ${skill}의 호출자(${caller})가 이 카탈로그에 없습니다. id를 남겨 두거나 스킬을 먼저 개정해 주세요.`,
    excluded: (skill, caller) =>
      `승인된 스킬 ${skill}의 호출자(${caller})가 "callers"에서 빠졌습니다. id를 허용하거나 스킬을 먼저 개정해 주세요.`,
  },
  nothingToJudge: {
    result: '이 초안에는 결과를 판정할 올바른 v2 Pack이 없습니다. 해당 Pack이 있는 토론에 올려 주세요.',
    report: '이 초안에는 보고서의 대상이 될 올바른 v1 Pack이 없습니다. 해당 Pack이 있는 토론에 올려 주세요.',
  },
};
