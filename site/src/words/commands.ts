import type { CommandName, CommandRow } from '../../../contract/terms.ts';
import { inLanguage } from './language.ts';

export const commandWords = inLanguage(
  {
    who: {
      maintainer: 'Maintainer',
      owner: 'Maintainer, originator',
      anyone: 'Anyone',
      opener: 'Its opener, maintainer',
      independent: 'Anyone but its authors',
    } satisfies Record<CommandRow['who'], string>,
    effects: {
      runnable: 'Accepts a complete revision as runnable.',
      curated: 'Accepts it as curated.',
      'builtin-candidate': 'Accepts it as a builtin candidate.',
      blocked: 'Blocks the skill and unpublishes its text.',
      withdraw: 'Turns it back into a draft. Only a maintainer can withdraw a blocked skill.',
      adopt: 'Takes suggestion N into the draft.',
      drop: 'Takes suggestion N out again.',
      allow: 'Clears the screening flags on that revision.',
      credit: 'Gives someone a credit.',
      uncredit: 'Removes a credit.',
      defect: 'Opens a numbered finding about a fault.',
      question: 'Opens a numbered finding that asks something.',
      resolve: 'Closes finding N.',
      reviewed: 'Records an independent review.',
    } satisfies Record<CommandName, string>,
  },
  {
    who: {
      maintainer: '메인테이너',
      owner: '메인테이너, 제안자',
      anyone: '누구나',
      opener: '지적한 사람, 메인테이너',
      independent: '작성자가 아닌 사람',
    } satisfies Record<CommandRow['who'], string>,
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
    } satisfies Record<CommandName, string>,
  },
);
