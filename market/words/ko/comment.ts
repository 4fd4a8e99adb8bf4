import type * as en from '../en/comment.ts';

import { refusalWords } from './refusals.ts';
import { tierNames } from './tiers.ts';

export const COMMENT_WORDS: typeof en.COMMENT_WORDS = {
  tier: tierNames,
  ...refusalWords,
  version: (version) => `버전 ${version}`,
  line: (line) => `${line}번째 줄`,
  more: (count) => `… 외 ${count}개`,
  commentBy: (login) => `${login} 님의 댓글`,

  headline: {
    waiting: '작성자의 답을 기다리는 중',
    ready: '메인테이너의 승인을 기다리는 중',
    reviewing: '검토를 기다리는 중',
    flagged: '자동 검사에 걸림',
    withdrawn: '철회됨',
    declined: '반려됨',
    changed: '변경 검토 대기',
    comments: (count) => `새 댓글 ${count}개`,
  },

  next: {
    whose: {
      author: '다음 할 일(작성자):',
      maintainer: '다음 할 일(메인테이너):',
      reviewer: '다음 할 일(검토자):',
      nobody: '할 일이 없습니다.',
    },
    answer: (count) =>
      count === 1
        ? '다음 질문에 답해 주세요. 아래 양식을 복사해 새 댓글에 붙여 넣고, 평소 쓰는 말로 적으면 됩니다.'
        : `다음 질문 ${count}개에 답해 주세요. 아래 양식을 복사해 새 댓글에 붙여 넣고, 평소 쓰는 말로 적으면 됩니다. 몇 개씩 나누어 답해도 됩니다.`,
    mend: '글을 수정해 다음을 해결해 주세요.',
    shorten: '본문을 읽지 못했습니다. 본문을 수정해 주세요.',
    unflag: '아래에 표시된 줄을 수정해 주세요. 그때까지 이 글의 내용은 마켓에 공개되지 않습니다.',
    makeTheChange: '댓글에서 변경을 요청하신 것 같은데 반영되지 않았습니다. 아래 안내대로 고쳐 주세요.',
    acceptAsItIs: '지금 그대로 승인하려면 메인테이너가 다음 댓글을 남깁니다.',
    accept: '빠진 내용이 없습니다. 스킬을 읽은 뒤 아래 명령을 댓글로 남겨 승인해 주세요.',
    gather: '글에는 빠진 내용이 없습니다. 메인테이너가 검토 완료로 승인하려면 다음이 필요합니다.',
    orRunnable: (command) => `실행 후보로만 올리려면: ${command}`,
    none: '이 스킬은 공개되었고, 이후의 글은 메인테이너가 승인하기 전까지 아무것도 바꾸지 않습니다.',
    onlyComments: '이 스킬은 공개되었고, 내용은 바뀌지 않았습니다.',
    markRead: (command) => `메인테이너는 ${command} 댓글로 새 댓글을 읽었다고 표시할 수 있습니다.`,
    promote: (command) => `메인테이너가 충분히 확인했다면 ${command} 댓글로 검토 완료로 올릴 수 있습니다.`,
    withdrawnDraft: (login) => `${login} 님이 이 초안을 철회했습니다.`,
    resumeOrDecline:
      '목록에는 초안으로 남아 있고, 내용을 고치면 다시 진행됩니다. 닫으려면 메인테이너가 `/market declined`를, N번 토론과 중복이면 `/market declined #N`을 댓글로 남깁니다.',
    publishAgain: (command) => `메인테이너는 ${command} 댓글로 다시 공개할 수 있습니다.`,
    makeWhole:
      '이 버전은 항목 요약만 설치됩니다. 전문이 설치되게 하려면 글을 읽은 뒤 아래 명령을 댓글로 남겨 주세요.',
    reaccept: '바뀐 내용을 읽은 뒤 아래 명령을 댓글로 남겨 승인해 주세요.',
    snapshotStays: (version) => `그동안 승인된 내용(버전 ${version})은 그대로 공개됩니다.`,
    replaceCallers: (callers) =>
      `카탈로그에서 사라진 호출이 있습니다: ${callers}. 새 실행 계획을 댓글로 올리고 메인테이너의 승인을 받아 주세요.`,
    unblock:
      '메인테이너가 이 스킬을 차단해 내용이 공개되지 않습니다. 무엇을 고쳐야 하는지 여기에 물어봐 주세요.',
    liftBlock: '메인테이너는 `/market withdraw` 댓글이나 승인 명령으로 차단을 풀 수 있습니다.',
    relist:
      '이 토론은 설정의 `withdrawn` 목록에 있습니다. 메인테이너가 목록에서 뺄 때까지 어떤 버전도 공개되지 않습니다.',
    why: (reason) => `사유: ${reason}`,
  },

  notes: {
    leftOut: (lines) =>
      `다음은 글과 함께 설치되지만 항목에는 넣지 못했습니다: ${lines}. 항목에 들어가야 한다면 글을 수정해 목록의 한 줄로 적어 주세요.`,
    sameAs: (original) => `${original} 스킬과 내용이 같습니다.`,
    muchLike: (original) => `${original} 스킬과 매우 비슷합니다.`,
    joinOrDiffer: (command) =>
      `그 스킬을 개선하려면 그 토론에 댓글을 남겨 주세요. 메인테이너는 ${command} 댓글로 이 초안을 닫을 수 있습니다.`,
    builtin: (skill) =>
      `이미 같은 일을 하는 것으로 보이는 내장 스킬이 있습니다: ${skill}. 먼저 살펴보시면 좋겠습니다.`,
    heldImport:
      '가져온 버전은 자동 검사에 걸려 공개되지 않습니다. 메인테이너가 이 토론을 대신 승인할 수 있습니다.',
    withdrawn: '이 스킬은 철회되어 어떤 버전도 공개되지 않습니다.',
    unread: (comment, why) => `${comment}을 읽지 못했습니다. ${why}`,
    nearMiss: (comment, line) =>
      `${comment}(${line})은 명령처럼 보이지만 명령이 아니어서 아무 일도 하지 않았습니다.`,
    meant: (command) => `${command} 명령을 쓰려던 것이라면 새 댓글에서 줄 맨 앞에 적어 주세요.`,
    commandsAre: (commands) => `쓸 수 있는 명령: ${commands}`,
  },

  replies: {
    yours: '남겨 주신 댓글',
    adopted: '채택된 제안',
    isTheSkill: (reply) => `${reply}에 든 스킬이 이전 내용 전체를 대신합니다.`,
    appended: (reply) => `${reply}을 스킬 끝에 덧붙였습니다.`,
    added: (fields) => `더해진 항목: ${fields}.`,
    steps: {
      gave: (field) => `${field}의 단계가 채워졌습니다.`,
      set: (field, numbers) =>
        `${field}의 ${numbers.join(', ')}번 단계를 적은 대로 넣었고, 나머지 단계는 그대로입니다.`,
      extended: (field) => `${field}의 기존 단계 뒤에 새 단계를 이었습니다.`,
      replaced: (field, [before, now]) =>
        `${field}의 **기존 단계는 모두 교체**되었습니다(${before}개에서 ${now}개로).`,
    },
    editsLeft: (lines) =>
      `적은 그대로 원래 내용과 함께 설치되지만, **다음 요청은 반영하지 않았습니다.** ${lines}.`,
    correctionLeft: '항목 이름 밖에 적은 말은 어느 항목도 바꾸지 않았습니다.',
    reportLeft: '직접 해 본 기록은 항목에는 넣지 않았지만 함께 설치됩니다.',
    changedNothing: (reply) => `${reply}로 스킬이 바뀌지는 않았습니다.`,
    asksForEdit: '무언가를 빼거나 바꾸자는 내용인데, 댓글로는 더할 수만 있습니다.',
    unlabelled: '내용을 더하려면 `지침` 제목 아래에 적어 댓글로 남겨 주세요.',
    report:
      '직접 해 본 기록으로 읽었습니다. 스킬에 넣을 내용은 따로 댓글로 남기고, 단계는 지시하는 말투로 적어 주세요.',
    none: (labels) => `${labels} 아래의 “없음” 같은 답은 아무것도 더하거나 빼지 않습니다.`,
    noneIsNotEnough:
      '이 마켓에서는 꼭 필요한 항목이니, “열려 있는 저장소를 대상으로 함”이나 “읽기만 함”처럼 실제로 어떤지 적어 주세요.',
    nothingUnderLabels:
      '제목 아래에서 답을 찾지 못했습니다. 괄호 안의 안내 문구 자리에 답을 한 줄씩 적어 주세요.',
    useTheForm: '질문에 대한 답이라면 양식에 있는 제목 아래에 다시 적어 주세요.',
    editThePost: '내용을 빼거나 바꾸려면 그 내용이 있는 글을 수정해 주세요.',
    postAgain: '내용을 빼거나 바꾸려면 그 내용이 있는 글을 수정하거나, 고친 스킬을 다시 올려 주세요.',
  },

  name: {
    is: (name) => `이 스킬의 영구 이름은 ${name}입니다.`,
    outgrown: (name) =>
      `이 스킬의 영구 이름은 ${name}입니다. 토론을 처음 읽을 때 정해져, 제목이나 이름을 바꿔도 따라 바뀌지 않습니다.`,
    startAgain: '다른 이름을 원하면 승인되기 전에 새 토론을 열어 주세요.',
  },

  flags: {
    heading: '자동 검사에 걸린 내용',
    title: '제목',
    body: '본문',
    inPackage: (source) => `파일 위치: ${source}`,
    amendsNothing: '검사에 걸린 댓글은 초안에 반영되지 않습니다.',
    allow: (command) => `잘못 걸린 것이라면 메인테이너가 풀 수 있습니다: ${command}`,
  },

  missing: {
    form: '복사해서 쓸 양식',
    unknownCaller: (caller) => `${caller} 스킬은 카탈로그에 없습니다.`,
    nearest: (caller) => `혹시 ${caller} 아닌가요?`,
    callersThatFit: (callers) => `어울려 보이는 것: ${callers}.`,
    callersAre: (callers) => `쓸 수 있는 것: ${callers}.`,
    callersAreIn: (catalogue) => `목록은 ${catalogue}에 있습니다.`,
    catalogue: '이 저장소의 카탈로그',
    noneNamed: '아직 이를 적은 단계가 없습니다.',
    askForPlan: '잘 모르겠다면 여기에 물어봐 주세요.',
  },

  folder: {
    heading: (name) => `${name} 이름으로 설치될 내용`,
    source: { written: '본문', pasted: '이 글', uploaded: '올린 파일', linked: '읽은 시점 커밋의 폴더' },
    origin: {
      written: (source) => `${source}에 적은 그대로 설치됩니다.`,
      pasted: (source) => `${source}에 붙여 넣은 스킬이 설치됩니다. 앞뒤에 적은 말은 빠집니다.`,
      uploaded: (source) => `${source}에 든 스킬이 설치됩니다. 함께 적은 말은 빠집니다.`,
      linked: (source) => `${source}에 든 스킬이 설치됩니다. 새 커밋을 반영하려면 글을 수정해 주세요.`,
    },
    thenReplies: (count) => `댓글 ${count}개가 그 뒤에 붙습니다.`,
    fileList: (count) => `파일 ${count}개와 크기`,
    fieldsOnly: (version) =>
      `버전 ${version}에는 항목 요약만 들어 있습니다. 아래는 다음 버전에 들어갈 내용입니다.`,
    description: '설명',
    license: (license) => `라이선스: ${license}. 스킬이 직접 밝힌 것으로, 마켓의 라이선스 대신 적용됩니다.`,
    files: (count) => `파일 ${count}개`,
    bytes: (count) => `${count}바이트`,
    executable: '실행 가능',
    lacking: (paths) => `SKILL.md에서 언급하지만 스킬에 없는 파일: ${paths}`,
    redacted: (places) => `비밀 값으로 보여 가린 곳: ${places}`,
    post: '이 글',
    besidePackage: (post) =>
      `${post}의 지침은 완성된 스킬과 함께 적혀 있어 빠집니다. 넣으려면 댓글로 따로 적어 주세요.`,
    email: (post, line) => `${post}의 ${line}부터는 이전 메일의 사본으로 보여 뺐습니다.`,
    onlyShown: (post) =>
      `${post}에는 SKILL.md 밖에도 지침이 있어 SKILL.md를 글의 일부로만 담았습니다. 그것을 스킬로 쓰려면 따로 올려 주세요.`,
    attachment: '이 zip 파일',
    passedOver: (attachment) => `${attachment}에는 SKILL.md가 없어 스킬에 포함하지 않았습니다.`,
    wouldReplace: (suggestion) => `${suggestion}: 채택하면 스킬 전체가 바뀝니다.`,
    text: '전문',
    otherTexts: '다른 파일의 내용',
    cut: (paths) => `여기에 다 싣지 못한 파일: ${paths}`,
    others: (count) => `외 ${count}개`,
  },

  draft: {
    summary: (revision) => `Forge가 글에서 읽어 낸 내용 (리비전 ${revision})`,
    accepted: (version) => `승인된 내용 (버전 ${version})`,
    title: '제목',
    intent: '목적',
    tags: '태그',
    packs: 'Pack',
    stepInputs: '입력',
    stepOutputs: '출력',
    stepFailure: '실패하면',
    access: '접근하는 범위',
    leftOut: '글과 함께 설치되지만 어느 항목에도 들어가지 않은 내용',
    leftOutCount: (count) => `항목에 넣지 못한 줄 ${count}개`,
    under: (text, label) => `${label} 아래의 ${text}`,
  },

  suggestions: {
    heading: '제안',
    intro: '다른 사람이 쓴 내용은 작성자나 메인테이너가 채택해야 초안에 들어갑니다.',
    name: (number, login) => `${login} 님의 제안 ${number}`,
    open: (command) => `채택하려면 ${command} 댓글을 남겨 주세요.`,
    adopted: (command) => `채택됨. 다시 빼려면 ${command} 댓글을 남겨 주세요.`,
    editedSince: (command) => `채택 뒤에 수정되었습니다. ${command} 댓글로 새 내용을 받을 수 있습니다.`,
  },

  audit: {
    heading: '호출하는 내장 스킬',
    known: '카탈로그에 있음',
    unknown: '카탈로그에 없음',
    unverified: '저장소에 카탈로그가 없어 확인하지 못함',
  },

  packs: {
    heading: 'Pack',
    valid: '검사 통과',
    invalid: '고칠 곳이 있음',
    unavailable: 'GitHub에서 이 첨부 파일을 받을 수 없습니다. 내용을 코드 블록에 넣어 댓글로 붙여 주세요.',
    fixRequest: 'Pack과 함께 AI에게 건넬 수정 요청문',
    result: (login) => `${login} 님이 올린 결과`,
    report: (login) => `${login} 님의 보고(본인 진술)`,
    passed: (passed, total) => `테스트 ${total}개 중 ${passed}개 통과`,
    notJudged: '판정하지 못함',
  },

  changes: {
    heading: (version) => `버전 ${version} 이후 바뀐 내용`,
    all: (version) => `버전 ${version} 이후 바뀐 내용 전체`,
    files: '파일',
    file: { changed: '바뀜', added: '추가됨', removed: '삭제됨' },
    reordered: '순서가 바뀜',
    wordingOnly: '글은 바뀌었지만 초안의 내용은 같습니다.',
    comments: (links) => `새 댓글: ${links}`,
  },

  review: {
    heading: '검토와 검증',
    level: (level) => `승인 당시 보증 수준: ${level}`,
    findings: '열린 지적',
    failed: '검증 실패 보고 있음',
    reviewedBy: (logins) => `검토자 ${logins}`,
    openFindings: (count) => `열린 지적 ${count}건`,
    defect: (number, login) => `${login} 님의 결함 지적 ${number}`,
    question: (number, login) => `${login} 님의 질문 ${number}`,
    resolveWith: (command) => `(닫으려면 ${command})`,
    withheld: '내용 비공개',
    review: (login, revision) => `${login} 님의 ${revision} 검토`,
    verification: (login, revision) => `${login} 님의 ${revision} 검증 보고`,
    build: (build) => `빌드 ${build}`,
    lapsed: '초안이 바뀌어 효력 없음',
    notCounted: '승인 요건에는 포함되지 않음',
    form: '채워서 올릴 검증 기록',
    formHelp:
      '스킬을 직접 실행해 보고, 기준마다 `pass`, `fail`, `blocked` 중 하나와 확인한 내용을 적어 주세요. 블록 전체를 댓글로 올리면 됩니다.',
  },

  commands: {
    heading: (count) => `지금까지의 명령 (${count})`,
    by: (command, login) => `${login} 님의 ${command}`,
    applied: '적용됨',
    refused: (refusal) => `거절됨(${refusal}).`,
    earlier: (count) => `앞선 명령 ${count}개는 생략`,
    excess: (limit, refused) =>
      `댓글 하나에는 명령을 ${limit}개까지 쓸 수 있어, 나머지 ${refused}개는 처리하지 않습니다.`,
    excessFindings: (limit, refused) =>
      `한 사람이 열어 둘 수 있는 지적은 ${limit}건이어서, 이 댓글의 명령 ${refused}개는 처리하지 않습니다. 새 지적을 남기려면 열려 있는 지적을 먼저 닫아 주세요.`,
  },

  reply: {
    accepted: (tier, revision, version) =>
      `${revision} 리비전을 **${tier}** 등급으로 승인했습니다(버전 ${version}). 다음 빌드부터 마켓에 나타납니다.`,
    blocked: '이 스킬은 **차단**되었고, 내용은 더 이상 공개되지 않습니다.',
    yanked: (version) => `버전 ${version}의 공개를 중단했습니다. 다음 빌드부터 마켓에서 사라집니다.`,
    erased:
      '이 스킬은 **삭제**되었습니다. 내용은 이 토론에 그대로 있고, `skill-market purge`를 실행하기 전까지는 Forge 브랜치의 이력에도 남아 있습니다.',
    allowed: '검사 표시를 풀었습니다. 이 스킬은 이제 **초안**입니다.',
    refused: (command, refusal) => `${command} 명령은 거절되었습니다(${refusal}).`,
    complete: (command) =>
      `이제 초안에 빠진 내용이 없습니다. 메인테이너는 위 초안을 읽고 ${command} 댓글로 승인할 수 있습니다.`,
  },

  declined: {
    says: (original) =>
      `메인테이너가 이 초안을 **반려**해 목록에서 빠졌습니다.${original ? ` 대신 ${original} 스킬을 봐 주세요.` : ''}`,
    reopen:
      '생각이 다르면 여기에 남겨 주세요. 메인테이너는 `/market withdraw` 댓글이나 승인 명령으로 다시 열 수 있습니다.',
  },

  deprecated: {
    title: '지원 중단',
    says: (successor) =>
      `이 스킬은 **지원 중단**되었습니다. 설치는 할 수 있지만 ${successor ? `${successor} 스킬이 이를 대신합니다` : '더는 권장하지 않습니다'}.`,
    lift: (command) => `메인테이너는 ${command} 댓글로 지원 중단을 풀 수 있습니다.`,
  },

  notice: {
    erased: {
      heading: '삭제됨',
      text: () =>
        '메인테이너가 이 스킬을 삭제했습니다. 내용은 보관하지도 공개하지도 않으며, 이 토론은 더 이상 읽지 않습니다. 되돌릴 수 없으니 다시 제안하려면 새 토론을 열어 주세요.',
    },
    moved: {
      heading: '마켓 밖의 토론',
      text: () =>
        '이 토론은 마켓 카테고리를 벗어나 내용을 읽지 않습니다. 계속하려면 원래 카테고리로 옮겨 주세요.',
    },
    skillTooLarge: {
      heading: '너무 길어 읽지 못함',
      text: (limit) =>
        `본문과 작성자의 보완 댓글이 합쳐서 ${limit}자를 넘어 새 내용을 읽지 않습니다. 일부를 줄이거나 지우면 다시 읽습니다.`,
    },
    threadTooLarge: {
      heading: '너무 길어 읽지 못함',
      text: () =>
        '이 토론의 댓글이나 내용이 Forge가 보관할 수 있는 양을 넘어 새 내용을 읽지 않습니다. 메인테이너가 불필요한 댓글을 지우면 다시 읽습니다.',
    },
    secret: {
      heading: '비밀 값 발견',
      text: () =>
        'GitHub가 이 토론이나 첨부 파일에서 비밀 값으로 보이는 것을 찾아 저장을 거부해, 새 내용을 읽지 않습니다. 그 값을 폐기한 뒤 글에서 지우면 다시 읽습니다.',
    },
    held: {
      heading: '보류됨',
      text: () =>
        '마켓 저장소에서 이 스킬의 기록 일부가 유실되어 공개하지 않습니다. 메인테이너가 저장소를 복구하거나 이 기록을 새로 시작해야 합니다.',
    },
  },
  takedownsWork: '`/market blocked`, `withdraw`, `yank`, `erase` 명령은 여기서도 쓸 수 있습니다.',

  install: (version, command) => `**v${version} 설치:** ${command}`,

  footer: {
    noApproval:
      'Skill Market Forge가 자동으로 쓰고 갱신하는 댓글입니다. 승인이 아니며, 스킬은 메인테이너만 승인할 수 있습니다.',
    license: (license) => `승인된 스킬은 ${license} 라이선스로 공개됩니다.`,
    page: '이 스킬의 페이지',
  },
};
