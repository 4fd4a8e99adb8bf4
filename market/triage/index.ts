import type { MarketGraph, MarketIndex } from '../../contract/published/market.schema.ts';
import type { QueueSection, Triage } from '../../contract/published/triage.ts';
import { isSetAside } from './entry-facts.ts';
import { oldestFirst } from './items.ts';
import { neighboursAmong } from './neighbours.ts';
import { SECTIONS } from './sections.ts';
import { mostWanted } from './wishes.ts';

export type { TriageItem } from '../../contract/published/triage.ts';
export { triageMarkdown } from './markdown.ts';
export { releaseCheck } from './release.ts';
export { triageText } from './text.ts';

/** What needs a maintainer, from the published files alone. */
export function triage({ meta, skills }: MarketIndex, graph: MarketGraph): Triage {
  const open = skills.filter((entry) => !isSetAside(entry));
  const neighbours = neighboursAmong(open, graph);
  const sections = (Object.keys(SECTIONS) as QueueSection[]).map((name) => ({
    name,
    items: oldestFirst(open, (entry) => SECTIONS[name](entry, neighbours)),
  }));
  const total = sections.reduce((sum, { items }) => sum + items.length, 0);
  return {
    kind: 'queue',
    repository: meta.repository,
    ok: true,
    total,
    sections,
    mostWanted: mostWanted(open),
  };
}
