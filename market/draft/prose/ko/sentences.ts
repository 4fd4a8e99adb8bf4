// What kind of sentence this is, and where it turns.
import { type Cues, cue, type Grammar } from '../grammar.ts';

export const sentences: Pick<Grammar<Cues>, 'narration' | 'complaint' | 'wish' | 'turn'> = {
  narration: {
    // Example: 기존 도구는 엑셀 내보내기 불가
    existingToolFails: cue`^(?:지금|현재|기존) \S+[은는] {gap}(?:불가|안 됨)`,
    // Example: 지금은 스크립트가 긴 목록을 출력합니다.
    timeOfTelling: cue`^(?:지금은|현재는|지금까지|그동안|예전에|지난번|어제)`,
    // Example: 스크립트로 긴 목록을 출력했습니다.
    pastTense: cue`(?:[했었았봤였]|더)(?:습니다|어요|는데요|네요|군요|라고요|거든요)[.!]?$(?<!(?:좋겠|으면 했)[가-힣]*[.!]?)`,
    // Example: 로그를 읽고 옮기는 일이 번거롭습니다.
    toil: cue`(?:번거[롭로]|힘[들듭드]|귀찮|지칩|궁금|고생|모르겠|헷갈)[가-힣]*[.!]?$`,
  },
  complaint: {
    // Example: 릴리스 노트는 정말 골치입니다.
    annoyance: cue`지겨|지겹|짜증|답답|귀찮|번거|힘[들듭드]|노가다|하기 싫|매번|맨날|골치|불편|[ㅠㅜ]|;;`,
    // Example: 백로그가 끝이 없네요.
    grumblingEnding: cue`(?:[했었았봤였렸됐왔갔][가-힣]{1,3}|당함|다 감|안 됨|[네고]요)[.!]?$`,
  },
  wish: {
    // Example: 릴리스 노트는 정말 골치입니다. 초안 쓰는 스킬을 제안합니다.
    wish: cue`스킬|좋겠|싶[습어은다]|[으하]면 [합해]|제안합|주세요|요망|있을까요`,
  },
  turn: {
    // Example: 담당자 목록을 출력합니다; 원본 수정은 금지입니다.
    semicolon: cue`;\s`,
    // Example: 담당자 목록을 보여주되 절대 원본을 고치지 마세요.
    butNever: cue`(?<=[가-힣](?:되|지만|고|며)),? (?=(?:절대|다만|단,|대신) )`,
    // Example: 데이터는 주문 내역을 쓰고, 30일 넘으면 경고합니다.
    andThreshold: cue`(?<=(?:되|같|쓰)고), (?=[^,]*\d[^,]*면 )`,
    // Example: 30일 넘으면 지연으로 보고, 원본은 고치지 마세요.
    andCondition: cue`(?<=(?:보|하|두|주|치|삼|매기)(?:고|되|며)), (?=[^,]*(?:지 (?:않|말|마)|안 (?:됩|돼|된)|면 ))`,
  },
};
