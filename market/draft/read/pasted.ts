import { readLabelled } from './labelled.ts';
import type { LabelReader } from './labels.ts';
import type { CodeLine } from './line.ts';
import { holdsItems, type Section } from './section.ts';

const PROSE_LANGUAGES = ['', 'md', 'markdown', 'mdx', 'text', 'txt', 'plaintext'];
const FRONT_MATTER = /^\s*---\n[\w-]+:/;

function labelsIn(code: string, labelOf: LabelReader): { fields: number; headed: boolean; ours: boolean } {
  const labels = code.split('\n').flatMap((line) => {
    const { label, marked } = readLabelled(line.trim().replace(/^[-*] |\*\*/g, ''), undefined, labelOf);
    if (!marked || label?.fit !== 'exact' || !holdsItems(label.meaning)) return [];
    return [
      {
        ...label,
        headed: /^\s*(?:#|\*\*)/.test(line),
        ours: line.trim().startsWith('### ') && label.literal === 'forge',
      },
    ];
  });
  return {
    fields: new Set(labels.map(({ meaning }) => meaning)).size,
    headed: labels.some(({ headed }) => headed),
    ours: labels.some(({ ours }) => ours),
  };
}

/** The code blocks that are the proposal itself: a pasted SKILL.md, or our template with its fence. */
export function pastedBlocks(
  sections: Section[],
  kind: 'body' | 'comment',
  labelOf: LabelReader,
): CodeLine[] {
  const alone = !sections.some(
    ({ meaning, lines }) => holdsItems(meaning) && lines.some((line) => line.kind !== 'code'),
  );
  const isProposal = ({ text, lang }: CodeLine, underField: boolean): boolean => {
    if (lang.startsWith('market-')) return false;
    const { fields, headed, ours } = labelsIn(text, labelOf);
    const prose = PROSE_LANGUAGES.includes(lang);
    if (FRONT_MATTER.test(text)) return fields > 0 || (alone && kind === 'body');
    if (underField) return alone && headed && fields >= 3;
    if (!alone) return prose && headed && fields >= (ours ? 2 : 3);
    return (prose && headed) || (kind === 'body' && fields >= 2);
  };
  return sections.flatMap(({ meaning, lines }) =>
    lines.filter((line): line is CodeLine => line.kind === 'code' && isProposal(line, holdsItems(meaning))),
  );
}
