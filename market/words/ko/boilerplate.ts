import type * as en from '../en/boilerplate.ts';
import { words } from '../vocabulary.ts';

export const BOILERPLATE: typeof en.BOILERPLATE = {
  words: words`
    스킬.*, 에이전트.*, 있으면, 있었으면, 좋겠.*, 좋을.*, 필요[합해하].*, 원[합해].*, 싶.*, 주세요, 주는, 주면, 줘, 해, 부탁.*
    감사합니다, 안녕하세요, 우리.?, 저희.?, 정말, 하나, 것, 같아요, 같습니다, 수, 있는, 합니다, 제목.?, 참고, 없음, 없습니다`,
  pledges: words`했습니다, 읽었습니다, 동의`,
};
