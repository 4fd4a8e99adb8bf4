import type * as en from '../en/refusals.ts';

export const refusalWords: typeof en.refusalWords = {
  refusal: {
    unauthorised: '권한 없음',
    incomplete: '미완성',
    stale: '지난 내용',
    edited: '수정된 댓글',
    invalid: '잘못된 명령',
  },
  reason: {
    'deleted-account': () => '삭제된 계정의 댓글입니다.',
    'maintainers-only': () => '메인테이너만 쓸 수 있는 명령입니다.',
    'maintainers-or-originator': () => '메인테이너나 이 토론의 작성자만 쓸 수 있는 명령입니다.',
    'blocked-by-maintainer': () => '차단은 메인테이너만 풀 수 있습니다.',
    'declined-by-maintainer': () => '반려된 초안은 메인테이너만 다시 열 수 있습니다.',
    'maintainers-or-opener': () => '메인테이너나 지적을 남긴 사람만 닫을 수 있습니다.',
    'successor-by-maintainer': () =>
      '후속 스킬은 메인테이너만 지정할 수 있습니다. 번호 없이 다시 남겨 주세요.',
    'not-accepted': () => '공개된 버전이 있는 스킬만 지원 중단할 수 있습니다.',
    'still-accepted': () =>
      '초안만 반려할 수 있는데, 이 스킬은 승인된 상태입니다. 다른 스킬을 권하려면 `/market deprecated`를 쓰고, 내리려면 먼저 `/market withdraw`를 남겨 주세요.',
    'already-blocked': () =>
      '차단되어 이미 닫힌 스킬입니다. 반려된 초안으로 내용을 다시 공개하려면 먼저 `/market withdraw`를 남겨 주세요.',
    'blocked-by-screening': () =>
      '자동 검사에 걸려 차단된 초안입니다. `/market blocked`로 닫거나, 먼저 허용해 주세요.',
    'no-such-successor': () => '번호는 이 마켓에 있는 다른 토론의 것이어야 합니다.',
    'wrote-part': () => '검토는 초안 작성에 참여하지 않은 사람이 해야 합니다.',
    'comment-edited': () => '수정된 댓글에 들어 있습니다. 새 댓글로 다시 남겨 주세요.',
    'comment-hidden': () => '숨겨진 댓글에 들어 있습니다. 새 댓글로 다시 남겨 주세요.',
    'bad-arguments': (usage) => `${usage} 형식으로 쓰고, 다른 말은 다음 줄에 적어 주세요.`,
    'no-such-suggestion': () => '해당하는 제안이 없습니다. 제안 목록에 있는 번호를 적어 주세요.',
    'not-adopted': () => '초안에 들어 있지 않은 제안입니다.',
    'no-such-finding': () => '그 번호로 열려 있는 지적이 없습니다.',
    'no-such-version': () => '그런 버전이 없거나 이미 내린 버전입니다.',
    'current-version': () =>
      '현재 버전입니다. 새 버전을 먼저 승인하거나 `/market withdraw` 댓글로 스킬을 내려 주세요.',
    'too-many-commands': (limit) => limit,
    'too-many-findings': (limit) => limit,
    'malformed-record': (problem) => `${problem} 댓글을 수정하거나 기록을 다시 올려 주세요.`,
    'other-revision': (named) =>
      `명령을 읽은 시점의 초안은 ${named} 리비전이 아니었습니다. 초안을 다시 읽고 현재 리비전을 적어 주세요.`,
    'newer-command': () => '더 나중의 명령이 이미 적용되었습니다. 여전히 필요하면 다시 남겨 주세요.',
    'edited-since': () => '근거가 된 글이 그 뒤에 수정되었습니다. 초안을 다시 읽고 한 번 더 남겨 주세요.',
    'recent-change': (command) =>
      `명령 직전에 초안이 바뀌어, 보고 계시던 화면에는 없었을 수 있습니다. 다시 읽고 다음과 같이 남겨 주세요: ${command}`,
    'before-restart': () =>
      '이 스킬의 기록이 유실되어 다시 만들기 전에 남긴 명령입니다. 초안을 다시 읽고 한 번 더 남겨 주세요.',
    'undated-change': () =>
      '제목이나 글이 바뀌었는데 명령 전인지 후인지 알 수 없습니다. 초안을 다시 읽고 한 번 더 남겨 주세요.',
    'after-refused-adoption': () =>
      '앞선 `adopt` 또는 `drop` 명령이 거절되었습니다. 초안을 다시 읽고 한 번 더 남겨 주세요.',
    'before-folder': () =>
      'Forge가 이 리비전의 전문을 처음 보여 주기 전에 남긴 명령입니다. Forge 댓글에서 전문을 읽고 한 번 더 남겨 주세요.',
    'files-changed': () =>
      '올린 파일이나 링크에서 검토한 것과 같은 파일을 받을 수 없어 승인하지 않았습니다. 작성자가 다시 올려 주세요.',
    'not-pinned': (command) =>
      `올린 파일, 링크, 주의할 기능이 있는 스킬은 Forge 댓글에 표시된 리비전을 적어야 승인됩니다. 댓글을 읽고 다음과 같이 남겨 주세요: ${command}`,
    gaps: (fields) => `초안에 빠진 항목이 있었습니다: ${fields}. 채운 뒤에 다시 남겨 주세요.`,
    flagged: () => '제목, 본문 또는 파일이 자동 검사에 걸려 있었습니다. 먼저 수정하거나 허용해야 합니다.',
    grounds: (grounds) => `이 저장소는 다음도 요구합니다: ${grounds}.`,
  },
  ground: {
    review: (revision) =>
      `독립 검토(작성에 참여하지 않은 메인테이너나 지정 검토자가 \`/market reviewed ${revision}\` 댓글을 남깁니다)`,
    noOpenFinding: () => '열린 지적 해결(각각 `/market resolve N` 댓글로 닫습니다)',
    verification: (revision) =>
      `Pass 판정을 받은 독립 검증(메인테이너나 지정 검토자가 ${revision}의 \`market-verify\` 기록을 올립니다)`,
    noFailedVerification: () => 'Fail로 남은 검증 해소(초안을 고치거나, 그 검증자가 새 기록을 올립니다)',
    rN: (revision) => `명령에 리비전 명시(끝에 \`${revision}\` 추가)`,
  },
  recordProblem: {
    length: '기록이 너무 깁니다. 긴 근거는 링크로 남겨 주세요.',
    syntax: '올바른 YAML이나 JSON이 아닙니다. 콜론이 들어간 값은 따옴표로 묶어 주세요.',
    revision: '`revision`에는 `r2`처럼 리비전을 적어야 합니다.',
    checks: '`checks`는 `criterion`, `result`, `evidence`로 이루어진 목록이어야 합니다.',
    criterion: '`criterion`은 초안에 있는 기준의 번호(1부터)여야 합니다.',
    result: '`result`는 `pass`, `fail`, `blocked` 중 하나여야 합니다.',
  },
};
