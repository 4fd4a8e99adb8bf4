// What the graph pages draw: two columns of names, and lines between them. Never more than can be read.
import type { Entry } from '../../../contract/published/skill.schema.ts';
import type { Tier } from '../../../contract/terms.ts';
import { callersOf } from '../data/callers.ts';
import { groupBy, largestFirst } from '../data/group.ts';
import { titleOf } from './card.ts';
import { MAX_STEPS } from './limits.ts';
import { links } from './links.ts';

export const MAX_ROWS = 30;
const CALLER_LENGTH = 32;

export interface PictureNode {
  label: string;
  href: string;
  /** Only a skill has one. */
  tier?: Tier;
}

export interface Picture {
  left: PictureNode[];
  right: PictureNode[];
  /** Rows of the two columns. `weight` runs from 0 to 1. */
  lines: { from: number; to: number; weight: number; tier?: Tier }[];
}

/** A long id loses its first parts, which it shares with many others. The word joiner keeps `…` on its line. */
function tailOf(id: string): string {
  const start = id.indexOf('.', id.length - CALLER_LENGTH);
  return id.length <= CALLER_LENGTH || start === -1 ? id : `…\u2060${id.slice(start + 1)}`;
}

const callerNode = (id: string): PictureNode => ({ label: tailOf(id), href: links.caller(id) });

const skillNode = (skill: Entry): PictureNode => ({
  label: titleOf(skill),
  href: links.skill(skill.id),
  tier: skill.trustTier,
});

type Pair<Left> = { left: Left; right: string; weight: number };

/** Sorts each side by the mean row of its neighbours, which untangles most crossings. */
function draw<Left>(pairs: Pair<Left>[], leftNode: (left: Left) => PictureNode): Picture {
  const byLeft = groupBy(pairs, ({ left }) => [left]);
  const byRight = groupBy(pairs, ({ right }) => [right]);
  const sorted = <Key>(groups: Map<Key, Pair<Left>[]>, rowOf: (pair: Pair<Left>) => number): Key[] =>
    [...groups]
      .map(([key, own]) => ({ key, mean: own.reduce((sum, pair) => sum + rowOf(pair), 0) / own.length }))
      .sort((a, b) => a.mean - b.mean)
      .map(({ key }) => key);
  let lefts = [...byLeft.keys()];
  let rights: string[] = [];
  for (let sweep = 0; sweep < 4; sweep++) {
    rights = sorted(byRight, ({ left }) => lefts.indexOf(left));
    lefts = sorted(byLeft, ({ right }) => rights.indexOf(right));
  }
  const left = lefts.map(leftNode);
  const lines = pairs.map((pair) => {
    const from = lefts.indexOf(pair.left);
    return { from, to: rights.indexOf(pair.right), weight: pair.weight, tier: left[from]?.tier };
  });
  return { left, right: rights.map(callerNode), lines };
}

/** Skills, and the callers that most of them use. */
export function skillsPicture(skills: Entry[]): Picture {
  const used = largestFirst(groupBy(skills, callersOf)).slice(0, MAX_ROWS);
  return draw(
    used.flatMap(([right, users]) => users.map((left) => ({ left, right, weight: 0.15 }))),
    skillNode,
  );
}

/** For a market too large to draw: which caller most often follows which. */
export function stepsPicture(skills: Entry[]): Picture {
  const stepsOf = (skill: Entry): string[] =>
    callersOf(skill).flatMap((caller, at, all) =>
      at > 0 && all[at - 1] !== caller ? JSON.stringify([all[at - 1], caller]) : [],
    );
  const steps = largestFirst(groupBy(skills, stepsOf)).slice(0, MAX_STEPS);
  const most = steps[0]?.[1].length ?? 1;
  const pairs = steps.map(([step, users]) => {
    const [left, right] = JSON.parse(step) as [string, string];
    return { left, right, weight: users.length / most };
  });
  return draw(pairs, callerNode);
}
