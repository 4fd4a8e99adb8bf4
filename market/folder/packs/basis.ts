import type { ThreadPack } from '../../../contract/store/packs.schema.ts';

/** The hash of what a valid Pack's results are judged by: its core record or, with none, the Pack itself. */
export const basisOf = ({ status, core, sha256 }: ThreadPack): string | null =>
  status === 'valid' ? (core ?? sha256) : null;
