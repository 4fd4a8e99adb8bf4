// Words that announce inputs, sources, outputs and fields.
import { type Cues, cue, type Grammar } from '../grammar.ts';

export const things: Pick<Grammar<Cues>, 'thingCues'> = {
  thingCues: [
    {
      field: 'outputSchema',
      things: 'after',
      pattern: {
        // Example: 필드는 이름, 담당자, 기한입니다.
        fieldsAre: cue`(?:(?:응답|출력|결과|반환|JSON|표)의? ?)?(?:필드|컬럼|칼럼|(?<![가-힣])[열키])(?:[은는]|로는|으로는)(?= )|(?:응답|출력|결과) 항목은`,
      },
    },
    {
      field: 'outputSchema',
      things: 'before',
      pattern: {
        // Example: 이름, 담당자, 기한 컬럼을 가진 표입니다.
        withFields: cue`\s(?:[두세네] (?:개의? |가지 )?)?(?:필드|컬럼|칼럼|열|키)(?:[을를] (?:가진|갖|담|포함)|로 |[가이] (?:있|들어)){rest}`,
      },
    },
    {
      field: 'inputs',
      things: 'after',
      pattern: {
        // Example: 입력은 저장소 이름입니다.
        inputIs: cue`(?:입력값?|인풋|파라미터|인자|매개변수|준비물)(?:[은는]|으로는?|로는?)(?= )(?! 받)|(?:필요한|넣는|넣을|받는) (?:건|것은|값은|정보는)`,
      },
    },
    {
      field: 'inputs',
      things: 'before',
      pattern: {
        // Example: 조회 기간을 지정하면 시작합니다.
        ifIEnter: cue`{object}{how} (?:넣|입력|지정|선택|업로드|첨부|전달|붙여 ?넣|적|건네|던[져지]|올[려리]|고르|골라|정해|알려|말해)(?:[어아해하]? ?주|하|으)?(?:기만 하)?면(?! (?:좋|합|해|됩|돼))`,
        // Example: 저장소 이름을 받습니다.
        itReceives: cue`{object} (?:주면|주시면|받으면|받아서?|받고|받습니다|받는다|입력받{rest}|입력으로 {rest}|입력[합해하한]{rest}|넣습니다|넣고|넣어요|넣는다|넣으면)(?![가-힣])`,
        // Example: 저장소 이름 넣으면 시작합니다.
        enterWithoutParticle: cue`\s(?:넣으면|입력하면|던지면|던져 ?주면|넣어 ?주면)`,
        // Example: 저장소 이름만 있으면 시작합니다.
        onlyNeeds: cue`만 (?:있으면|치면|쳐 ?주면|찍으면|대면)`,
        // Example: 저장소 이름 입력 시 시작합니다.
        onEntry: cue`\s(?:입력|선택|지정|업로드) ?(?:시|하면|받아서?|받으면)(?![가-힣])`,
        // Example: 주문 번호 받아서 shop.orders로 조회합니다.
        receivesThenCalls: cue`(?<![을를]|에서)\s받아서$`,
        // Example: 영수증 사진 올리면 시작합니다.
        giveWithoutParticle: cue`(?<=[가-힣A-Za-z](?<![을를로게서만께히좀안잘]|한테))\s(?:주면|올리면|붙여 ?넣으면|첨부하면|고르면|알려 ?주면)(?= )(?! (?:좋|합|해|됩|돼|감사|고맙))`,
      },
    },
    {
      field: 'dataSources',
      things: 'after',
      pattern: {
        // Example: 데이터는 주문 내역입니다.
        dataIs: cue`(?:^|(?<=, |고 |며 ))(?:(?:필요한|참고할|쓸|사용할|원본|근거|기초) )?(?:데이터|자료|출처|소스|데이터 ?(?:소스|출처))(?:[은는]|로는)(?= )`,
      },
    },
    {
      field: 'dataSources',
      things: 'before',
      pattern: {
        // Example: 결제 DB에서 가져옵니다.
        fetchedFrom: cue`에서 (?:(?:\S+ ){0,3}\S+[을를] )?(?:가져[오와옵온]|읽[어고으습는]|불러[오와옵]|받아 ?[오와옵]|조회|끌어|긁어){rest}`,
        // Example: 사내 위키를 참고합니다.
        consults: cue`[을를] (?:참고|참조|조회|활용|바탕으로|근거로|토대로|기반으로|읽[어고으습는]|뒤져|훑어){rest}`,
        // Example: 사내 위키를 보면 됩니다.
        canJustUse: cue`[을를] (?:보|쓰|사용하|이용하)면 (?:될|됩|돼|되){rest}`,
        // Example: 사내 위키에 다 있습니다.
        allThereIn: cue`에 (?:다 |모두 |이미 )(?:있|들어 ?있|쌓여|나와){rest}`,
        // Example: 주문 내역 기반으로 예측합니다.
        basedOn: cue`\s기반(?:이면|으로){rest}`,
        // Example: 사내 위키 활용.
        usesWithoutParticle: cue`(?<![을를은는])\s(?:활용함?(?=[.,]|$)|(?:활용|참조|참고)(?:해서|하여)(?= ))`,
        // Example: 주문 내역 보고 예측합니다.
        readsRecordsWithoutParticle: cue`(?<=데이터|자료|기록|로그|내역|이력|시트|대장|장부|명부)\s(?:보고|읽고|읽어서|가지고)(?= )`,
        // Example: 사내 위키를 가져다 씁니다.
        takesAndUses: cue`[을를] 가져다 {rest}`,
        // Example: 사내 위키에서 찾으면 됩니다.
        canBeFoundIn: cue`에서 (?:뽑|찾|꺼내|확인하|구하|보)(?:으면|면) (?:되|될|됩|돼){rest}`,
        // Example: 주문 내역을 기준으로 예측합니다.
        goingByRecords: cue`(?<=데이터|자료|기록|로그|내역|이력|초록|공시|보고서)[을를]? 기준으로{rest}`,
        // Example: 주문 내역을 사용합니다.
        usesRecords: cue`(?<=데이터|자료|기록|로그|내역|이력|DB)[을를] (?:쓰|씁|써|사용|이용|보고|봅){rest}`,
      },
    },
    {
      field: 'outputs',
      things: 'after',
      pattern: {
        // Example: 결과는 담당자 목록입니다.
        resultIs: cue`(?:^|(?<=, |고 |며 |면 ))(?:최종 )?(?:결과물?|출력|산출물|아웃풋)(?:[은는]|으로는?|로는?)(?= )|(?:받고 싶은|보고 싶은|원하는|나오는) (?:건|것은|결과는)`,
      },
    },
    {
      field: 'outputs',
      things: 'before',
      pattern: {
        // Example: 담당자 목록을 알려줍니다.
        showsMe: cue`{object}{how} (?:알려|보여|돌려|뽑아|만들어|정리해|찾아|그려|계산해|출력해|반환해|작성해|생성해|추천해|요약해|제안해|골라|추려|내|써|짜|보내|모아|표시해) ?(?:주|줘|줍|준|줬|줄|줌|드[리립]){rest}`,
        // Example: 담당자 목록을 출력합니다.
        itOutputs: cue`{object}{how} (?:출력|반환|리턴|생성)[합하해한했]{rest}`,
        // Example: 대체 상품을 추천받고 싶습니다.
        getRecommended: cue`{object}{how} (?:추천|제공|안내|보고)받{rest}`,
        // Example: 담당자 목록 출력.
        outputInNoteForm: cue`(?<![을를은는로])\s(?:(?:출력|반환|산출|생성)함?|(?:출력|제공|산출|생성) (?:요망|바람|희망))\.?$`,
        // Example: 어느 브랜치가 오래됐는지 알고 싶습니다.
        wantToKnow: cue`(?<=는지|은지|인지|한지|할지|될지){how} (?:알고|보고|확인하고) 싶{rest}`,
        // Example: 월별 매출 그래프가 필요합니다.
        needAChart: cue`(?<=그래프|차트|목록|리스트|명단|보고서|리포트|요약|[가-힣 ]표)(?:[이가] 필요[합해하]{rest}|\s(?:나오게|나왔으면|나오면 좋{rest}))`,
        // Example: 담당자 목록을 받고 싶습니다.
        wantToReceive: cue`{object}{how} (?:받고 싶|받아 ?보|받았으면|받을 수|보고 싶|볼 수 있|얻고 싶|얻을 수|돌려받|내놓|주면 좋|줬으면|주세요){rest}`,
        // Example: 담당자 목록 뽑아 주세요.
        showWithoutParticle: cue`(?<=[가-힣](?<![로게고서히도에좀은는])) (?:뽑아|그려|정리해|보여|만들어|요약해|계산해|찾아) ?(?:주|줘|줍|준|줬|줌){rest}`,
        // Example: 어느 브랜치가 오래됐는지 알려주세요.
        tellMeWhether: cue`(?<=는지|은지|인지|한지|할지|될지){how} (?:알려|보여|정리해|찾아) ?(?:주|줘|줍|준|줬){rest}`,
        // Example: 담당자 목록이 나옵니다.
        comesOut: cue`(?<![많같높깊없])[이가]{how} (?:나[오와왔옵온올]|(?:출력|정리|표시|생성)[되됩돼됐]|반환[되됩돼됐]|떴으면|뜨[면고게]){rest}`,
      },
    },
  ],
};
