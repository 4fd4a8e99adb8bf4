import type { Flag } from '../../contract/published/draft.schema.ts';
import { cleanText, sha256 } from '../../contract/text.ts';
import { EMPTY_EXTRACTION, type Extraction } from '../draft/index.ts';
import type { ParseSettings, PostKind } from '../draft/types.ts';
import { findPackParts } from '../folder/packs/find.ts';
import { type FoundCommands, findCommands } from '../text/command-lines.ts';
import { ordinaryParts } from '../text/markdown/ordinary.ts';
import { type MarkdownDocument, type ParseLimit, parseMarkdown } from '../text/markdown/parse.ts';
import { screen } from '../text/screening/index.ts';
import { extractRedacted } from './extraction.ts';

/** A `market-verify` block, with the line of its opening fence. */
export interface VerifyBlock {
  text: string;
  line: number;
}

/** All that one text says, whoever wrote it and wherever it stands. */
export interface ParsedPost extends FoundCommands {
  flags: Flag[];
  limit: ParseLimit | null;
  extraction: Extraction;
  verifyBlocks: VerifyBlock[];
}

const NO_ACTS = { commands: [], nearMisses: [], verifyBlocks: [] };

export function parsePost(storedText: string, kind: PostKind, rules: ParseSettings): ParsedPost {
  const flags = screen(storedText);
  const parsed = parseMarkdown(cleanText(findPackParts(storedText, rules.serverUrl).rest), rules.withinTime);
  if ('limit' in parsed) return { flags, limit: parsed.limit, extraction: EMPTY_EXTRACTION, ...NO_ACTS };
  const { extraction, flags: joined } = extractRedacted(parsed.document, {
    kind,
    labels: rules.config.labels,
  });
  return {
    flags: [...flags, ...joined],
    limit: null,
    extraction,
    ...(kind === 'comment' ? actsIn(parsed.document) : NO_ACTS),
  };
}

function actsIn({ text, tree }: MarkdownDocument): Pick<ParsedPost, keyof typeof NO_ACTS> {
  const { codeBlocks, ...stretches } = ordinaryParts(text, tree);
  return {
    ...findCommands(text, stretches),
    verifyBlocks: codeBlocks
      .filter(({ lang }) => lang?.toLowerCase() === 'market-verify')
      .map(({ value, position }) => ({ text: value, line: position?.start.line ?? 1 })),
  };
}

/** Leading white space counts: it can turn a line into code. */
export const hashOfText = (text: string): string => sha256(cleanText(text).trimEnd());
