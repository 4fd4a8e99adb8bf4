// Words that order steps and run callers.
import { type Cues, cue, type Grammar } from '../grammar.ts';

export const steps: Pick<Grammar<Cues>, 'first' | 'next' | 'sequence' | 'calls'> = {
  first: {
    // Example: 먼저 주문을 모읍니다. 그다음 순위를 매깁니다.
    first: cue`(?:^|(?<=[, ]))(?:먼저|우선|일단|처음에는?|첫째로?|첫 번째로|맨 먼저|가장 먼저),?(?= )`,
  },
  next: {
    // Example: 먼저 주문을 모으고 그다음 순위를 매깁니다.
    thenOrFinally: cue`(?:^|,? )(?:그리고 )?(?:그 ?(?:다음|담)(?:에는?|으로|엔)?|다음으로|이어서|그 ?(?:뒤|후)(?:에는?|엔|로)?|그러고 나서|그런 (?:다음|뒤)에?|마지막(?:으로|에는?|엔)|끝으로|최종적으로|둘째로?|셋째로?),?(?= )`,
    // Example: 먼저 주문을 정리한 뒤 순위를 매깁니다.
    afterDoing: cue`(?<=[한된은린본온든낸운른] (?:뒤|후|다음)에?|고 나서),? (?!마지막|끝으로|그 ?다음|이어서)`,
  },
  sequence: {
    // Example: shop.orders로 주문을 모으고, shop.rank로 순위를 매깁니다.
    andNextStep: cue`(?<=[가-힣](?:고|며|서)), |(?<={linked}|[가-힣]고) (?=\S*[A-Za-z]{2}\.[A-Za-z])|(?<=받아서?|받으면|넣으면|주면|입력하면) `,
  },
  calls: {
    // Example: shop.orders를 호출합니다.
    runsCaller: cue`^(?!.*(?:봤|예전|상관|아니|비슷|달리|않|말고)).*§ ?(?:으?로|에서|[을를] (?:호출|부르|불러|쓰|써|씁|사용|이용|돌[려리립]|실행|거[쳐치]))`,
  },
};
