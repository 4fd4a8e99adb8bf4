import type { Flag } from '../../contract/published/draft.schema.ts';
import type { Labels } from '../../contract/settings/config.ts';
import { type Extraction, extract, mannerOf } from '../draft/index.ts';
import type { MarkdownDocument } from '../text/markdown/parse.ts';
import { redact, screen } from '../text/screening/index.ts';

const SECRET_RULES: readonly Flag['rule'][] = ['credential', 'resident-number'];
const ENOUGH_TO_FIND = 4;

/** Extracting takes markup out, which can join the halves of a secret that redaction saw apart. */
export function extractRedacted(
  document: MarkdownDocument,
  options: { kind: 'body' | 'comment'; labels: Labels },
): { extraction: Extraction; flags: Flag[] } {
  const flags: Flag[] = [];
  const redacted = (_: string, value: unknown): unknown => {
    if (typeof value !== 'string' || document.text.includes(value)) return value;
    const safe = redact(value, []);
    if (safe === value) return value;
    const at = Math.max(0, document.text.indexOf(value.slice(0, ENOUGH_TO_FIND)));
    const line = document.text.slice(0, at).split('\n').length;
    flags.push(...screen(safe).flatMap(({ rule }) => (SECRET_RULES.includes(rule) ? { rule, line } : [])));
    return safe;
  };
  const manner = options.kind === 'comment' ? mannerOf(document, options.labels) : undefined;
  return {
    extraction: JSON.parse(JSON.stringify({ ...extract(document, options), manner }, redacted)),
    flags,
  };
}
