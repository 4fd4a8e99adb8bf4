// Clauses that are an item of a field as they stand.
import { type Cues, cue, type Grammar } from '../grammar.ts';

export const clauses: Pick<Grammar<Cues>, 'clauses' | 'outcome'> = {
  clauses: [
    [
      'examples',
      {
        // Example: 예를 들어 빈 폴더라면 빈 보고서가 나옵니다.
        forExample: cue`^(?:예를 ?들[어면자]|예컨대|가령|이를테면|예시로|예시는|예로|일례로|예\))`,
      },
    ],
    [
      'examples',
      {
        // Example: 3과 4를 넣으면 7이 나와야 합니다.
        mustComeOut: cue`나와야|나오면 (?:됩|돼|맞)`,
      },
      {
        // Example: 10을 입력하면 20이 나오면 됩니다.
        numberInNumberOut: cue`\d\D{0,40}(?:넣으면|주면|입력하면) \D{0,40}\d`,
      },
    ],
    [
      'completionCriteria',
      {
        // Example: 모든 행에 담당자가 있으면 완료입니다.
        doneWhen: cue`{when}{gap}(?:완료|완성|성공|끝난 것|끝난 걸|끝입|끝이|다 된)`,
        // Example: 완료 기준은 합계 일치입니다.
        doneCriterionIs: cue`(?:완료|성공|완성|검수) ?(?:기준|조건)[은는]`,
      },
    ],
    [
      'forbidden',
      {
        // Example: 고객에게 메일을 보내면 안 됩니다.
        mustNot: cue`(?:면|서는|선) 안 ?(?:됩|돼|된|되|될)`,
        // Example: 고객에게 메일을 보내지 마세요.
        pleaseDoNot: cue`지(?:는|도)? ?(?:마세요|마십|말아|말 것|말고|말았|맙시|마라|말기|마(?![가-힣])|말자|말 ?것|않았으면|않아야|않도록|않게|않기로|않을 것)`,
        // Example: 함부로 브랜치를 닫지 않아요.
        neverOnItsOwn: cue`(?:절대|임의로|함부로|마음대로|멋대로|직접|자동으로) {gap}(?:않|안 |없어야)`,
        // Example: 원인을 단정하지 않아요.
        doesNotJudge: cue`(?:단정|추측|추정|예측|권유|추천|판단|삭제|수정|변경|실행|발송|전송|노출|공개|저장|포함|적용|사용|진단|조언)(?:[은는도을를] )?하지(?:는)? 않(?:습니다|는다|아요|음)`,
        // Example: 원본은 건드리지 않습니다.
        doesNotTouch: cue`(?:다루|쓰|넣|보내|지우|바꾸|고치|건드리|내리)지(?:는)? 않(?:습니다|는다|아요|음)`,
        // Example: 브랜치를 병합하지 않습니다.
        doesNotDo: cue`(?<!정확|확실|충분|필요|익숙|중요|명확|일치|동작|작동|가능|편리|만만|간단)하지[는도]? 않(?:습니다|는다|겠습니다)`,
        // Example: 테스트 수정은 이 스킬의 역할이 아닙니다.
        notItsJob: cue`(?:할 일|역할|몫|목적|목표)[이가] 아[니닙]|사람이 (?:직접 )?(?:합니다|해야|하겠|할 겁)|필요 ?없[습어고]|곤란`,
        // Example: 자동 병합은 원하지 않아요.
        notWanted: cue`(?:바라|원하|원치)지?는? 않|절대 {gap}(?: X|ㄴㄴ)$`,
        // Example: 원본 수정 금지.
        prohibited: cue`금지|금물|엄금|(?:불가|사절|지양|자제)(?:함|요망| ?바람)?[.!]?$|삼가|범위 밖|범위가 아[니닙]|대상이 아[니닙]|안 했으면|없어야`,
        // Example: 보관된 저장소는 제외합니다.
        leaveOut: cue`[은는] (?:[가-힣]+에서 )?(?:제외|빼 ?주|빼야|빼고|뺍니다)`,
        // Example: 파일이 비어 있으면 중단합니다.
        ifThenStop: cue`{when}{gap}(?:중단|멈[춰추춥])`,
      },
    ],
    [
      'criteria',
      {
        // Example: 주소가 없으면 오류로 봅니다.
        ifThenRegardAs: cue`(?:{when}|(?:{compare})[가-힣]{0,3} ){gap}{notion} ?(?:보[고면는아며기]|봅|본다|봐|판[단정]|간주|분류|표시|칩|치[고면]|쳐|취급|잡|여[기깁겨]|처리|평가|매[기깁겨]|삼|합니|하[고면])`,
        // Example: 재고가 10개도 안 남으면 발주 대상입니다.
        fallsShort: cue`\d.{0,20}(?:안 (?:남|되|차|나오)|못 미치|밖에)[가-힣]{0,3}{when}`,
        // Example: 기준은 30일입니다.
        thresholdIs: cue`(?:기준|임계값|임계치|커트라인)[은는] {gap}(?:\d|{compare})`,
        // Example: 30일을 넘으면 지연입니다.
        comparisonThen: cue`(?:{compare})[가-힣 ]{0,12}{when}(?!좋겠)`,
        // Example: 매출이 10% 떨어지면 위험입니다.
        changeThenWarn: cue`\d{gap}(?:[어아]지|떨어지|오르|늘|줄|없으|지나|남으|되)면 {gap}(?:경고|위험|주의|알림|알려|표시|통과|합격|이상|긴급|의심)`,
        // Example: 80점 이상은 합격입니다.
        rangeIsVerdict: cue`(?:{compare})[가-힣]{0,2} ?[가-힣]{0,6}[은는만] {gap}(?:경고|위험|주의|정상|통과|합격|긴급|의심|표시)`,
        // Example: 주소가 없으면 경고합니다.
        ifThenWarn: cue`{when}{gap}(?:경고|경보|불합격|반려)(?:[를을] (?:띄|주|내|보내)|합|해|하|입)`,
      },
    ],
  ],
  outcome: {
    // Example: 빈 폴더일 때 빈 보고서를 반환
    conditionThenResult: cue`(?:면|때|경우|에는|에서는?|[은는]) {gap}(?:나[오와옵온올왔]|돌려|보여|알려|반환|출력|표시|떠야|뜹|뜬다|받[습는아]|[어아여]야 (?:합|해|한|함)|돼야|된다|됩니다|답[해합한]|판정|분류)`,
    // Example: 빈 폴더를 넣으면 빈 보고서
    ifIEnterThen: cue`(?:넣으면|주면|입력하면|물으면|물어보면|돌리면|실행하면|요청하면|올리면|하면) \S`,
    // Example: 빈 폴더, 기대 결과: 빈 보고서
    expectedResult: cue`(?:나와야|나옵니다|나온다|기대합니다|기대 ?(?:결과|출력|값)[은는:])`,
  },
};
