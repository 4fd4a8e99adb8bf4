// Which of two threads with much the same text is the copy.
import { otherFiles } from '../../../contract/package.ts';
import { compareText } from '../../../contract/text.ts';
import { splitFrontMatter } from '../../folder/front-matter.ts';
import { FOLDER_WORDS } from '../../words/tables/folder.ts';
import { titleWithoutPrefix } from '../entrance.ts';
import { isStanding, type View } from '../view.ts';
import { isNearCopy, resembles, type Sketch, type Sketched, type Sketcher } from './sketch.ts';

/** What is kept of a thread, so that its copies can be told without its record. */
export interface Trace {
  number: number;
  /** Since when the thread has said this, small edits aside. */
  since: string;
  /** Whether people may be sent to it. */
  isOffered: boolean;
  /** Of its text and, if that has amendments, of what it was without them. */
  sketches: Sketch[];
}

function textsOf({ draft: { folder }, record, reader }: View, sketcher: Sketcher): Sketched[] {
  const isWritten = folder.form === 'written';
  const title = folder.name ?? titleWithoutPrefix(record.title.text, reader.rules.config);
  // A package's name is its title, and a written skill's description is ours.
  const body = splitFrontMatter(folder.document)?.body ?? folder.document;
  const whole = isWritten ? body : `${folder.description}\n${body}`;
  const [opening = whole] = whole.split(`\n## ${FOLDER_WORDS[record.language].amendment(1)}\n`, 1);
  const files = otherFiles(folder.files).map(({ sha256 }) => sha256);
  return [...new Set([whole, opening])].flatMap((text) => sketcher(title, text, files.join()) ?? []);
}

/** Null for a thread whose text the store does not hold. */
export function traceOf(
  view: View,
  before: Trace | undefined,
  { sketcher, isHeld }: { sketcher: Sketcher; isHeld: boolean },
): { trace: Trace; texts: Sketched[] } | null {
  const { number, source, body } = view.record;
  if (source !== 'present' || view.status === 'erased') return null;
  const texts = textsOf(view, sketcher);
  const sketches = texts.map(({ sketch }) => sketch);
  // An old thread that is rewritten to say what a newer one says is the copy.
  const isRewritten = before && sketches.length > 0 && !areAlike(before, { sketches });
  const since = isRewritten ? view.material.at : (before?.since ?? body.createdAt);
  return { texts, trace: { number, since, isOffered: isStanding(view) && !isHeld, sketches } };
}

const areAlike = (one: Pick<Trace, 'sketches'>, other: Pick<Trace, 'sketches'>): boolean =>
  one.sketches.some((sketch) => other.sketches.some((each) => resembles(sketch, each)));

const oldestFirst = (a: Trace, b: Trace): number => compareText(a.since, b.since) || a.number - b.number;

export const mayCopy = (copy: Trace, original: Trace): boolean =>
  original.isOffered && oldestFirst(original, copy) < 0 && areAlike(copy, original);

/** The oldest with the very same text, or else the oldest with nearly the same. */
export function originalAmong(others: readonly Trace[], trace: Trace, [text]: Sketched[]): View['copyOf'] {
  if (!text) return null;
  const earlier = others.filter((other) => mayCopy(trace, other)).sort(oldestFirst);
  const same = earlier.find(({ sketches }) => sketches[0]?.exact === text.sketch.exact);
  const found = same ?? earlier.find(({ sketches }) => sketches.some((sketch) => isNearCopy(text, sketch)));
  return found ? { number: found.number, isSame: found === same } : null;
}
