// Inside or just after an example, "Input" and "Output" name its halves, not the skill's inputs and outputs.

import { showsOutcome } from '../prose/outcome.ts';
import type { Labelled } from './labelled.ts';
import { isListItem, type TextLine } from './line.ts';
import type { OpenSection, Outline, Section } from './section.ts';

const hostOf = ({ open }: Outline): OpenSection | undefined =>
  open.findLast(({ meaning }) => meaning === 'examples');

const isInside = (host: OpenSection | undefined, line: TextLine | null): boolean =>
  host !== undefined && (host.opener === null || (line?.depth ?? 0) > host.opener.depth);

function lacksOutcome(section: Section | undefined): boolean {
  const last = section?.meaning === 'examples' ? section.lines.at(-1) : undefined;
  return last !== undefined && (last.kind !== 'text' || !showsOutcome(last.text));
}

function isExampleInput({ value }: Labelled, line: TextLine | null, outline: Outline): boolean {
  const host = hostOf(outline);
  if (!host) return false;
  if (outline.seen.has('inputs')) return true;
  // A sub-heading added after a list of examples starts the skill's own inputs.
  if (!line && outline.sections.at(-1) === host && host.lines.some(isListItem)) return false;
  if (isInside(host, line)) return true;
  return outline.sections.at(-1) === host ? host.lines.length === 0 : value !== '';
}

function isExampleOutput({ label, value }: Labelled, line: TextLine | null, outline: Outline): boolean {
  const host = hostOf(outline);
  const last = outline.sections.at(-1);
  if (isInside(host, line) || last?.meaning === 'exampleInput') return true;
  if (!lacksOutcome(last)) return false;
  const sameParagraph = host !== undefined && line?.opens === false;
  const saysExpected = label?.concepts.has('expected') || label?.meaning === 'answerer';
  const hasOutputs = outline.seen.has('outputs');
  return saysExpected ? sameParagraph || hasOutputs || value !== '' : sameParagraph && hasOutputs;
}

/** The half of an example that a label names here, if any. `line` is null for a heading. */
export function exampleSide(
  found: Labelled,
  line: TextLine | null,
  outline: Outline,
): 'exampleInput' | 'exampleOutput' | null {
  const { label } = found;
  if (!label || label.fit === 'loose' || label.literal === 'repository') return null;
  switch (label.meaning) {
    case 'exampleInput':
    case 'exampleOutput':
      return label.meaning;
    case 'inputs':
    case 'asker':
      return isExampleInput(found, line, outline) ? 'exampleInput' : null;
    case 'outputs':
    case 'answerer':
      return isExampleOutput(found, line, outline) ? 'exampleOutput' : null;
    default:
      return null;
  }
}
