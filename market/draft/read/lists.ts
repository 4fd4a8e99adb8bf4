import { statedItems } from '../prose/read.ts';
import type { ItemField } from '../types.ts';
import { isGroupName } from '../vocabulary/index.ts';
import { codeItems } from './code.ts';
import {
  type Branch,
  bodyRows,
  branchesOf,
  isFraming,
  itemsOfBranch,
  rowText,
  saysSomething,
} from './items.ts';
import type { Line } from './line.ts';
import { listedThings, sentencesOf, splitAt, withoutFullStop, wordCount } from './split.ts';

export type PlainField = Exclude<ItemField, 'procedure' | 'examples'>;

const SENTENCE = /(?:[다요]|\p{Ll}{2}|[\d)`])[.!]$|(?:니다|[어아해예에]요)$/u;
const DESCRIBED = /^[^,]{1,40}(?:[:：]| [-–—]) /;
const CONDITIONAL = /\b(?:if|when|unless|never|not|no|only|but)\b|n't|[면고며되만] |[면고며되],|지 [않말마]/i;
const SHORT_ITEM_WORDS = 5;

/** A line of nouns: "ticker, period". */
function things(text: string, field: PlainField): string[] {
  const sentences = sentencesOf(text);
  if (sentences.length === 1 && !SENTENCE.test(text)) {
    const oneDescribed = DESCRIBED.test(text) && text.split(/[:：]| [-–—] /).length === 2;
    return oneDescribed ? [text] : listedThings(text);
  }
  return sentences.flatMap((sentence, at) => {
    const stated = statedItems(sentence, field);
    if (stated.length > 0) return stated;
    const parts = listedThings(sentence);
    const listed =
      at === 0 &&
      !CONDITIONAL.test(sentence) &&
      parts.every((part) => wordCount(part) <= 2 * SHORT_ITEM_WORDS);
    return listed ? parts : [sentence];
  });
}

/** A line of rules: one to a sentence, unless it merely lists things. */
function rules(text: string, field: PlainField): string[] {
  return sentencesOf(text)
    .flatMap((sentence) => splitAt(sentence, /[;；]| \/ /g))
    .flatMap((rule) => {
      const parts = splitAt(rule, /,(?!\d)/g);
      if (parts.length === 1) return [rule];
      const each = (pattern: RegExp): boolean => parts.every((part) => pattern.test(withoutFullStop(part)));
      const parallel =
        each(/^(?:and )?(?:no|never|don't|do not) |(?:금지|않기|않음|말 것|안 함|않는다)$/i) ||
        each(/\d.*[면은는] \S|\S (?:if|when|is) .*\d/);
      const nouns =
        field === 'forbidden' &&
        !CONDITIONAL.test(rule) &&
        parts.every((part) => wordCount(part) <= SHORT_ITEM_WORDS) &&
        !/(?:금지|[다요]\.?)$/.test(rule);
      return parallel || nouns ? parts : [rule];
    });
}

const tags = (text: string): string[] =>
  splitAt(text.replace(/[`[\]]/g, ''), /[,，、;]|(?:^| )#/g).map(withoutFullStop);

const SPLITTERS: Record<PlainField, (text: string, field: PlainField) => string[]> = {
  inputs: things,
  dataSources: things,
  outputs: things,
  outputSchema: things,
  criteria: rules,
  forbidden: rules,
  completionCriteria: rules,
  openQuestions: (text) => [text],
  tags,
};

function itemsOfText(branch: Branch, field: PlainField, besideList: boolean): string[] {
  const { line } = branch;
  if (field === 'openQuestions' && line.checked) return [];
  const [, group = '', members = ''] = /^([^:：]{1,20})[:：] ?(.+)/.exec(line.text) ?? [];
  if (branch.children.length === 0 && isGroupName(group) && SPLITTERS[field] === things) {
    const children = listedThings(members).map((text) => ({
      line: { ...line, text, marker: '-' },
      children: [],
    }));
    return itemsOfBranch({ line: { ...line, text: group }, children });
  }
  if (line.marker) return field === 'tags' ? itemsOfBranch(branch).flatMap(tags) : itemsOfBranch(branch);
  if (isFraming(line) || !saysSomething(line.text)) return [];
  // A sentence beside a list is a remark on it, unless it states an item itself.
  const remark = besideList && !line.inline && SENTENCE.test(line.text);
  if (remark) return sentencesOf(line.text).flatMap((sentence) => statedItems(sentence, field));
  return SPLITTERS[field](line.text.replace(/^A\d?[.:] /, ''), field);
}

/** The items under one label, in the order written. */
export function listItems(lines: readonly Line[], field: PlainField): string[] {
  const besideList = lines.some(
    (line) => line.kind === 'table' || line.kind === 'code' || (line.kind === 'text' && line.marker),
  );
  const roots = new Map<Line, Branch>(branchesOf(lines).map((branch) => [branch.line, branch]));
  return lines
    .flatMap((line) => {
      if (line.kind === 'code') return codeItems(line.text);
      if (line.kind === 'table') return tableItems(line.rows, field);
      const branch = roots.get(line);
      return branch ? itemsOfText(branch, field, besideList) : [];
    })
    .filter(saysSomething);
}

/** A schema may be a sample of the result, whose columns are the fields. */
function tableItems(rows: string[][], field: PlainField): string[] {
  const [header = []] = rows;
  const body = bodyRows(rows);
  const namesFields =
    /field|name|key|column|property|item|필드|이름|항목|컬럼|칼럼|[열키]|^#$/i.test(header[0] ?? '') &&
    !/\d/.test(body[0]?.[1] ?? '');
  const describes = header
    .slice(1)
    .some((cell) => /type|desc|mean|note|타입|형식|자료형|설명|의미|뜻|내용/i.test(cell));
  return field === 'outputSchema' && !namesFields && !describes ? header : body.map(rowText);
}
