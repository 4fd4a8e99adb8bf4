// Reads a `market-verify` record, and computes its verdict.

import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type YAMLMap,
} from 'yaml';
import type { RecordProblem } from '../../../contract/store/reasons.ts';
import type { Verdict } from '../../../contract/terms.ts';

export const MAX_RECORD_LENGTH = 20_000;

const RESULTS = ['pass', 'fail', 'blocked'] as const;

interface Check {
  criterion: number;
  /** Null where the form was left blank. */
  result: (typeof RESULTS)[number] | null;
  hasEvidence: boolean;
  line: number;
}

export interface VerificationRecord {
  revision: number;
  build: string | null;
  environment: string | null;
  checks: Check[];
}

/** `line` counts from 1 inside the block. */
export interface Malformed {
  problem: RecordProblem;
  line: number;
}

type LineOf = (node: unknown) => number;

export function parseRecord(text: string): VerificationRecord | Malformed {
  if (text.length > MAX_RECORD_LENGTH) return { problem: 'length', line: 1 };
  const lineCounter = new LineCounter();
  // The failsafe schema keeps every scalar as text, so that the build `1.10` is not the number 1.1.
  const { contents, errors } = parseDocument(text, { schema: 'failsafe', lineCounter });
  const lineOf: LineOf = (node) => lineCounter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line;
  if (errors[0]) return { problem: 'syntax', line: lineCounter.linePos(errors[0].pos[0]).line };
  if (!isMap(contents)) return { problem: 'syntax', line: 1 };

  const revision = /^r?([1-9]\d{0,8})$/i.exec(textOf(field(contents, 'revision')) ?? '');
  if (!revision) return { problem: 'revision', line: lineOf(field(contents, 'revision')) };
  const list = field(contents, 'checks');
  if (!isSeq(list) && textOf(list) !== null) return { problem: 'checks', line: lineOf(list) };
  const checks: Check[] = [];
  for (const item of isSeq(list) ? list.items : []) {
    const check = parseCheck(item, lineOf);
    if ('problem' in check) return check;
    checks.push(check);
  }
  return {
    revision: Number(revision[1]),
    build: textOf(field(contents, 'build')),
    environment: textOf(field(contents, 'environment')),
    checks,
  };
}

function parseCheck(item: unknown, lineOf: LineOf): Check | Malformed {
  if (!isMap(item)) return { problem: 'checks', line: lineOf(item) };
  const criterion = textOf(field(item, 'criterion')) ?? '';
  const line = lineOf(field(item, 'criterion') ?? item);
  if (!/^[1-9]\d{0,8}$/.test(criterion)) return { problem: 'criterion', line };
  const written = textOf(field(item, 'result'))?.toLowerCase();
  const result = RESULTS.find((known) => known === written) ?? null;
  if (written && !result) return { problem: 'result', line: lineOf(field(item, 'result')) };
  return {
    criterion: Number(criterion),
    result,
    hasEvidence: textOf(field(item, 'evidence')) !== null,
    line,
  };
}

const field = (map: YAMLMap, name: string): unknown =>
  map.items.find(({ key }) => textOf(key)?.toLowerCase() === name)?.value;

/** Null for anything blank, however it is spelled. */
function textOf(node: unknown): string | null {
  if (isScalar(node)) {
    const text = String(node.value ?? '').trim();
    return /^(?:|~|null|false)$/i.test(text) ? null : text;
  }
  if (isPair(node)) {
    const value = textOf(node.value);
    return value && `${textOf(node.key)}: ${value}`;
  }
  const items: unknown[] = isCollection(node) ? node.items : [];
  return items.flatMap((item) => textOf(item) ?? []).join(', ') || null;
}

/** A verdict that the record claims is never read. Partial evidence is never Pass. */
export function verdictOf({ build, checks }: VerificationRecord, criteria: number): Verdict {
  if (checks.some(({ result }) => result === 'fail')) return 'Fail';
  if (checks.some(({ result }) => result === 'blocked')) return 'Blocked';
  const shown = new Set(
    checks
      .filter(({ result, hasEvidence }) => result === 'pass' && hasEvidence)
      .map(({ criterion }) => criterion),
  );
  return build !== null && criteria > 0 && shown.size === criteria ? 'Pass' : 'Unverifiable';
}
