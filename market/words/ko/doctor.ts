import type * as en from '../en/doctor.ts';

const needs = (permission: string): string =>
  permission === 'Administration'
    ? '"Administration" 읽기 권한이 있는 관리자의 토큰'
    : `이 저장소의 "${permission}" 읽기 권한이 있는 토큰`;

export const DOCTOR_MESSAGES: typeof en.DOCTOR_MESSAGES = {
  heading: (repository) => `${repository}의 스킬 마켓`,
  statuses: { ok: '정상', fix: '수정 필요', note: '참고', unchecked: '확인 못 함' },
  summary: ({ ok, fix, note, unchecked }) =>
    `${fix > 0 ? `수정 필요: ${fix}.` : unchecked > 0 ? '확인한 범위에서는 고칠 것이 없습니다.' : '고칠 것이 없습니다.'} 정상: ${ok}. 참고: ${note}. 확인 못 함: ${unchecked}.`,
  nothingChecked: '아무것도 확인하지 못했습니다.',
  checks: {
    repository: '저장소',
    config: '설정',
    discussions: 'Discussions',
    category: '카테고리',
    form: '제안 양식',
    pages: 'Pages의 Source',
    workflows: '워크플로',
    outdated: '워크플로가 최신인지',
    branches: '마켓 브랜치에 적용되는 규칙',
    runs: '최근 실행',
    site: '사이트가 스토어보다 뒤처졌는지',
  },
  unseen: {
    noToken: (permission) =>
      `토큰이 없습니다. GITHUB_TOKEN에 ${needs(permission)}을 넣으세요. \`gh auth token\`으로 얻을 수 있습니다.`,
    badToken:
      '토큰이 틀렸거나 만료 또는 폐기되어 GitHub가 받지 않습니다. GITHUB_TOKEN에 유효한 토큰을 넣으세요.',
    refused: (permission) => `GitHub가 이 토큰을 거부했습니다. ${needs(permission)}이 필요합니다.`,
    notFound: (permission) =>
      `GitHub가 "없음"이라고 답했습니다. 권한이 없을 때도 같은 답이 옵니다. ${needs(permission)}이 필요합니다.`,
  },
  repository: {
    found: (name, isPrivate) => [`${name} 저장소는 ${isPrivate ? '비공개' : '공개'}입니다.`],
    archived: ['저장소가 보관 상태라 글을 쓰거나 푸시할 수 없습니다.', '보관을 해제하세요.'],
    renamed: (name) => [`저장소 이름이 바뀌었습니다: ${name}`, 'git 원격 주소와 설정의 site.url을 고치세요.'],
  },
  config: {
    loads: ['설정에 문제가 없습니다.'],
    broken: (path) => [
      `${path} 파일이 없거나 잘못되어 모든 실행이 실패합니다.`,
      '`skill-market check`가 찾은 문제를 고쳐 푸시하세요.',
    ],
    needed: '먼저 설정을 고치세요.',
  },
  discussions: {
    on: ['Discussions가 켜져 있습니다.'],
    off: ['Discussions가 꺼져 있습니다.', 'Features에서 켜세요.'],
  },
  category: {
    needsDiscussions: ['카테고리', '먼저 Discussions를 켜세요.'],
    found: (name) => [`"${name}" 카테고리가 있습니다.`],
    missing: (name) => [
      `"${name}" 카테고리가 없습니다.`,
      'Open-ended discussion 형식으로 만들거나 설정의 `category`를 고치세요.',
    ],
    kind: '카테고리 형식',
    open: ['누구나 제안할 수 있는 카테고리입니다. 쓰기 권한이 없는 사람의 제안이 있습니다.'],
    questions: [
      '질문과 답변용 카테고리입니다. 동작은 하지만 GitHub가 제안을 미답변으로 표시합니다.',
      '형식을 "Open-ended discussion"으로 바꾸세요.',
    ],
    polls: [
      '투표용 카테고리라 양식을 쓸 수 없습니다.',
      '대신 Open-ended discussion 형식의 카테고리를 만드세요.',
    ],
    kindUnknown: [
      '카테고리 형식',
      '"Announcement"나 "Poll"이 아닌 "Open-ended discussion"인지 확인하세요. API로는 쓰기 권한이 없는 사람의 제안이 있고 토큰에 쓰기 권한이 있을 때만 알 수 있습니다.',
    ],
  },
  form: {
    found: (path) => [`${path} 양식이 카테고리와 맞습니다.`],
    missing: (path) => [
      `기본 브랜치에 ${path} 양식이 없습니다.`,
      '`skill-market init`을 실행한 뒤 양식을 커밋해 푸시하세요.',
    ],
    misnamed: (path, wanted) => [
      `${path} 양식의 이름이 카테고리와 달라 GitHub가 보여 주지 않습니다.`,
      `이름을 다음과 같이 바꾸세요: ${wanted}`,
    ],
    broken: (path) => [
      `${path} 양식이 YAML이 아니거나 입력란이 없습니다.`,
      '고치거나, 지운 뒤 `skill-market init`을 실행하세요.',
    ],
    slugUnknown: (path) => [
      `${path} 양식이 카테고리와 맞는지`,
      '양식은 있지만 먼저 카테고리를 찾아야 합니다.',
    ],
    notAscii: (path) => [
      `GitHub가 ${path} 양식을 보여 주는지`,
      '양식은 있지만 이름이 ASCII가 아닌 카테고리에는 뜨지 않을 수 있습니다. 새 토론을 열어 확인하세요.',
    ],
  },
  pages: {
    fromActions: ['Pages의 Source가 "GitHub Actions"입니다.'],
    off: ['Pages가 꺼져 있습니다.', 'Source를 "GitHub Actions"로 바꾼 뒤 워크플로를 실행하세요.'],
    fromBranch: ['Pages의 Source가 브랜치입니다.', '"GitHub Actions"로 바꾼 뒤 워크플로를 실행하세요.'],
    embedded: ['마켓은 기존 사이트의 일부이므로 Pages에 직접 배포하지 않습니다.'],
    notNeeded: ['게시하지 않는 비공개 마켓이므로 Pages가 필요 없습니다.'],
    exposed: (site) => [
      `저장소는 비공개인데 마켓이 아직 공개되어 있습니다: ${site}`,
      '사이트 게시를 취소하세요.',
    ],
    exposedInSite: (site) => [
      `저장소는 비공개인데 마켓이 아직 공개되어 있습니다: ${site}`,
      '마켓을 빼고 사이트를 다시 빌드해 배포하거나 사이트를 내리세요.',
    ],
    whetherExposed: '비공개 저장소의 마켓이 아직 공개되어 있는지',
    onPurpose: [
      '저장소는 비공개지만 워크플로가 마켓을 게시합니다. 호스트가 접근을 제한하지 않으면 누구나 볼 수 있습니다.',
      '의도한 것이 아니라면 `skill-market init --no-publish-private`를 실행해 안내를 따른 뒤 푸시하세요.',
    ],
  },
  workflows: {
    none: ['기본 브랜치에 마켓 워크플로가 없습니다.', '`skill-market init`을 실행한 뒤 커밋해 푸시하세요.'],
    broken: (file) => [
      `${file} 파일이 YAML이 아니거나 작업이 없습니다.`,
      '고치거나 `skill-market init --force`로 바꾸세요.',
    ],
    whetherOn: '워크플로가 켜져 있는지',
    on: (files) => [`워크플로가 켜져 있습니다: ${files.join(', ')}`],
    unlisted: (file) => [
      `GitHub의 워크플로 목록에 ${file} 파일이 없습니다.`,
      '이 저장소에서 Actions를 허용하세요.',
    ],
    idle: (file) => [
      `60일 동안 활동이 없어 GitHub가 ${file} 워크플로의 모든 트리거를 껐습니다.`,
      '"Enable workflow"를 누르세요.',
    ],
    disabled: (file) => [`${file} 워크플로가 꺼져 있습니다.`, '"Enable workflow"를 누르세요.'],
    notEmbedded: [
      '마켓을 사이트에 넣어 빌드하는 워크플로가 없습니다.',
      '`skill-market init --dry-run`이 보여 주는 단계를 사이트 워크플로에 넣으세요.',
    ],
    idleMarket: [
      '마켓을 동기화하거나 빌드하는 워크플로가 없습니다.',
      '`skill-market init`을 실행해 만들어진 파일을 푸시하세요. 기존 사이트에 넣는 마켓이라면 출력된 단계를 사이트 워크플로에 넣으세요.',
    ],
    unverified: (file) => [
      `${file} 워크플로가 actions/deploy-pages로 배포합니다. 이 액션은 이전 사이트를 그대로 두고도 성공했다고 알릴 수 있습니다.`,
      '`skill-market init --dry-run`이 보여 주는 작업으로 배포하거나, 배포 뒤에 `mode: verify` 단계를 넣으세요.',
    ],
    ungrouped: (file) => [
      `${file} 워크플로의 배포 작업에 concurrency 그룹이 없어 이전 사이트가 새 사이트를 덮어쓸 수 있습니다.`,
      '워크플로의 최상위에 `concurrency: pages`를 넣으세요.',
    ],
    deaf: (file) => [
      `${file} 워크플로가 마켓을 빌드하지만 마켓이 바뀌어도 실행되지 않습니다.`,
      '"on:" 아래에 skill-market 유형의 repository_dispatch를 넣으세요.',
    ],
  },
  outdated: {
    needsClone: '저장소의 클론에서 doctor를 실행하세요.',
    current: ['`init`이 쓰는 워크플로 파일이 모두 최신입니다.'],
    differs: (path) => [
      `${path} 파일이 오래되었습니다.`,
      '`skill-market init`을 실행한 뒤 커밋해 푸시하세요.',
    ],
    ownSchedule: (files) => [
      `오래된 워크플로가 있습니다: ${files.join(', ')}. 예약 실행이 들어 있어, 공개 저장소에서는 60일 동안 활동이 없으면 GitHub가 통째로 끕니다.`,
      '`skill-market init`을 실행해 안내를 따른 뒤 커밋해 푸시하세요.',
    ],
    edited: (path) => [
      `${path} 파일이 최신인지`,
      '직접 고친 파일이라 `init`이 그대로 둡니다. 비교하려면 `skill-market init --force`를 실행하고 `git diff`를 살펴보세요.',
    ],
    missing: (path) => [`${path} 파일이 없습니다.`, '`skill-market init`을 실행한 뒤 커밋해 푸시하세요.'],
    unpushed: (path) => [
      `${path} 파일이 여기서는 최신이지만 기본 브랜치에서는 다릅니다.`,
      '커밋해 푸시하세요. GitHub 쪽이 더 새롭다면 pull 하세요.',
    ],
    unpulled: (path) => [
      `${path} 파일이 최신인지`,
      '이 클론과 기본 브랜치의 내용이 다릅니다. 먼저 pull 하세요.',
    ],
    placeholder: [
      '워크플로에 Action의 위치가 없어 실행되지 않습니다.',
      '`skill-market init --force --action OWNER/REPO@REF`를 실행한 뒤 커밋해 푸시하세요.',
    ],
  },
  rules: {
    of: (branch) => `${branch} 브랜치의 ruleset`,
    none: (branch) => [`${branch} 브랜치의 푸시를 막는 ruleset이 없습니다.`],
    outsidePlan: (branch) => [
      `GitHub 무료 요금제의 비공개 저장소라 ${branch} 브랜치에 적용되는 ruleset이 없습니다.`,
    ],
    refuses: (branch, rules) => [
      `ruleset이 Forge의 ${branch} 브랜치 푸시를 막습니다(${rules.join(', ')}).`,
      `ruleset의 대상에서 ${branch} 브랜치를 제외하세요.`,
    ],
    depends: (branch, rules) => [
      `${rules.join(', ')} 규칙이 ${branch} 브랜치의 푸시를 허용하는지`,
      '푸시하는 내용에 따라 다릅니다. 확실히 하려면 ruleset에서 이 브랜치를 제외하세요.',
    ],
    unlessBypassed: (branch, rules) => [
      `앱이 ${branch} 브랜치의 ${rules.join(', ')} 규칙을 우회할 수 있는지`,
      '우회할 수 없으면 푸시가 거부됩니다. 앱이 허용 목록에 있는지 확인하거나 이 브랜치를 제외하세요.',
    ],
  },
  protection: {
    of: (branch) => `${branch} 브랜치의 보호 규칙`,
    none: (branch) => [`${branch} 브랜치의 푸시를 막는 보호 규칙이 없습니다.`],
    noBranch: (branch) => [
      `${branch} 브랜치의 보호 규칙`,
      '브랜치가 있어야 확인할 수 있습니다. 브랜치는 동기화할 때 만들어집니다.',
    ],
    refuses: (branch, settings) => [
      `보호 규칙이 Forge의 ${branch} 브랜치 푸시를 막습니다(${settings.join(', ')}).`,
      '그 설정을 끄거나, 이 브랜치가 빠지도록 패턴을 좁히세요.',
    ],
  },
  guard: {
    of: (branch) => `${branch} 브랜치를 삭제하거나 강제 푸시할 수 있는지`,
    guarded: (branch) => [`규칙이 ${branch} 브랜치의 삭제와 강제 푸시를 막고 있습니다.`],
    open: (branch, deleted, forced) => [
      `마켓의 유일한 기록이 담긴 ${branch} 브랜치를 ${[deleted && '삭제', forced && '강제 푸시'].filter(Boolean).join('하거나 ')}할 수 있습니다.`,
      '"Restrict deletions"와 "Block force pushes"만 켠 브랜치 ruleset을 Active로 추가하세요.',
    ],
    outsidePlan: (branch) => [
      `마켓의 유일한 기록이 담긴 ${branch} 브랜치를 이 요금제에서는 규칙으로 보호할 수 없습니다.`,
      '브랜치의 사본을 보관하세요.',
    ],
  },
  runs: {
    of: (file) => `${file} 워크플로의 최근 실행`,
    needsWorkflows: ['최근 실행', '먼저 워크플로를 푸시하세요.'],
    succeeded: (file, time) => [`${file} 워크플로의 최근 실행(${time})이 성공했습니다.`],
    failed: (file, time, conclusion) => [
      `${file} 워크플로의 실행(${time})이 ${conclusion} 상태로 끝났습니다.`,
      '실행 요약을 읽고 원인을 고친 뒤 워크플로를 다시 실행하세요.',
    ],
    madeGood: (file) => [`${file} 워크플로가 마지막으로 실패한 뒤 매일 실행이 성공했습니다.`],
    never: (file) => [`${file} 워크플로의 실행 기록이 없습니다.`, '"Run workflow"로 시작하세요.'],
    notYet: (file) => [`${file} 워크플로는 아직 실행되지 않았습니다.`],
    unfinished: (file) => [
      `${file} 워크플로의 최근 실행`,
      '최근 실행이 모두 진행 중이거나 취소 또는 생략되었습니다. 하나가 끝난 뒤 다시 확인하세요.',
    ],
    unmatched: (file, cron) => [
      `${file} 워크플로의 작업 하나가 예약에 없는 "${cron}" 일정을 기다리고 있어 한 번도 실행되지 않습니다.`,
      '그 작업의 "if:"에 "cron:"과 똑같은 값을 적으세요.',
    ],
    skipped: (file, time) => [
      `${file} 워크플로의 예약 실행(${time})이 모든 작업을 건너뛰었습니다.`,
      '"cron:"마다 그 값을 "if:"에 적은 작업이 있는지 확인하세요. 고치면 다음 예약 실행 뒤에 이 항목이 사라집니다.',
    ],
    stopped: (file, time) => [
      `${file} 워크플로의 예약 실행이 멈췄습니다. 마지막 실행: ${time}`,
      '워크플로가 꺼져 있다면 켠 뒤 실행하세요.',
    ],
  },
  site: {
    current: (site) => [`사이트에 스토어의 최신 상태가 반영되어 있습니다: ${site}`],
    notPublished: ['게시하지 않는 마켓이므로 뒤처질 사이트가 없습니다.'],
    mayBeLeft: '저장소가 공개였을 때의 사이트가 남아 있을 수 있습니다. 그것부터 해결하세요.',
    noStore: (branch) => [
      `스토어가 없습니다. ${branch} 브랜치가 존재하지 않습니다.`,
      '워크플로를 실행하거나 앱을 설치해 첫 동기화를 하세요. 브랜치가 삭제된 것이라면 복원하세요.',
    ],
    needsPages: '먼저 Pages를 켜세요.',
    needsAddress: '설정의 site.url에 마켓 주소를 넣으세요.',
    isPrivate: '비공개 사이트이며, doctor는 사이트에 자격 증명을 보내지 않습니다. 브라우저에서 열어 보세요.',
    noMarket: (site) => [`이 주소에 마켓이 없습니다: ${site}`, '사이트를 빌드하는 워크플로를 실행하세요.'],
    noStamp:
      '사이트에 어느 상태로 빌드했는지가 적혀 있지 않습니다. 워크플로의 Action을 올린 뒤 다시 빌드하세요.',
    underWay:
      '마켓이 몇 분 전에 바뀌었고 배포가 반영되기까지 시간이 걸립니다. 잠시 뒤 doctor를 다시 실행하세요.',
    lostOrigin: 'purge 이후처럼, GitHub에 더는 없는 커밋으로 빌드한 사이트입니다. 다시 빌드하세요.',
    behind: (site) => [
      `사이트가 스토어나 설정보다 뒤처져, 내린 내용이 아직 보일 수 있습니다: ${site}`,
      '사이트를 빌드하는 워크플로를 실행하세요.',
    ],
  },
};
