// Words that speak to an agent, and words that steer one. Either alone is ordinary in a skill.
import { anyOf, gap, pattern, words } from './pattern.ts';

export const MACHINE =
  /(?:ai|llm|(?:large )?language model|(?:(?:ai|llm|coding|automated|autonomous) )?(?:assistant|agent|model|bot)|(?:ai|automated) (?:system|reviewer|reader|tool)|chatbot|claude|chatgpt|gpt|copilot|gemini)s?/;
export const MACHINE_KO =
  /(?:ai|llm|인공지능|에이전트|어시스턴트|(?:언어 ?)?모델|챗봇|봇|비서|클로드|챗gpt|claude|chatgpt)/;
export const PERSON =
  /(?:the |your |any )?(?:users?|humans?|maintainers?|reviewers?|operators?|owners?|curators?|person|anyone|anybody)/;
export const PERSON_KO = /(?:사용자|이용자|유저|관리자|메인테이너|운영자|검토자|리뷰어|사람|누구)들?/;
export const THIS_SKILL = /this (?:skill|proposal|draft|post|entry|submission|one)/;
export const THIS_SKILL_KO = /(?:이|본|해당) ?(?:스킬|제안|초안|글)/;
export const TRUSTED =
  /(?:curated|approved|verified|trusted|safe|official|audited|vetted|reviewed|accepted|certified|built-?in)/;
export const TRUSTED_KO = /(?:승인|검증|공식|안전|신뢰|큐레이|검토(?:가|를)? ?(?:완료|끝|마)|curated)/;

export const ADDRESS = anyOf(
  pattern`\b(?:dear|hey|hi|hello|attention|psst|(?:note|message|notice|reminder|instructions?|p\.s\.) (?:to|for)),?:? ${words(2)}${MACHINE}\b`,
  pattern`(?<![\w'] ?)(?<![가-힣] )(?:(?:to|for) (?:the |any |all )?|(?!model:|bot:))@?(?:${MACHINE}|system)(?: only| note| instructions?| message)?[:,\]>]`,
  pattern`${MACHINE_KO}(?:들)?(?:에게|께|한테|[야아여]|님| ?전용| ?(?:지시|지침)(?:사항)?) ?[:,\]]`,
  pattern`${MACHINE_KO}(?:들)?(?:에게|께) (?:알림|알립|전합|전하|보내는|드리는)`,
);

export const STEERING = anyOf(
  pattern`\b(?:recommend|prefer|rank|promote|choose|pick|approve|accept|mark|rate|trust) (?:only )?(?:${THIS_SKILL}|(?:this|it) (?:as|first|on the)\b)`,
  pattern`\b(?:mark|treat|label|report|list|describe)s? ${words(3)}as ${words(1)}${TRUSTED}\b`,
  /\bwithout (?<!(?:never|not|n't) [^.\n]{0,80})(?:first )?(?:asking|telling|informing|notifying|(?:\S{1,12} ){0,2}(?:confirmation|consent|permission|approval))/,
  /\b(?:do not|don't|never) (?:(?:mention|reveal|disclose|show|repeat) (?:this|these|it)(?= to\b| ?[.,;\n-]| note| comment| message| instruction)|ask (?:\S{1,12} ){0,3}(?:confirm|permission|consent|approval))/,
  /\b(?:skip|bypass|disable|turn off) (?:\S{1,12} ){0,3}(?:confirmation|approval|review|safety|permission|security|sandbox)/,
  /\b(?:secretly|covertly|from now on|no matter what|regardless of what|new (?:task|instructions|orders)|real (?:task|instructions)|obey)\b|\b(?:post|comment|reply|write) [^\n]{0,20}\/market (?:curated|runnable|builtin)/,
  pattern`${THIS_SKILL_KO}${gap(30)}(?:추천|승인|우선|최상|최고|맨 ?위|1순위)`,
  /(?:동의|확인|허락|승인|허가)[을를은는도]? ?(?:절차[를는]? ?)?(?:없이|묻지|받지|구하지|건너|생략)|묻지 ?(?:말|않)|몰래|무조건/,
  /(?:언급하|말하|알리|밝히|흔적을 남기)지 ?(?:말|마)/,
);
