// The flags on a folder's SKILL.md, and which flags a maintainer has cleared.

import { SKILL_FILE } from '../../contract/package.ts';
import type { Flag, PlacedFlag, SkillFile } from '../../contract/published/draft.schema.ts';
import { digestOf } from '../ledger/chain.ts';
import { inFile, redact, screen } from '../text/screening/index.ts';
import { readSkillFile, scalarsOf } from './front-matter.ts';
import { onLoadFlags } from './powers.ts';

const count = (flags: readonly Flag[], rule: Flag['rule']): number =>
  flags.filter((flag) => flag.rule === rule).length;

/**
 * As installed, text can read otherwise than in its post: out of its fence, or without a comment that split a phrase.
 * `found` are the screening flags of the document, and `shown` those that its post already has, which are not repeated.
 */
export function documentFlags(
  document: string,
  found: readonly Flag[],
  shown: readonly Flag[],
): PlacedFlag[] {
  const { front } = readSkillFile(document);
  const escaped = front && document.includes('\\') ? screen(redact(scalarsOf(front).join('\n\n'), [])) : [];
  const all = [
    ...found,
    ...escaped.filter(({ rule }) => count(found, rule) === 0).map(({ rule }) => ({ rule, line: 1 })),
  ];
  const unseen = all.filter(({ rule }) => count(all, rule) > count(shown, rule));
  return inFile(SKILL_FILE, [...unseen, ...onLoadFlags(document, front)]);
}

/** What an `allow` knows a flagged file by. Other bytes, or another place, are flagged again. */
export const allowanceFor = ({ path }: PlacedFlag, files: readonly SkillFile[]): string =>
  digestOf([path, files.find((file) => file.path === path)?.sha256 ?? null]);
