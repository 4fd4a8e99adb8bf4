import type { MarketGraph } from '../../contract/published/market.schema.ts';
import type { Entry } from '../../contract/published/skill.schema.ts';
import { similarPairs } from '../text/search/similar.ts';
import type { Rules } from '../thread/rules.ts';

export function graphOf(entries: Entry[], { catalog }: Rules): Pick<MarketGraph, 'nodes' | 'edges'> {
  // A snapshot may name a caller that the catalogue has dropped since. That is no link.
  const links = entries.flatMap(({ id, mappedBuiltinSkills }) =>
    mappedBuiltinSkills
      .filter((caller) => catalog?.has(caller))
      .map((caller) => ({ src: id, dst: caller, kind: 'mapsToBuiltin' as const })),
  );
  const callers = [...new Set(links.map(({ dst }) => dst))].sort();
  const similar = similarPairs(
    entries.filter(({ trustTier, status }) => trustTier !== 'blocked' && status !== 'declined'),
  );
  return {
    nodes: [
      ...entries.map(({ id, title, trustTier, state }) => ({
        id,
        title,
        kind: 'marketSkill' as const,
        trustTier,
        state,
      })),
      ...callers.map((id) => ({ id, title: catalog?.get(id)?.title ?? id, kind: 'builtinSkill' as const })),
    ],
    edges: [...links, ...similar.map((pair) => ({ ...pair, kind: 'similarTo' as const }))],
  };
}
