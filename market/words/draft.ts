import type { LabelKey } from '../../contract/fields.ts';
import { type GapField, LANGUAGES, type Language } from '../../contract/terms.ts';
import {
  MAX_CHARACTERS,
  MAX_INLINE_MARKS,
  MAX_LINE_MARKERS,
  MAX_LINE_PREFIX,
  MAX_LINES,
  MAX_MARKERS,
  MAX_PARSE_SECONDS,
  type ParseLimit,
} from '../text/markdown/limits.ts';

type ExampleHalf = 'exampleInput' | 'exampleOutput';
type Labelled = LabelKey | GapField | ExampleHalf;

export interface DraftMessages {
  labels: Record<Labelled, string>;
  questions: Record<GapField | 'intent', string>;
  /** The template's placeholders. Threads keep old copies, so a change makes those read as answers. */
  hints: Record<
    Exclude<GapField, 'packs' | 'package' | 'openQuestions' | 'examples'> | ExampleHalf | 'step',
    string
  >;
  limits: Record<ParseLimit, string>;
  unknownCaller: (caller: string, nearest: string | null) => string;
  noKnownCaller: string;
  callersSuchAs: (ids: string[]) => string;
  noExampleInput: string;
  noExampleOutput: string;
  openQuestion: (question: string) => string;
  unverifiedCallers: string;
  pastedBlockUnread: string;
  contractUnread: string;
}

const figure = (value: number): string => String(value).replace(/\B(?=\d{3}$)/, ',');

const en: DraftMessages = {
  labels: {
    intent: 'Purpose',
    inputs: 'Inputs',
    dataSources: 'Data sources',
    procedure: 'Procedure',
    executionPlan: 'Execution plan',
    outputs: 'Outputs',
    outputSchema: 'Output schema',
    criteria: 'Criteria',
    forbidden: 'Forbidden',
    completionCriteria: 'Completion criteria',
    examples: 'Examples',
    exampleInput: 'Example input',
    exampleOutput: 'Example output',
    tags: 'Tags',
    instructions: 'Instructions',
    package: 'Skill files',
    packs: 'Packs',
    openQuestions: 'Open questions',
  },
  questions: {
    intent: 'What should the skill do, and why?',
    inputs: 'What does a person give the skill to start it?',
    dataSources: 'Where does its data come from?',
    executionPlan: 'Which builtin skills does it call, and in what order?',
    outputSchema: 'Which fields does its answer have?',
    criteria: 'By what rule does it judge what it finds?',
    forbidden: 'What must it never do?',
    examples: 'What is one real input, and what should come out for it?',
    instructions: 'How should an agent do it? Give the steps or the rules, or attach a finished skill.',
    package: 'Can you post the corrected skill?',
    packs: 'Can you post a corrected Pack?',
    openQuestions: 'Which questions are still open?',
  },
  hints: {
    inputs: 'write here what a person gives it',
    dataSources: 'write here where the data comes from',
    executionPlan: 'write here which builtin skill it calls, and what for',
    instructions: 'write here the steps or rules that an agent should follow',
    step: 'write here what this step does',
    outputSchema: 'write here a field of the answer and its meaning',
    criteria: 'write here the rule it judges by',
    forbidden: 'write here what it must never do',
    exampleInput: 'write here one real input',
    exampleOutput: 'write here what should come out for that input',
  },
  limits: {
    length: `The text was not read: it is longer than ${figure(MAX_CHARACTERS)} characters. Please shorten it.`,
    lines: `The text was not read: it has more than ${figure(MAX_LINES)} lines. Please shorten it.`,
    depth: `The text was not read: it is nested too deeply. Please keep lists, quotes and emphasis to ${MAX_LINE_MARKERS} levels, and indentation to ${MAX_LINE_PREFIX} spaces.`,
    markers: `The text was not read: it has more than ${figure(MAX_MARKERS)} list and quote marks. Please shorten its lists.`,
    punctuation: `The text was not read: one paragraph has more than ${MAX_INLINE_MARKS} asterisks, underscores and square brackets. Please put that part in a code block.`,
    time: `The text was not read: its formatting took more than ${MAX_PARSE_SECONDS} seconds to work out. Please simplify it.`,
  },
  unknownCaller: (caller, nearest) =>
    `${caller} is not a builtin skill that a plan may call.${nearest ? ` The nearest is ${nearest}.` : ''}`,
  noKnownCaller: 'No step names a builtin skill. Which one does each step call?',
  callersSuchAs: (ids) => `For example: ${ids.join(', ')}.`,
  noExampleInput: 'The example has a result but no input. What goes in to get it?',
  noExampleOutput: 'The example has an input but no expected output. What should come out for it?',
  openQuestion: (question) => `Settle this, then remove it from the opening post: ${question}`,
  unverifiedCallers: 'This market has no catalogue, so the callers in the plan were not checked.',
  contractUnread: 'The text is too long or too intricate to be indexed. It is installed whole all the same.',
  pastedBlockUnread: 'A code block looks like part of the proposal.',
};

const ko: DraftMessages = {
  labels: {
    intent: '목적',
    inputs: '입력',
    dataSources: '데이터 소스',
    procedure: '실행 절차',
    executionPlan: '실행 계획',
    outputs: '출력',
    outputSchema: '출력 스키마',
    criteria: '판단 기준',
    forbidden: '금지와 한계',
    completionCriteria: '완료 기준',
    examples: '예시',
    exampleInput: '예시 입력',
    exampleOutput: '예시 출력',
    tags: '태그',
    instructions: '지침',
    package: '스킬 파일',
    packs: 'Pack',
    openQuestions: '미해결 질문',
  },
  questions: {
    intent: '어떤 일을 하는 스킬이고, 왜 필요한가요?',
    inputs: '스킬을 쓸 때 무엇을 알려 주어야 하나요?',
    dataSources: '데이터는 어디에서 가져오나요?',
    executionPlan: '어떤 내장 스킬을 어떤 순서로 호출하나요?',
    outputSchema: '결과에는 어떤 항목이 들어가나요?',
    criteria: '어떤 기준으로 판단하나요?',
    forbidden: '절대 하면 안 되는 일은 무엇인가요?',
    examples: '실제로 무엇을 넣으면 어떤 결과가 나와야 하나요?',
    instructions: '에이전트가 어떻게 해야 하나요? 단계나 규칙을 적거나 완성된 스킬을 첨부해 주세요.',
    package: '고친 스킬을 다시 올려 주시겠어요?',
    packs: '고친 Pack을 다시 올려 주시겠어요?',
    openQuestions: '아직 정하지 못한 것은 무엇인가요?',
  },
  hints: {
    inputs: '여기에 사용자가 알려 줄 값을 적어 주세요',
    dataSources: '여기에 데이터를 가져올 곳을 적어 주세요',
    executionPlan: '여기에 호출할 내장 스킬과 그 이유를 적어 주세요',
    instructions: '여기에 에이전트가 따를 단계나 규칙을 적어 주세요',
    step: '여기에 이 단계에서 하는 일을 적어 주세요',
    outputSchema: '여기에 결과의 항목과 그 뜻을 적어 주세요',
    criteria: '여기에 판단하는 기준을 적어 주세요',
    forbidden: '여기에 하면 안 되는 일을 적어 주세요',
    exampleInput: '여기에 실제 입력 하나를 적어 주세요',
    exampleOutput: '여기에 그 입력으로 나와야 할 결과를 적어 주세요',
  },
  limits: {
    length: `글이 ${figure(MAX_CHARACTERS)}자를 넘어 읽지 못했습니다. 길이를 줄여 주세요.`,
    lines: `글이 ${figure(MAX_LINES)}줄을 넘어 읽지 못했습니다. 길이를 줄여 주세요.`,
    depth: `글이 너무 깊게 중첩되어 읽지 못했습니다. 목록, 인용, 강조는 ${MAX_LINE_MARKERS}단계, 들여쓰기는 ${MAX_LINE_PREFIX}칸 이내로 줄여 주세요.`,
    markers: `목록과 인용 기호가 ${figure(MAX_MARKERS)}개를 넘어 글을 읽지 못했습니다. 목록을 줄여 주세요.`,
    punctuation: `한 문단에 별표, 밑줄, 대괄호가 ${MAX_INLINE_MARKS}개를 넘어 글을 읽지 못했습니다. 그 부분을 코드 블록에 넣어 주세요.`,
    time: `서식을 해석하는 데 ${MAX_PARSE_SECONDS}초가 넘게 걸려 글을 읽지 못했습니다. 서식을 단순하게 바꿔 주세요.`,
  },
  unknownCaller: (caller, nearest) =>
    `${caller} 호출자는 실행 계획에서 쓸 수 있는 내장 스킬이 아닙니다.${nearest ? ` 가장 비슷한 것은 ${nearest}입니다.` : ''}`,
  noKnownCaller: '내장 스킬을 적은 단계가 없습니다. 각 단계에서 어떤 내장 스킬을 호출하나요?',
  callersSuchAs: (ids) => `예: ${ids.join(', ')}`,
  noExampleInput: '예시에 결과만 있고 입력이 없습니다. 무엇을 넣으면 그 결과가 나오나요?',
  noExampleOutput: '예시에 입력만 있고 기대하는 결과가 없습니다. 어떤 결과가 나와야 하나요?',
  openQuestion: (question) => `다음 질문을 정리한 뒤 본문에서 지워 주세요: ${question}`,
  unverifiedCallers: '이 마켓에는 카탈로그가 없어 실행 계획의 호출자를 확인하지 못했습니다.',
  contractUnread: '글이 너무 길거나 복잡해 색인을 만들지 못했습니다. 설치는 빠짐없이 됩니다.',
  pastedBlockUnread: '코드 블록 하나가 제안의 일부로 보입니다.',
};

export const draftMessages = (language: Language): DraftMessages => ({ en, ko })[language];

export const fieldLabel = (field: Labelled, language: Language): string =>
  draftMessages(language).labels[field];

/** A plain question that asks for a field. As a label, such as a form's, it is read as that field. */
export const gapQuestion = (field: GapField, language: Language): string =>
  draftMessages(language).questions[field];

/** The label of the discussion form's one required question. Its answer is the draft's intent. */
export const intentQuestion = (language: Language): string => draftMessages(language).questions.intent;

export const describeLimit = (limit: ParseLimit, language: Language): string =>
  draftMessages(language).limits[limit];

type FieldLabel = LabelKey | ExampleHalf;

/** Every label and question of ours, in every language, with the field that it names. */
export const forgeLabels = (): [FieldLabel, string][] =>
  LANGUAGES.flatMap((language) => {
    const { labels, questions } = draftMessages(language);
    const all = [...Object.entries(labels), ...Object.entries(questions)] as [Labelled, string][];
    return all.filter(
      (entry): entry is [FieldLabel, string] => !['instructions', 'package', 'packs'].includes(entry[0]),
    );
  });
