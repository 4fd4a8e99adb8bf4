import { parseOrNull } from '../text.ts';

export const STAMP_PATH = 'marketBuild.json';

/** Which run of the Action a site came from. */
export interface BuildStamp {
  /** No two builds have the same. */
  build: string;
  builtAt: string;
  /** The attempt of its workflow run, from 1. */
  attempt: number;
  /** The state branch's commit as the build began. Null in the empty site of a private repository, as is `source`. */
  state: string | null;
  /** The commit that the configuration and the catalogue were read from. */
  source: string | null;
}

export function parseStamp(text: string): BuildStamp | null {
  const stamp = parseOrNull(text) as Partial<BuildStamp> | null;
  const isWhole =
    typeof stamp?.build === 'string' &&
    typeof stamp.builtAt === 'string' &&
    typeof stamp.attempt === 'number' &&
    [stamp.state, stamp.source].every((commit) => commit === null || typeof commit === 'string');
  return isWhole ? (stamp as BuildStamp) : null;
}
