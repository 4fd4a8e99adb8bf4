// The Pack contract's names and limits. Apart from the schemas, so that using one loads no library.

export const PACK_FORMATS = {
  v1: 'eolgae.spec-pack.v1',
  v2: 'eolgae.spec-pack.v2',
  v3: 'eolgae.spec-pack.v3',
} as const;
export type PackFormat = keyof typeof PACK_FORMATS;

export const RESULT_FORMAT = 'eolgae.check-result.v1';
export const REPORT_FORMAT = 'eolgae.rebuild-report.v1';
export const CORE_FORMAT = 'eolgae.pack-core.v1';

/** The word after a block's opening fence. */
export const BLOCKS = {
  manifest: 'eolgae-pack',
  expect: 'eolgae-expect',
  asset: 'eolgae-asset',
  check: 'eolgae-check',
  result: 'eolgae-result',
  report: 'eolgae-report',
} as const;

export const PACK_ID = /^[a-z0-9-]{3,64}$/;
export const COMPARISONS = ['equals', 'contains', 'matches', 'count', 'sha256'] as const;

export const MAX_PACK_BYTES = 2 * 1024 * 1024;
export const MAX_ASSET_BYTES = 256 * 1024;
export const MAX_RESULT_BYTES = 256 * 1024;
export const MIN_TESTS = 3;
export const MAX_CUSTOMIZATIONS = 5;
export const MAX_CUSTOM_TEXT = 200;
export const MAX_DASHBOARD_CELLS = 5000;
export const MAX_NOTE_LENGTH = 1000;
export const MAX_ENVIRONMENT_LENGTH = 100;
/** A longer value in a mismatch is given as a preview. */
export const MAX_MISMATCH_LENGTH = 2000;

export const MAX_JSON_DEPTH = 128;
/** In one block. More than any result of the allowed size can hold. */
export const MAX_JSON_VALUES = 150_000;
export const MAX_FINDINGS_PER_CODE = 1000;
