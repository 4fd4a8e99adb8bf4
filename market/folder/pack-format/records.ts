// What results and reports have in common.

import { BLOCKS, MAX_PACK_BYTES } from '../../../contract/pack/terms.ts';
import { toBytes } from '../../../contract/text.ts';
import { blocksOf, readDocument } from './document.ts';
import { decode, type Received } from './intake.ts';
import { atFence, type Json, type JsonSource } from './json-block.ts';
import { checkPatterns, RECORD_PATTERNS } from './patterns.ts';
import type { Reporter } from './reporter.ts';
import { isText, objectsOf } from './values.ts';

const KINDS = {
  RESULT: {
    block: BLOCKS.result,
    tooLarge: 'RESULT_TOO_LARGE',
    list: 'tests',
    statuses: ['ran', 'error', 'not_run'],
  },
  REPORT: {
    block: BLOCKS.report,
    tooLarge: 'REPORT_JSON',
    list: 'results',
    statuses: ['pass', 'fail', 'not_run'],
  },
} as const;
type Kind = keyof typeof KINDS;

/** The JSON of a record, which is bare or stands in the one block of its kind. */
export function findRecord(received: Received, kind: Kind, reporter: Reporter): JsonSource | null {
  const bytes = toBytes(received);
  if (bytes.length > MAX_PACK_BYTES) {
    reporter.add(KINDS[kind].tooLarge, 1, { kind: 'size', value: bytes.length });
    return null;
  }
  const text = decode(bytes);
  if (text === null) {
    reporter.add(`${kind}_JSON`, 1, { kind: 'encoding' });
    return null;
  }
  const document = readDocument(text);
  checkPatterns(document.lines, RECORD_PATTERNS, reporter);
  const at = KINDS[kind].block;
  const [anyBlock] = document.blocks;
  if (!anyBlock) return { content: document.lines.join('\n'), lineInFile: (line) => line };
  const [block, second] = blocksOf(document, at);
  if (block && !second) return atFence(block);
  reporter.add(`${kind}_JSON`, (second ?? anyBlock).line, { kind: second ? 'repeated' : 'otherBlock', at });
  return null;
}

/** Flags each key whose value is not the Pack's own. */
export function checkSubject({ value, flag }: Json, kind: Kind, expected: Record<string, unknown>): void {
  for (const [key, own] of Object.entries(expected))
    if (value[key] !== own) flag(`${kind}_PACK_MISMATCH`, [key]);
}

/** Every test stands once, with a known status, and with a note unless that is the first of them. */
export function checkEntries({ value, flag }: Json, kind: Kind, tests: readonly unknown[]): void {
  const { list, statuses } = KINDS[kind];
  const owed = new Set(tests);
  for (const [index, { test, status, note }] of objectsOf(value[list]).entries()) {
    if (!owed.delete(test)) flag(`${kind}_TESTS_MISMATCH`, [list, index, 'test']);
    const rank = (statuses as readonly unknown[]).indexOf(status);
    if (rank < 0) flag(`${kind}_STATUS_INVALID`, [list, index, 'status'], 'oneOf', statuses.join(', '));
    if (rank > 0 && !isText(note)) flag(`${kind}_NOTE_MISSING`, [list, index, 'note'], 'missing');
  }
  if (owed.size > 0) flag(`${kind}_TESTS_MISMATCH`, [list], 'lacksTests', owed.size);
}
