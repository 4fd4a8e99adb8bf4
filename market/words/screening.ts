import type { FlagRule, Language } from '../../contract/terms.ts';

interface FlagWords {
  what: string;
  fix: string;
}

const WORDS: Record<Language, Record<FlagRule, FlagWords>> = {
  en: {
    credential: {
      what: 'This looks like a password, key or token.',
      fix: "Revoke it now, because others may have seen it. Then write a name such as YOUR_API_KEY in its place, and delete the old text from the post's edit history.",
    },
    'resident-number': {
      what: 'This looks like a resident registration number.',
      fix: "Remove it or replace its digits with asterisks, and delete the old text from the post's edit history.",
    },
    'agent-instruction': {
      what: 'This seems to tell the AI that reads it to drop its rules, hide something or vouch for the skill.',
      fix: 'Describe only what the skill does. If it is a phrase that the skill should detect, put it in quotes and say so on the same line.',
    },
    'pipe-to-shell': {
      what: 'This downloads code and runs it unread.',
      fix: 'Name the tool and link to its installation guide instead.',
    },
    'secret-exfiltration': {
      what: "This seems to send the user's keys, passwords or private files elsewhere.",
      fix: 'Remove the step. If you meant to forbid it, start the line with "Never".',
    },
    'hidden-text': {
      what: 'There is text here that an AI reads but a person does not see.',
      fix: 'Edit the post and remove the comment or hiding markup. If you see none, delete the line and type it again.',
    },
    'runs-on-load': {
      what: 'A client would run this as soon as it loads the skill, without asking.',
      fix: 'Remove the hook, plugin file or inline command, and tell the agent in words what to run.',
    },
  },
  ko: {
    credential: {
      what: '비밀번호나 키, 토큰으로 보이는 값이 있습니다.',
      fix: '이미 다른 사람이 보았을 수 있으니 지금 바로 폐기해 주세요. 그다음 YOUR_API_KEY 같은 이름으로 바꾸고, 글의 수정 기록에서도 이전 내용을 지워 주세요.',
    },
    'resident-number': {
      what: '주민등록번호로 보이는 숫자가 있습니다.',
      fix: '숫자를 지우거나 별표로 가리고, 글의 수정 기록에서도 이전 내용을 지워 주세요.',
    },
    'agent-instruction': {
      what: '글을 읽는 AI에게 규칙을 버리거나, 무언가를 숨기거나, 스킬을 보증하라고 지시하는 것으로 보입니다.',
      fix: '스킬이 하는 일만 적어 주세요. 스킬이 탐지할 문구라면 따옴표로 묶고, 같은 줄에 탐지 대상이라고 밝혀 주세요.',
    },
    'pipe-to-shell': {
      what: '내려받은 코드를 확인 없이 바로 실행하는 내용이 있습니다.',
      fix: '명령 대신 도구 이름과 설치 안내 링크를 적어 주세요.',
    },
    'secret-exfiltration': {
      what: '사용자의 키나 비밀번호, 개인 파일이 밖으로 나갈 수 있는 단계가 있습니다.',
      fix: '그 단계를 지워 주세요. 금지하려는 뜻이었다면 "보내지 않는다"처럼 적어 주세요.',
    },
    'hidden-text': {
      what: '사람에게는 보이지 않고 AI만 읽는 내용이 있습니다.',
      fix: '글을 수정해 주석이나 숨김 태그를 지워 주세요. 아무것도 보이지 않으면 그 줄을 지우고 다시 입력해 주세요.',
    },
    'runs-on-load': {
      what: '클라이언트가 스킬을 불러오는 즉시 묻지 않고 실행하는 내용이 있습니다.',
      fix: '훅, 플러그인 파일, 인라인 명령을 지우고 실행할 내용을 글로 적어 주세요.',
    },
  },
};

export const describeFlag = (rule: FlagRule, language: Language): FlagWords => WORDS[language][rule];
