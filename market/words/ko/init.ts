import type * as en from '../en/init.ts';

export const INIT_MESSAGES: typeof en.INIT_MESSAGES = {
  form: {
    welcome:
      'AI 에이전트가 해 주었으면 하는 일을 적어 주세요. 첫 칸만 채우셔도 됩니다. Forge가 초안을 만들어 답하고, 빠진 내용을 여쭙겠습니다. 비밀번호, 키, 개인정보는 적지 마세요.',
    finishedSkill:
      '**이미 만들어 둔 스킬이 있다면 그대로 올려 주세요.** 하는 일을 한 문장으로 적고 "스킬 파일"에 넣은 뒤, 나머지 칸은 비워 두시면 됩니다.',
    skillFiles:
      '완성된 스킬이 있다면 SKILL.md나 폴더를 압축한 zip을 끌어다 놓거나, 내용을 붙여 넣거나, GitHub 폴더 주소를 적어 주세요.',
    instructions: {
      description:
        '스킬 파일이 없다면 에이전트가 따를 단계나 규칙을 적어 주세요. 코드, 표, 경고문도 적은 그대로 설치됩니다.',
      placeholder:
        '1. 상품별 재고를 센다\n2. 하루 평균 주문량으로 나눈다\n3. 14일분보다 적은 상품을 나열한다',
    },
    license: (license) =>
      `글을 올리시면 그 내용이 작성자 표시와 함께 **${license}** 라이선스로 이 마켓에 공개되는 데 동의하신 것으로 봅니다. 라이선스를 직접 밝힌 스킬은 그 라이선스를 따릅니다.`,
    question: {
      description: '스킬이 답해야 할 질문이나 해야 할 일을 적어 주세요. 한 문장이면 충분합니다.',
      placeholder: '앞으로 2주 안에 재고가 떨어질 상품은 무엇인가요?',
    },
    placeholders: {
      inputs: '- 창고 이름\n- 내다볼 일수',
      dataSources: '- 일별 재고 수량\n- 최근 90일 주문 내역',
      outputSchema: '- 상품명: 문자\n- 남은 일수: 숫자',
      criteria: '- 남은 재고가 14일분보다 적으면 목록에 넣는다',
      forbidden: '- 없는 수량을 추측하지 않는다',
      exampleInput: '북부 창고, 14일',
      exampleOutput: '파란 머그잔, 6일 남음',
    },
    exampleInput: '실제로 넣을 값 하나를 적어 주세요.',
    exampleOutput: '그 값을 넣으면 어떤 결과가 나와야 하나요?',
    planIsOptional: '잘 모르시면 비워 두세요.',
    plan: (caller) => `1. \`${caller}\`: 필요한 수치를 가져온다\n2. 판단 기준과 비교한다`,
    attachments: {
      label: '첨부 파일',
      description: 'Pack(`.pack.md`)이나 견본 파일이 있으면 여기에 끌어다 놓으세요.',
    },
  },
  config: {
    about: 'Skill Market Forge 설정입니다. 모든 키는 생략할 수 있고, `skill-market check`로 검사합니다.',
    category: '마켓으로 쓸 Discussions 카테고리입니다.',
    fallback: '다른 카테고리에서 제목이 이 접두어로 시작하는 글도 함께 읽습니다.',
    language: 'Forge 댓글의 언어입니다. en, ko, 또는 글의 언어를 따르는 auto.',
    catalog: '실행 계획이 호출할 수 있는 목록입니다. JSON 파일이나 Markdown 파일 폴더를 적습니다.',
    curators: '쓰기 권한이 없어도 메인테이너로 인정할 사람입니다.',
    assurance: 'light, standard(검토 필요), strict(검증까지 필요) 중 하나입니다.',
    requires: '초안이 완성되는 조건입니다. document(설명과 지침) 또는 contract(카탈로그가 있을 때의 기본값).',
    license: '승인된 스킬의 라이선스입니다. 제안 양식에도 적혀 있으니 함께 고쳐 주세요.',
    withdrawn: '스킬을 내릴 토론의 번호입니다. 토론이 삭제되었어도 적용됩니다.',
    erased:
      '스킬을 내리고 그 내용까지 영구히 지웁니다. 브랜치 이력은 그 뒤에 `skill-market purge`로 지웁니다.',
    site: '마켓의 주소입니다. 별도 도메인을 쓰신다면 고쳐 주세요.',
  },
  outcomes: {
    created: '새 파일',
    replaced: '바꿈',
    unchanged: '이미 최신',
    kept: '내용이 달라 그대로 둠, 바꾸려면 --force',
    own: '기존 설정을 그대로 둠',
  },
  dryRun: '--dry-run이므로 아무 파일도 쓰지 않았습니다.',
  stepsHeading: '남은 일 (설정 변경에는 관리자 권한이 필요합니다):',
  steps: {
    action: (placeholder) =>
      `Action의 위치를 알려 주세요. 워크플로에 적힌 ${placeholder} 주소로는 실행되지 않습니다. Skill Market Forge를 GitHub 저장소에 올린 뒤, --action OWNER/REPO@REF 옵션으로 init을 다시 실행하세요.`,
    actionMayLag: (action) =>
      `새 워크플로에는 지금 버전의 Forge가 필요합니다. ${action} 주소에 그 버전이 없다면 --action OWNER/REPO@REF 옵션으로 init을 다시 실행하세요.`,
    pin: (action) =>
      `Action을 커밋으로 고정하세요. ${action} 주소는 가리키는 곳이 바뀔 수 있고, 조직에서 커밋 고정을 요구하기도 합니다. --action OWNER/REPO@COMMIT 옵션으로 init을 다시 실행하세요.`,
    stale: (path) =>
      `${path} 파일은 직접 고친 내용이 있어 그대로 두었으므로 예전 방식으로 동작할 수 있습니다. 파일을 커밋하고 --force 옵션으로 init을 다시 실행한 뒤, git diff를 보고 고친 내용을 되살리세요.`,
    unneeded: (path) => `${path} 파일을 지우세요. 이제 앱이 그 일을 합니다.`,
    siteUrl: (path, url) => `${path} 파일의 site.url을 다음 주소로 바꾸세요: ${url}`,
    discussions: 'Features에서 Discussions를 켜세요.',
    category: (name) => `"${name}" 카테고리를 Open-ended discussion 형식으로 만드세요.`,
    pages: 'Pages의 Source를 "GitHub Actions"로 바꾸세요.',
    pagesUnlessPrivate:
      'Pages의 Source를 "GitHub Actions"로 바꾸세요. 비공개 저장소라면 건너뛰세요. --publish-private 옵션을 주지 않는 한 마켓은 워크플로 아티팩트로만 남습니다.',
    app: '운영 중인 Skill Market Forge 앱(`skill-market serve`)을 이 저장소에 설치하세요.',
    push: (branch) => `이 파일들을 커밋해 ${branch} 브랜치에 푸시하세요.`,
    firstRun: '첫 실행을 확인하세요. "Run workflow"로 직접 시작할 수도 있습니다.',
    protect:
      '마켓의 유일한 기록이 담긴 skill-market 브랜치와 에이전트가 스킬을 설치해 가는 skill-market-skills 브랜치를 보호하세요. "Restrict deletions"와 "Block force pushes"만 켠 브랜치 ruleset을 Active로 추가하고, 업데이트를 제한하거나 풀 리퀘스트, 검사, 서명을 요구하는 ruleset에서는 두 브랜치를 제외하세요. "Block force pushes"는 `skill-market purge`를 실행하는 동안에만 해제하세요.',
    embedTrigger: (workflow) =>
      `첫 동기화가 끝나면 ${workflow ?? '사이트를 빌드하는 워크플로'}의 "on:" 아래에 다음을 넣으세요.`,
    embedStep:
      '같은 워크플로에서 사이트를 빌드하는 작업의 업로드 단계를 다음 단계들로 바꾸세요. _site는 실제 출력 폴더로 바꾸세요.',
    embedOutputs: '그 작업에 다음 출력을 넣으세요.',
    embedDeploy:
      'actions/deploy-pages는 예전 사이트를 그대로 두고도 성공했다고 알릴 수 있으니, 대신 다음 작업으로 배포하세요. 빌드 작업의 이름이 build가 아니라면 그 이름으로 바꾸세요.',
    embedConcurrency:
      '그 워크플로에 concurrency 그룹이 아직 없다면, 예전 사이트가 새 사이트를 덮어쓰지 않도록 최상위에 다음을 넣으세요.',
    propose: '첫 스킬을 제안해 보세요.',
    visit: '마켓을 열어 보세요.',
    doctor:
      'GITHUB_TOKEN을 설정하고 `skill-market doctor`를 실행하세요. 위 단계를 확인해 남은 일을 알려 줍니다.',
  },
};
