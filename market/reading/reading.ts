import type { Flag } from '../../contract/draft.schema.ts';
import { cleanText, sha256 } from '../../contract/text.ts';
import { type FoundCommands, findCommands } from '../commands/find.ts';
import { EMPTY_EXTRACTION, type Extraction } from '../draft/index.ts';
import { ordinaryParts } from '../markdown/ordinary.ts';
import { type MarkdownDocument, type ParseLimit, parseMarkdown } from '../markdown/parse.ts';
import { findPackParts } from '../packs/find.ts';
import type { Rules } from '../rules.ts';
import { screen } from '../screening/index.ts';
import { extractRedacted } from './extraction.ts';

export type PostKind = 'body' | 'comment';

/** A `market-verify` block, with the line of its opening fence. */
export interface VerifyBlock {
  text: string;
  line: number;
}

/** All that one text says, whoever wrote it and wherever it stands. */
export interface Reading extends FoundCommands {
  flags: Flag[];
  limit: ParseLimit | null;
  extraction: Extraction;
  verifyBlocks: VerifyBlock[];
}

const NO_ACTS = { commands: [], nearMisses: [], verifyBlocks: [] };

export function readText(
  storedText: string,
  kind: PostKind,
  rules: Pick<Rules, 'config' | 'serverUrl' | 'withinTime'>,
): Reading {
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

function actsIn({ text, tree }: MarkdownDocument): Pick<Reading, keyof typeof NO_ACTS> {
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
