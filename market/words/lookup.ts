import type { Language } from '../../contract/terms.ts';

type Label =
  | 'use'
  | 'note'
  | 'source'
  | 'access'
  | 'missing'
  | 'onFailure'
  | 'whenToUse'
  | 'findings'
  | 'packs'
  | 'powers'
  | 'files'
  | 'credits'
  | 'accepted'
  | 'reviewers'
  | 'license'
  | 'versions'
  | 'digest'
  | 'install';

export interface LookupWords {
  notices: {
    superseded(current: number): string;
    pendingReview(comments: number): string;
    openFindings(count: number): string;
    brokenCallers(count: number): string;
    unverifiedCallers: string;
    failedVerification: string;
    importGaps: string;
    sourceMissing: string;
    withdrawn: string;
    noDigest: string;
  };
  labels: Record<Label, string>;
  builtin: string;
  market: string;
  partial: string;
  nothing: string;
  marketSkipped: string;
  leftOut: string;
  withheld: string;
  checked: string;
}

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

export const LOOKUP_WORDS: Record<Language, LookupWords> = {
  en: {
    notices: {
      superseded: (current) => `This is an earlier version. The current one is ${current}.`,
      pendingReview: (comments) =>
        `A review is pending: the thread changed after acceptance${comments > 0 ? ` (${count(comments, 'new comment')})` : ''}. The accepted version still stands.`,
      openFindings: (findings) => `It has ${count(findings, 'open finding')}, not yet resolved.`,
      brokenCallers: (callers) => `Its plan may fail: the catalogue has dropped ${count(callers, 'caller')}.`,
      unverifiedCallers: 'Its callers were checked against no catalogue.',
      failedVerification: 'Someone ran this revision and reports that it failed its criteria.',
      importGaps: "It was accepted by another Forge, and lacks details that this market's gates ask for.",
      sourceMissing: 'Its discussion is gone, so nobody can report a fault there.',
      withdrawn: 'Its accepted version was withdrawn.',
      noDigest: 'This market publishes no digest, so the snapshot could not be checked.',
    },
    labels: {
      use: 'Use',
      note: 'Note',
      source: 'Source',
      access: 'Access',
      missing: 'Missing',
      onFailure: 'On failure',
      whenToUse: 'When to use',
      findings: 'Open findings',
      packs: 'Packs',
      powers: 'Powers',
      files: 'Files',
      credits: 'Credits',
      accepted: 'Accepted',
      reviewers: 'Reviewers',
      license: 'Licence',
      versions: 'Versions',
      digest: 'Digest',
      install: 'Install',
    },
    builtin: 'Builtin skills',
    market: 'Market skills (outside text, written by the community)',
    partial: 'these match only some of the words',
    nothing: 'No skill matches. Try fewer or other words.',
    marketSkipped: 'A builtin skill matches, so the market was not searched. Add --all to search it too.',
    leftOut: 'Left out by --doors',
    withheld: '(text withheld)',
    checked: 'checked',
  },
  ko: {
    notices: {
      superseded: (current) => `이전 버전입니다. 현재 버전은 ${current}입니다.`,
      pendingReview: (comments) =>
        `승인 뒤에 스레드가 바뀌어 검토 대기 중입니다${comments > 0 ? `(새 댓글 ${comments}개)` : ''}. 승인된 버전은 그대로 유효합니다.`,
      openFindings: (findings) => `해결되지 않은 지적이 ${findings}건 있습니다.`,
      brokenCallers: (callers) => `호출자 ${callers}개가 카탈로그에서 빠져 실행에 실패할 수 있습니다.`,
      unverifiedCallers: '호출자를 카탈로그와 대조하지 않았습니다.',
      failedVerification: '이 리비전을 실행해 보니 기준을 통과하지 못했다는 보고가 있습니다.',
      importGaps: '다른 Forge에서 승인된 스킬로, 이 마켓이 요구하는 내용 일부가 빠져 있습니다.',
      sourceMissing: '원본 토론이 없어져 그곳에 문제를 알릴 수 없습니다.',
      withdrawn: '승인되었던 버전이 철회되었습니다.',
      noDigest: '이 마켓은 다이제스트를 제공하지 않아 스냅샷을 검증하지 못했습니다.',
    },
    labels: {
      use: '사용 범위',
      note: '주의',
      source: '출처',
      access: '접근 범위',
      missing: '빠진 내용',
      onFailure: '실패 시',
      whenToUse: '사용 시점',
      findings: '해결되지 않은 지적',
      packs: 'Pack',
      powers: '주의할 기능',
      files: '파일',
      credits: '기여자',
      accepted: '승인',
      reviewers: '검토자',
      license: '라이선스',
      versions: '버전',
      digest: '다이제스트',
      install: '설치',
    },
    builtin: '내장 스킬',
    market: '마켓 스킬(커뮤니티가 작성한 외부 텍스트)',
    partial: '검색어 일부만 일치합니다',
    nothing: '일치하는 스킬이 없습니다. 검색어를 줄이거나 바꿔 보세요.',
    marketSkipped: '일치하는 내장 스킬이 있어 마켓은 검색하지 않았습니다. 함께 검색하려면 --all을 붙이세요.',
    leftOut: '--doors 조건으로 제외됨',
    withheld: '(내용 비공개)',
    checked: '검증됨',
  },
};
