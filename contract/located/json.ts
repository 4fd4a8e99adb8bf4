import { type DocumentNode, type MemberNode, parse, traverse, type ValueNode } from '@humanwhocodes/momoa';
import { messageOf } from '../error.ts';
import { shorten } from '../text.ts';
import type { Finding } from './finding.ts';
import { isCutOff, stopLine } from './json-stop.ts';
import {
  duplicateKey,
  fault,
  type LocatedOrFaults,
  lineAt,
  MAX_DEPTH,
  type Path,
  tooDeep,
  unreadable,
  utf16Fault,
} from './located.ts';

const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g;
const DEPTH_CHANGE: Record<string, number> = { '[': 1, '{': 1, ']': -1, '}': -1 };

/** Checked first, because the position parser recurses. */
function depthFault(text: string, file: string): Finding | null {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    depth += DEPTH_CHANGE[token.charAt(0)] ?? 0;
    if (depth > MAX_DEPTH) return tooDeep(file, lineAt(text, index));
  }
  return null;
}

function syntaxFault(text: string, file: string, nativeError: unknown): Finding {
  if (!text.trim()) return fault(file, 1, 'syntax', 'The file is empty. It must hold JSON.');
  let error = nativeError;
  try {
    // Not every Node's JSON.parse says where it stopped.
    parse(text);
  } catch (placed) {
    error = placed;
  }
  const line =
    stopLine(text, error) ?? lineAt(text, Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? 0));
  const cause = isCutOff(error) ? 'it ends too soon' : shorten(messageOf(error), 100);
  const fix = 'Look here for a missing or extra comma, quote or bracket, or a comment.';
  return fault(file, line, 'syntax', `This is not valid JSON: ${cause}. ${fix}`);
}

const keyOf = ({ name }: MemberNode): string => (name.type === 'String' ? name.value : name.name);

function childOf(node: ValueNode, key: string): { value: ValueNode; loc: ValueNode['loc'] } | undefined {
  if (node.type === 'Array') return node.elements[Number(key)];
  return node.type === 'Object' ? node.members.findLast((member) => keyOf(member) === key) : undefined;
}

function lineIn(node: ValueNode, [key, ...rest]: Path, line = node.loc.start.line): number {
  const child = key === undefined ? undefined : childOf(node, key);
  return child ? lineIn(child.value, rest, child.loc.start.line) : line;
}

function duplicateKeys(tree: DocumentNode, file: string): Finding[] {
  const findings: Finding[] = [];
  traverse(tree, {
    enter(node) {
      const seen = new Set<string>();
      for (const member of 'members' in node ? (node.members as MemberNode[]) : []) {
        if (seen.has(keyOf(member))) findings.push(duplicateKey(file, member.loc.start.line, keyOf(member)));
        seen.add(keyOf(member));
      }
    },
  });
  return findings;
}

/** Positions cost far more than values, so they are worked out only for a fault or for `uniqueKeys`. */
export function readJson(source: string, file: string, { uniqueKeys = false } = {}): LocatedOrFaults {
  const text = source.replace(/^\uFEFF/, '');
  const refusal = utf16Fault(text, file) ?? depthFault(text, file);
  if (refusal) return unreadable(refusal);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return unreadable(syntaxFault(text, file, error));
  }
  let parsed: DocumentNode | undefined;
  const tree = (): DocumentNode => {
    parsed ??= parse(text);
    return parsed;
  };
  return {
    located: { file, value, lineOf: (path) => lineIn(tree().body, path) },
    findings: uniqueKeys ? duplicateKeys(tree(), file) : [],
  };
}
