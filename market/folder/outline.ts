// A text's blocks and the label above each, found a line at a time and in any language.

import type { Labels } from '../../contract/settings/config.ts';
import { labelReader, type Meaning } from '../draft/read/labels.ts';
import { closes, type Fence, fenceOf, headingOf } from '../text/markdown/lines.ts';

export interface Block {
  /** A `step` is a numbered item or a box to tick. A `row` is a table's. */
  kind: 'prose' | 'bullet' | 'step' | 'row' | 'code' | 'quote';
  text: string;
  /** The heading or label that it stands under, and the field that this names, if any. */
  label: string;
  meaning: Meaning | null;
  /** It is the first line of its paragraph. */
  opens: boolean;
}

const STEP = /^(?:\d{1,3}[.)]\s|\d{1,3}[、．）]|[①-⑳]|[-*+]\s+\[[ xX]\]|step \d+\b[.:]?|\d+\s?단계[.:]?)\s*/i;
const BULLET = /^(?:[-*+]\s|[•・·▪◦–])\s*/;
const NO_WORDS = /^[^\p{L}\p{N}]*$/u;
const BOLD_LABEL = /^(\*\*|__)(.{1,60}?)[:：]?\1[:：]?$/;
const INLINE_LABEL = /^(?:\*\*|__)?([^:：*]{1,40})(?:\*\*|__)?[:：](?:\*\*|__)?(?:\s+|$)(.*)$/;
const INSTRUCTIONS =
  /^[^\p{L}]*(?:(?:additional|more|further|extra) |추가 ?|작업 ?)?(?:instructions?|지침)[^\p{L}]*$/iu;
const WHEN_TO_USE =
  /^[^\p{L}]*(?:when (?:to (?:use|run|apply|invoke)|should)|use (?:this |it )?(?:skill )?when|triggers?\b|언제|사용 ?(?:시점|시기|상황|조건)|(?:이럴|이런) 때|트리거|cu[aá]ndo us|quando us|quand (?:l['’])?utilis|wann (?:zu )?(?:verwend|nutz)|いつ使|使用(?:する)?(?:場面|タイミング|场景|时机)|何时使用|когда использ)/iu;

export const isInstructionsLabel = (label: string): boolean => INSTRUCTIONS.test(label);
export const isWhenLabel = (label: string): boolean => WHEN_TO_USE.test(label);

/** Without the marks that make it what it is. */
function kindOf(line: string): Pick<Block, 'kind' | 'text'> {
  if (line.startsWith('>')) return { kind: 'quote', text: line.replace(/^[>\s]+/, '') };
  if (STEP.test(line)) return { kind: 'step', text: line.replace(STEP, '') };
  if (BULLET.test(line)) return { kind: 'bullet', text: line.replace(BULLET, '') };
  return { kind: /^\||\s\|\s/.test(line.replace(/`[^`]*`/g, '')) ? 'row' : 'prose', text: line };
}

export function outlineOf(text: string, labels: Labels): Block[] {
  const labelOf = labelReader(labels);
  const meaningOf = (label: string): Meaning | null => {
    const found = labelOf(label);
    return found && found.fit !== 'loose' ? found.meaning : null;
  };
  const isLabel = (name: string): boolean =>
    isInstructionsLabel(name) || isWhenLabel(name) || labelOf(name)?.fit === 'exact';

  const blocks: Block[] = [];
  let under: Pick<Block, 'label' | 'meaning'> = { label: '', meaning: null };
  let heading = under;
  let fence: Fence | null = null;
  let opens = true;
  for (const typed of text.split('\n')) {
    const line = typed.trim();
    if (fence) {
      if (closes(line, fence)) fence = null;
      continue;
    }
    fence = fenceOf(line);
    const title = headingOf(line)?.title ?? BOLD_LABEL.exec(line)?.[2];
    const [, name = '', value = ''] = INLINE_LABEL.exec(line) ?? [];
    const isIndented = opens && /^(?: {4}|\t)\s*\S/.test(typed) && blocks.at(-1)?.kind === 'prose';
    if (fence || isIndented) blocks.push({ kind: 'code', text: '', ...under, opens: true });
    else if (title !== undefined) {
      heading = { label: title, meaning: meaningOf(title) };
      under = heading;
    } else if (name && kindOf(line).kind === 'prose' && isLabel(name)) {
      const labelled = { label: name, meaning: meaningOf(name) };
      if (value) blocks.push({ kind: 'prose', text: value, ...labelled, opens: true });
      under = value ? heading : labelled;
    } else if (!NO_WORDS.test(line)) {
      blocks.push({ ...kindOf(line), ...under, opens });
      opens = false;
      continue;
    }
    opens = true;
  }
  return blocks;
}

export const sentencesIn = (text: string): string[] =>
  text
    .split(
      /(?<=[.!?؟।])(?<!\b(?:e\.g|i\.e|etc|vs)\.)\s+|(?<=[。！？；])\s*| (?<=[\u0E00-\u0E7F]{8} )(?=[\u0E00-\u0E7F])/,
    )
    .filter((part) => !NO_WORDS.test(part));
