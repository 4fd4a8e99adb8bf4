import { findCredentials } from './credential-shapes.ts';
import { MARKERS } from './markers.ts';
import { reveal, type Span } from './reveal.ts';
import { findResidentNumbers } from './rules/resident-number.ts';

interface Cut extends Span {
  marker: string;
}

const markedAs = (marker: string, spans: readonly Span[]): Cut[] =>
  spans.map(({ start, end }) => ({ start, end, marker }));

function merged(cuts: Cut[]): Cut[] {
  const result: Cut[] = [];
  for (const cut of cuts.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && cut.start < last.end) last.end = Math.max(last.end, cut.end);
    else result.push(cut);
  }
  return result;
}

/** Replaces `spans`, and the secrets that we find ourselves, by markers. Line ends and all other text stay. */
export function redact(text: string, spans: readonly Span[]): string {
  const revealed = reveal(text);
  const cuts = merged([
    ...markedAs(MARKERS.credential, [...spans, ...findCredentials(revealed.text).map(revealed.toSource)]),
    ...markedAs(MARKERS.residentNumber, findResidentNumbers(revealed.text).map(revealed.toSource)),
  ]);
  if (cuts.length === 0) return text;
  let result = '';
  let at = 0;
  for (const { start, end, marker } of cuts) {
    result += text.slice(at, start) + marker + text.slice(start, end).replace(/[^\r\n]+/g, '');
    at = end;
  }
  // A cut can bring a label and a value together; reading the result again must change nothing.
  return redact(result + text.slice(at), []);
}
