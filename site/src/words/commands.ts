import type { CommandName } from '../../../contract/terms.ts';
import { inLanguage } from './language.ts';

const who = inLanguage(
  {
    maintainer: 'Maintainer',
    owner: 'Maintainer, originator',
    anyone: 'Anyone',
    opener: 'Its opener, maintainer',
    independent: 'Anyone but its authors',
  },
  {
    maintainer: '메인테이너',
    owner: '메인테이너, 제안자',
    anyone: '누구나',
    opener: '지적한 사람, 메인테이너',
    independent: '작성자가 아닌 사람',
  },
);

const row = (
  takes: string,
  by: keyof typeof who,
  en: string,
  ko: string,
): Record<'takes' | 'who' | 'effect', string> => ({
  takes,
  who: who[by],
  effect: inLanguage(en, ko),
});

export const commandWords: Record<CommandName, ReturnType<typeof row>> = {
  runnable: row(
    '[rN]',
    'maintainer',
    'Accepts a complete revision as runnable.',
    '완성된 리비전을 실행 후보로 승인합니다.',
  ),
  curated: row('[rN]', 'maintainer', 'Accepts it as curated.', '검토 완료로 승인합니다.'),
  'builtin-candidate': row(
    '[rN]',
    'maintainer',
    'Accepts it as a builtin candidate.',
    '내장 후보로 승인합니다.',
  ),
  blocked: row(
    '[reason]',
    'maintainer',
    'Blocks the skill and unpublishes its text.',
    '스킬을 차단하고 내용을 내립니다.',
  ),
  withdraw: row(
    '[reason]',
    'owner',
    'Turns it back into a draft. Only a maintainer can withdraw a blocked skill.',
    '초안으로 되돌립니다. 차단된 스킬은 메인테이너만 철회할 수 있습니다.',
  ),
  adopt: row('[N]', 'owner', 'Takes suggestion N into the draft.', 'N번 수정 제안을 초안에 반영합니다.'),
  drop: row('N', 'owner', 'Takes suggestion N out again.', '반영했던 N번 수정 제안을 뺍니다.'),
  allow: row(
    'rN',
    'maintainer',
    'Clears the screening flags on that revision.',
    '그 리비전의 자동 검사 표시를 해제합니다.',
  ),
  credit: row('@login ROLE', 'maintainer', 'Gives someone a credit.', '기여를 추가합니다.'),
  uncredit: row('@login ROLE', 'maintainer', 'Removes a credit.', '기여를 삭제합니다.'),
  defect: row(
    'TEXT',
    'anyone',
    'Opens a numbered finding about a fault.',
    '결함을 지적합니다. 번호가 붙습니다.',
  ),
  question: row(
    'TEXT',
    'anyone',
    'Opens a numbered finding that asks something.',
    '질문을 남깁니다. 번호가 붙습니다.',
  ),
  resolve: row('N', 'opener', 'Closes finding N.', 'N번 지적을 해결된 것으로 닫습니다.'),
  reviewed: row('[rN]', 'independent', 'Records an independent review.', '독립적인 검토를 기록합니다.'),
};
