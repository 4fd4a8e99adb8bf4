import type { MarketGraph } from '../../contract/published/market.schema.ts';
import type { Entry } from '../../contract/published/skill.schema.ts';
import { isAccepted } from './entry-facts.ts';

/** What the graph says of an entry. */
export interface Neighbours {
  /** The catalogue entries that it maps to. */
  builtins: (entry: Entry) => string[];
  /** The skills that a draft would give way to: accepted ones, and older drafts. */
  originals: (entry: Entry) => Entry[];
}

function add<Value>(lists: Map<string, Value[]>, id: string, value: Value): void {
  lists.set(id, [...(lists.get(id) ?? []), value]);
}

export function neighboursAmong(entries: readonly Entry[], { edges }: MarketGraph): Neighbours {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const builtins = new Map<string, string[]>();
  const originals = new Map<string, Entry[]>();
  for (const { kind, src, dst } of edges) {
    if (kind === 'mapsToBuiltin') add(builtins, src, dst);
    const [newer, older] = [byId.get(src), byId.get(dst)];
    if (kind !== 'similarTo' || !newer || !older) continue;
    if (!isAccepted(newer)) add(originals, src, older);
    else if (!isAccepted(older)) add(originals, dst, newer);
  }
  return { builtins: ({ id }) => builtins.get(id) ?? [], originals: ({ id }) => originals.get(id) ?? [] };
}
