import { saysSomething } from './items.ts';
import { readLabelled } from './labelled.ts';
import type { LabelReader, Meaning } from './labels.ts';
import type { CodeLine } from './line.ts';
import { holdsItems, type Section } from './section.ts';

interface Contents {
  fields: Meaning[];
  /** Its labels are headings or bold, as a log's or a script's are not. */
  headed: boolean;
  /** It starts as our template does. */
  template: boolean;
}

const PROSE_LANGUAGES = ['', 'md', 'markdown', 'mdx', 'text', 'txt', 'plaintext'];
const FRONT_MATTER = /^\s*---\n[\w-]+:/;
/** So many fields make a proposal, whatever stands around it. */
const MANY_FIELDS = 3;

function contentsOf(code: string, labelOf: LabelReader): Contents {
  const lines = code
    .trim()
    .split('\n')
    .map((line) => line.trim());
  const labelled = lines.flatMap((line) => {
    const { label, marked } = readLabelled(line.replace(/^[-*] |\*\*/g, ''), undefined, labelOf);
    return marked && label?.fit === 'exact' && holdsItems(label.meaning) ? [{ line, label }] : [];
  });
  const [first] = labelled;
  return {
    fields: [...new Set(labelled.map(({ label }) => label.meaning))],
    headed: labelled.some(({ line }) => /^(?:#|\*\*)/.test(line)),
    template: first?.label.literal === 'forge' && first.line === lines[0] && first.line.startsWith('### '),
  };
}

const isAnswered = ({ meaning, lines }: Section): boolean =>
  holdsItems(meaning) &&
  lines.some((line) => line.kind === 'table' || (line.kind === 'text' && saysSomething(line.text)));

/** The code blocks that are the proposal itself: a pasted SKILL.md, or our template with its fence. */
export function pastedBlocks(
  sections: Section[],
  kind: 'body' | 'comment',
  labelOf: LabelReader,
): CodeLine[] {
  const answered = new Set<string>(sections.filter(isAnswered).map(({ meaning }) => meaning));
  const alone = answered.size === 0;

  function isProposal({ text, lang }: CodeLine, section: Section): boolean {
    const { fields, headed, template } = contentsOf(text, labelOf);
    const prose = PROSE_LANGUAGES.includes(lang);
    if (FRONT_MATTER.test(text)) return fields.length > 0 || (alone && kind === 'body');
    // The only thing under a field's label is that field's answer.
    if (holdsItems(section.meaning) && !isAnswered(section))
      return alone && headed && fields.length >= MANY_FIELDS;
    if (alone) return (prose && headed) || (kind === 'body' && fields.length > 1);
    if (prose && template && fields.some((field) => !answered.has(field))) return true;
    return prose && headed && fields.length >= MANY_FIELDS && !holdsItems(section.meaning);
  }

  return sections.flatMap((section) =>
    section.lines.filter((line): line is CodeLine => line.kind === 'code' && isProposal(line, section)),
  );
}
