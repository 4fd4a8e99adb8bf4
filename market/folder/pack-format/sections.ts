import { type PackDocument, sectionOf, textOf } from './document.ts';
import type { Reporter } from './reporter.ts';

const MIDDLE = [
  'boundary',
  'runtime',
  'dependencies',
  'interface',
  'rules',
  'output',
  'data',
  'errors',
  'examples',
  'tests',
];
const REBUILD = ['purpose', ...MIDDLE, 'limits'];
const INSTALL = ['purpose', 'recipient-steps', 'limits'];

export interface Boundary {
  must_match: string;
  may_differ: string;
}

/** The sections of v1 and v2, which ignore any other id. */
export function checkRebuildSections(document: PackDocument, reporter: Reporter): Boundary {
  checkOutline(document, REBUILD, REBUILD, reporter);
  const boundary = sectionOf(document.sections, 'boundary');
  const side = (id: string): string => {
    const subsection = sectionOf(boundary?.subsections ?? [], id);
    const text = subsection ? textOf(document, subsection) : '';
    const line = (subsection ?? boundary)?.line ?? 1;
    if (!text)
      reporter.add('BOUNDARY_MISSING', line, { kind: subsection ? 'blank' : 'missing', at: `{#${id}}` });
    return text;
  };
  return { must_match: side('must-match'), may_differ: side('may-differ') };
}

export function checkInstallSections(document: PackDocument, reporter: Reporter): void {
  const known = [...INSTALL, ...MIDDLE];
  checkOutline(document, INSTALL, known, reporter);
  for (const { id, line } of document.sections) {
    if (id !== null && !known.includes(id)) reporter.add('SECTION_UNKNOWN', line);
  }
}

function checkOutline(document: PackDocument, required: string[], known: string[], reporter: Reporter): void {
  const lines = new Map<string, number>();
  let previous = '';
  for (const section of document.sections) {
    const { id, line } = section;
    if (id === null || !known.includes(id)) continue;
    const at = `{#${id}}`;
    if (lines.has(id)) {
      reporter.add('SECTION_DUPLICATE', line, { kind: 'repeated', at });
      continue;
    }
    if (known.indexOf(id) < known.indexOf(previous)) {
      reporter.add('SECTION_ORDER', line, { kind: 'before', at, value: `{#${previous}}` });
    }
    if (required.includes(id) && !textOf(document, section))
      reporter.add('SECTION_EMPTY', line, { kind: 'blank', at });
    lines.set(id, line);
    previous = id;
  }
  for (const [index, id] of required.entries()) {
    if (lines.has(id)) continue;
    // It belongs where the next section that is there begins.
    const next = required.slice(index).find((later) => lines.has(later)) ?? previous;
    reporter.add('SECTION_MISSING', lines.get(next) ?? 1, { kind: 'missing', at: `{#${id}}` });
  }
}
