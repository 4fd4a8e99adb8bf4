import {
  type Document,
  isMap,
  isNode,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import { messageOf } from '../error.ts';
import { shorten } from '../text.ts';
import type { Finding } from './finding.ts';
import {
  duplicateKey,
  fault,
  foldKey,
  type LocatedOrFaults,
  MAX_DEPTH,
  type Path,
  quoted,
  tooDeep,
  unreadable,
} from './located.ts';

const QUOTE_IT = 'Check the indentation, and put quotes around a value that holds any of * [ { # : or &.';

const FIXES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Remove the "---" line.',
};

/** YAML reserves a leading `@`, but `@login` can mean only one thing. */
const isHarmless = ({ code, message }: YAMLError): boolean =>
  code === 'BAD_SCALAR_START' && message.endsWith('@');

const offsetOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

function offsetIn(node: unknown, [key, ...rest]: Path, offset = offsetOf(node)): number {
  if (key === undefined) return offset;
  if (isSeq(node) && node.items[Number(key)]) return offsetIn(node.items[Number(key)], rest);
  const pair = isMap(node) && node.items.find((item) => foldKey(String(item.key)) === foldKey(key));
  return pair ? offsetIn(pair.value, rest, offsetOf(pair.key)) : offset;
}

function structureFaults(document: Document, file: string, lineOf: (offset: number) => number): Finding[] {
  const findings: Finding[] = [];
  const anchorEnds = new Map<string, number>();
  const noteAnchor = ({ anchor, range }: Node): void => {
    if (anchor && range) anchorEnds.set(anchor, range[1]);
  };
  visit(document, {
    Scalar: (_key, node) => noteAnchor(node),
    Collection(_key, node, ancestors) {
      noteAnchor(node);
      if (ancestors.filter((ancestor) => isMap(ancestor) || isSeq(ancestor)).length >= MAX_DEPTH) {
        findings.push(tooDeep(file, lineOf(offsetOf(node))));
        return visit.BREAK;
      }
      const seen = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (seen.has(foldKey(String(key))))
          findings.push(duplicateKey(file, lineOf(offsetOf(key)), String(key)));
        seen.add(foldKey(String(key)));
      }
      return undefined;
    },
    Alias(_key, node) {
      // An alias inside its own anchor would make a value without end.
      if (offsetOf(node) >= (anchorEnds.get(node.source) ?? Number.POSITIVE_INFINITY)) return;
      const message = `YAML reads a leading * as an alias. Put ${quoted(`*${node.source}`)} in quotes, or write the value out.`;
      findings.push(fault(file, lineOf(offsetOf(node)), 'syntax', message));
    },
  });
  return findings;
}

/** Every scalar but null is read as text, so that a login such as 007 stays what it is. */
export function readYaml(text: string, file: string): LocatedOrFaults {
  const lineCounter = new LineCounter();
  const lineOf = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  if (/^\s*```/.test(text)) {
    return unreadable(
      fault(file, 1, 'syntax', 'The text is inside a Markdown code fence. Remove the ``` lines.'),
    );
  }
  // Text copied from a web page is indented with spaces that YAML takes for letters.
  const document = parseDocument(text.replace(/[\u00A0\u3000]/g, ' '), {
    schema: 'failsafe',
    customTags: ['null'],
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
    lineCounter,
  });
  const findings = structureFaults(document, file, lineOf);
  if (findings.some(({ code }) => code !== 'duplicate-key')) return { located: null, findings };
  // What follows a syntax error is mostly its echo.
  const error = document.errors.find((each) => !isHarmless(each));
  if (error) {
    const message = `This is not valid YAML: ${shorten(error.message, 100)}. ${FIXES[error.code] ?? QUOTE_IT}`;
    return unreadable(fault(file, lineOf(error.pos[0]), 'syntax', message));
  }
  try {
    const value: unknown = document.toJS();
    return {
      located: { file, value, lineOf: (path) => lineOf(offsetIn(document.contents, path)) },
      findings,
    };
  } catch (aliasError) {
    return unreadable(fault(file, 1, 'syntax', `${messageOf(aliasError)}. Write the values out.`));
  }
}
