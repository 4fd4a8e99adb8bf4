import type { GapField, Ground } from '../../../contract/terms.ts';
import type * as en from '../en/triage.ts';
import { DRAFT_MESSAGES } from './draft.ts';
import { PUBLISHED_WORDS } from './published.ts';
import { FLAG_WORDS } from './screening.ts';

const GROUNDS: Record<Ground, string> = {
  review: '독립 검토',
  noOpenFinding: '열린 지적 해결',
  verification: 'Pass 판정을 받은 독립 검증',
  noFailedVerification: 'Fail로 남은 검증 해소',
};

const labels = (fields: GapField[]): string => fields.map((field) => DRAFT_MESSAGES.labels[field]).join(', ');

const finding =
  (noun: string): en.TriageWords['notes']['defect'] =>
  ({ number, login, text }, quote) =>
    `${quote(login)} 님의 ${number}번 ${noun}: ${text === null ? '내용은 공개하지 않습니다.' : quote(text)}`;

export const TRIAGE_WORDS: en.TriageWords = {
  title: { queue: '메인테이너 대기열', release: '릴리스 점검' },
  summary({ kind, ok, total }) {
    if (kind === 'queue') {
      return total > 0
        ? `${total}건이 기다리고 있습니다. 항목마다 오래된 순서입니다.`
        : '메인테이너가 처리할 일이 없습니다.';
    }
    if (total === 0) return '통과: 검토 완료 스킬이나 내장 후보가 아직 없습니다.';
    return ok
      ? `통과: 스킬 ${total}개에 열린 결함이나 끊어진 호출이 없습니다.`
      : '실패: 검토 완료 스킬이나 내장 후보에 열린 결함 또는 끊어진 호출이 있습니다.';
  },
  sections: {
    ready: {
      heading: '승인 대기',
      hint: '필수 항목은 갖추었지만 내용이 옳다는 뜻은 아닙니다. 읽어 보신 뒤 승인해 주세요.',
    },
    pendingReview: {
      heading: '검토 대기',
      hint: '승인 뒤에 토론이 이어졌습니다. 다시 승인할 때까지는 승인된 버전이 그대로 공개됩니다.',
    },
    needsPlan: {
      heading: '실행 계획만 남은 초안',
      hint: '나머지는 작성자가 모두 적었습니다. 무엇을 호출할지는 메인테이너가 더 잘 아는 경우가 많습니다.',
    },
    suggestions: {
      heading: '수정 제안',
      hint: '채택하면 초안에 반영됩니다. 받지 않으려면 그 댓글을 숨기거나, 채택하지 않은 채 스킬을 승인해 주세요.',
    },
    findings: { heading: '열린 지적', hint: '고쳤거나 답한 지적은 닫아 주세요.' },
    flagged: {
      heading: '자동 검사에 걸린 글',
      hint: '내용을 공개하지 않고 있습니다. 토론에서 직접 읽고, 해롭지 않을 때만 허용해 주세요.',
    },
    duplicates: {
      heading: '중복으로 보이는 초안',
      hint: '다른 스킬과 표현이 많이 겹칩니다. 하는 일까지 같을 때만 반려해 주세요.',
    },
    brokenCallers: {
      heading: '끊어진 호출',
      hint: '호출 대상을 카탈로그에 되살리거나, 실행 계획을 새로 적고 다시 승인해 주세요.',
    },
    sourcesGone: {
      heading: '원본이 사라진 스킬',
      hint: '토론이 삭제되었거나 다른 곳으로 옮겨졌습니다. 승인된 버전은 내릴 때까지 계속 공개됩니다.',
    },
    importGaps: {
      heading: '지금 기준에 못 미치는 가져온 스킬',
      hint: '빠진 항목만 있는 스킬은 승인된 그대로 계속 공개되고, 자동 검사에 걸린 스킬은 공개되지 않습니다. 토론 내용을 고친 뒤 승인해 주세요.',
    },
    fieldsOnly: {
      heading: '전문 없이 설치되는 스킬',
      hint: '항목 요약만 설치됩니다. 글을 읽고 다시 승인하면 전문이 담긴 새 버전이 생깁니다.',
    },
    failing: {
      heading: '실패',
      hint: '결함을 해결하거나, 실행 계획을 고치거나, 스킬을 철회해 주세요. 명령은 대기열에 있습니다.',
    },
    curated: { heading: '검토 완료', hint: '지금도 추천할 만한지 확인해 주세요.' },
    builtinCandidates: { heading: '내장 후보', hint: '이번 릴리스에 내장할지 정해 주세요.' },
  },
  mostWanted: {
    heading: '많이 바라는 스킬',
    hint: '추천을 가장 많이 받은 초안과 요청입니다. 추천은 수요를 보여 줄 뿐, 내용이 옳다는 뜻은 아닙니다.',
    lacks: (fields) => (fields.length > 0 ? `빠진 항목: ${labels(fields)}` : '빠진 항목 없음'),
  },
  upvotes: (count) => `추천 ${count}`,
  notes: {
    grounds: ({ grounds }) =>
      `검토 완료로 승인하려면 더 필요합니다: ${grounds.map((ground) => GROUNDS[ground]).join(', ')}`,
    gaps: ({ fields }) => `새 리비전은 아직 승인할 수 없습니다. 빠진 항목: ${labels(fields)}`,
    planGap: ({ detail }, quote) => `작성자에게 안내한 내용: ${quote(detail)}`,
    reviewed: ({ logins }, quote) =>
      `실행 후보로 승인된 뒤 ${logins.map(quote).join(', ')} 님이 검토했습니다.`,
    revised: ({ revision }, quote) => `내용이 바뀌었습니다. 현재 리비전은 ${quote(revision)}입니다.`,
    comments: ({ count, isTextSame }) =>
      `승인 뒤에 댓글 ${count}개가 달렸습니다.${isTextSame ? ' 내용은 바뀌지 않았습니다.' : ''}`,
    suggestion: ({ number, login }, quote) => `${quote(login)} 님의 ${number}번 제안입니다.`,
    defect: finding('결함 지적'),
    question: finding('질문'),
    flag: (flag, quote) =>
      `${flag.rule} (${PUBLISHED_WORDS.place({ ...flag, path: flag.path && quote(flag.path) })}): ${FLAG_WORDS[flag.rule].what}`,
    similar: ({ discussionNumber, title }, quote) =>
      `${discussionNumber}번 토론과 비슷합니다: ${quote(title)}`,
    brokenCallers: ({ callers }, quote) => `카탈로그에서 사라진 호출 대상: ${callers.map(quote).join(', ')}`,
    importGaps: ({ fields }) => `가져온 버전에 빠진 항목: ${labels(fields)}`,
    importFlag: ({ rule }) =>
      `가져온 버전이 자동 검사에 걸려 공개되지 않습니다(${rule}): ${FLAG_WORDS[rule].what}`,
    powers: ({ powers }) => `주의할 기능이 있습니다. Forge 댓글에서 확인하세요: ${powers.join(', ')}`,
    failedVerification: ({ logins }, quote) =>
      `검증에 실패했다고 보고한 사람: ${logins.map(quote).join(', ')}`,
    sourceGone: () => '원본 토론이 사라졌습니다.',
  },
  paste: {
    comment: '토론에 댓글로 남겨 주세요:',
    template: '빈칸을 채워 토론에 댓글로 남겨 주세요:',
    config: '.github/skill-market.yml에 추가해 주세요(이미 있는 번호는 그대로 둡니다):',
  },
  alternative: '또는:',
  since: (date, bound) => `${bound ? { earliest: '빨라도 ', latest: '늦어도 ' }[bound] : ''}${date}부터`,
  more: (count) => `… 외 ${count}건. 전체 목록은 skill-market triage 명령으로 볼 수 있습니다.`,
  dailyRunStopped: (since, url) =>
    `매일 실행이 멈췄습니다. ${since} 이후로 실행되지 않았습니다. GitHub는 저장소에 60일 동안 활동이 없으면 예약 실행을 끄며, 주간 정리도 함께 멈춥니다. 다음 주소에서 "Enable workflow"를 누르세요: ${url}`,
  blockedBeforeImport: '마켓을 가져오기 전에 차단되었습니다.',
  duplicateOf: (discussionNumber) => `#${discussionNumber} 토론과 중복`,
};
