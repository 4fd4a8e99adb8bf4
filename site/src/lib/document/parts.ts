// What is the author's in a SKILL.md.
import type { Snapshot } from '../../../../contract/published/skill.schema.ts';
import { splitFrontMatter } from '../../../../market/folder/front-matter.ts';
import { partsOfInstalled } from '../../../../market/folder/installed.ts';
import { USE_BY_TIER } from '../../../../market/ledger/use.ts';
import { linesOf } from './text.ts';

export interface Parts {
  frontMatter: string[];
  body: string;
}

type Ours = Pick<Snapshot, 'id' | 'name' | 'version' | 'trustTier' | 'author' | 'sourceUrl'>;

/** Whole lines with their values, so that nothing of the author's can pass for one. */
export const linesSaying = (values: Record<string, unknown>): Set<string> =>
  new Set(
    Object.entries(values).flatMap(([key, value]) => [
      `${key}: ${value}`,
      `${key}: ${JSON.stringify(String(value))}`,
    ]),
  );

export function partsOfText(text: string): Parts {
  const split = splitFrontMatter(text);
  return split ? { frontMatter: linesOf(split.yaml), body: split.body } : { frontMatter: [], body: text };
}

/** Without what the Forge adds at acceptance: its keys of the front matter, its notice and its footer. */
export function authorsParts(
  installed: string,
  { id, name, version, trustTier, author, sourceUrl }: Ours,
): Parts {
  const { frontMatter, body } = partsOfInstalled(installed);
  const ours = linesSaying({ id, name, version, trustTier, use: USE_BY_TIER[trustTier], author, sourceUrl });
  const lines = linesOf(frontMatter).filter((line) => line !== '' && !ours.has(line.trim()));
  return {
    frontMatter: lines.filter((line, at) => line !== 'metadata:' || lines[at + 1]?.startsWith(' ')),
    body: body.replace(/^(?:\r\n?|\n)/, ''),
  };
}
