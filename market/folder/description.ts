// What makes an agent choose a written skill: its opening, and whatever says when to use it.
import { isCourtesy } from '../draft/vocabulary.ts';
import { type Block, isInstructionsLabel, isWhenLabel, sentencesIn } from './outline.ts';

/** In UTF-16 units, as clients count. Some drop a skill whose description is longer. */
const MAX_DESCRIPTION_LENGTH = 1024;

const SAYS_WHEN =
  /^(?:use|apply|run|invoke|trigger)(?: (?:this|it|these|them|the skill)(?: \w+)?)? (?:only )?(?:when(?:ever)?|if|before|after)\b|^use (?:this|it)(?: skill)? (?:for|to|on)\b|\b(?:should be|is) used when\b|(?:때|경우|전|후)에?(?: 이 스킬을)? ?(?:사용|씁니다|쓴다|쓰세요)(?:합니다|한다|하세요|해요)?[.!]?$/i;

export function withinLength(text: string, length: number = MAX_DESCRIPTION_LENGTH): string {
  return text.length <= length
    ? text
    : `${text
        .slice(0, length - 1)
        .replace(/[\uD800-\uDBFF]$/, '')
        .trimEnd()}…`;
}

const sentencesOf = (blocks: Block[]): string[] =>
  sentencesIn(blocks.map(({ text }) => text).join(' ')).filter((sentence) => !isCourtesy(sentence));

/** The first paragraph that says anything, if no list or code comes before it. Else the first under "Purpose". */
function openingOf(blocks: Block[]): string[] {
  const isProse = ({ kind, label }: Block): boolean => kind === 'prose' && !isInstructionsLabel(label);
  const said = blocks.filter(
    (block) => block.kind === 'code' || (block.kind !== 'quote' && sentencesOf([block]).length > 0),
  );
  const first = said.findIndex(
    (block, at) =>
      isProse(block) && (block.meaning === 'intent' || (at === 0 && [null, 'other'].includes(block.meaning))),
  );
  if (first < 0) return [];
  const end = said.findIndex((block, at) => at > first && (block.opens || block.kind !== 'prose'));
  return sentencesOf(said.slice(first, end < 0 ? undefined : end));
}

export function describeWritten(blocks: Block[], title: string): string {
  const own = blocks.map((block) =>
    isWhenLabel(block.label) ? { ...block, kind: 'quote' as const } : block,
  );
  const opening = openingOf(own);
  const labelled = blocks.filter(({ kind, label }) => kind !== 'code' && isWhenLabel(label));
  const stated = own
    .filter(({ kind }) => kind === 'prose' || kind === 'bullet')
    .flatMap((block) => sentencesIn(block.text))
    .filter((sentence) => SAYS_WHEN.test(sentence) && !opening.some((said) => said.includes(sentence)));
  const section = labelled.map(({ kind, text }, at) => {
    const isListed = kind !== 'prose' && at < labelled.length - 1 && !/[.!?:;。]$/.test(text);
    return at === 0
      ? `${labelled[0]?.label.replace(/[:：]$/, '')}: ${text}${isListed ? ';' : ''}`
      : text + (isListed ? ';' : '');
  });
  const when = [...section, ...stated].join(' ');
  // "Follow these rules:" leads to a list, and tells less than the title.
  const isLeadIn = opening.length === 1 && /[:：]$/.test(opening[0] ?? '');
  const start = [
    ...(opening.length === 0 || isLeadIn
      ? [when || isLeadIn ? title.replace(/(?<![.!?。])$/, '.') : title]
      : []),
    ...opening,
  ].join(' ');
  const room = Math.max(MAX_DESCRIPTION_LENGTH / 2, MAX_DESCRIPTION_LENGTH - when.length - 1);
  // Some clients end the front matter at any three dashes.
  return withinLength(`${withinLength(start, room)} ${when}`.trim().replace(/-{3,}/g, '—'));
}
