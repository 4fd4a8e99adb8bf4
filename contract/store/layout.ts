export const STORE_FORMAT = 2;

/** What `init` and the app call the install branch. */
export const INSTALL_BRANCH = 'skill-market-skills';

/** Sharded, as git hosts advise at most 3,000 entries a folder. */
export const STORE_PATHS = {
  manifest: 'store.json',
  record: (number: number): string => `threads/${Math.floor(number / 100)}/${number}.json`,
  object: (sha256: string): string => `objects/${sha256.slice(0, 2)}/${sha256}`,
};
