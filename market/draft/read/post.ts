import type { MarkdownDocument, ParseLimit } from '../../text/markdown/parse.ts';
import { withAfterthoughtsNested } from './afterthoughts.ts';
import { flatten } from './flatten.ts';
import { readFrontMatter } from './front-matter.ts';
import type { LabelReader } from './labels.ts';
import type { Line, QuoteLine } from './line.ts';
import { pastedBlocks } from './pasted.ts';
import type { Section } from './section.ts';
import { readSections } from './sections.ts';

export interface Post {
  title?: string;
  /** What its front matter says the skill is for. */
  described: Section[];
  sections: Section[];
  pastedLimit?: ParseLimit;
}

const isForAnotherReader = (line: Line | QuoteLine): boolean =>
  line.kind === 'code' && /^(?:market|eolgae)-/.test(line.lang);

function readDocument(document: MarkdownDocument, labelOf: LabelReader): Post {
  const front = readFrontMatter(document.frontMatter ?? '', labelOf);
  const lines = flatten(document).filter((line) => !isForAnotherReader(line));
  const sections = readSections(withAfterthoughtsNested(lines), labelOf);
  const heading = sections.find(({ level, meaning }) => level === 1 && meaning === 'other');
  return {
    title: front.title || heading?.name,
    described: front.sections.filter(({ meaning }) => meaning === 'intent'),
    sections: [...front.sections, ...sections],
  };
}

const isBareYaml = (lang: string, text: string): boolean =>
  /^ya?ml$/.test(lang) && !/^(?:---|##)/m.test(text);

/** A post's sections, with those of a proposal pasted into it as a code block. */
export function readPost(document: MarkdownDocument, kind: 'body' | 'comment', labelOf: LabelReader): Post {
  const post = readDocument(document, labelOf);
  const blocks = pastedBlocks(post.sections, kind, labelOf);
  if (blocks.length === 0) return post;

  // One parse for them all, so that many blocks cost no more than one post.
  const texts = blocks.map(({ lang, text }) => (isBareYaml(lang, text) ? `---\n${text}\n---` : text));
  const parsed = document.parseInner(texts.join('\n\n'));
  if ('limit' in parsed) return { ...post, pastedLimit: parsed.limit };
  const inner = readDocument(parsed.document, labelOf);
  const pasted = new Set<Line>(blocks);
  const outer = post.sections.map((section) => ({
    ...section,
    lines: section.lines.filter((line) => !pasted.has(line)),
  }));
  return {
    title: post.title ?? inner.title,
    described: [...post.described, ...inner.described],
    sections: [...outer, ...inner.sections],
  };
}
