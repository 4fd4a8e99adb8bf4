export const STORE_FORMAT = 2;

/** What `init` and the app call the install branch. */
export const INSTALL_BRANCH = 'skill-market-skills';

/** The index by which a copy is found. All of it follows from the threads. */
export const COPIES_FOLDER = 'copies/';

/** The discussions' upvotes. They are kept out of the records, so that a vote changes none. */
export const VOTES_FOLDER = 'votes/';

/** Every folder of `STORE_PATHS`. A purge refuses a branch that holds any other. */
export const STORE_FOLDERS = ['threads/', 'objects/', COPIES_FOLDER, VOTES_FOLDER];

/** Sharded, as git hosts advise at most 3,000 entries a folder. */
export const STORE_PATHS = {
  manifest: 'store.json',
  record: (number: number): string => `threads/${Math.floor(number / 100)}/${number}.json`,
  object: (sha256: string): string => `objects/${sha256.slice(0, 2)}/${sha256}`,
  votes: (number: number): string => `${VOTES_FOLDER}${Math.floor(number / 1000)}.jsonl`,
  traces: (number: number): string => `${COPIES_FOLDER}threads/${Math.floor(number / 50)}.jsonl`,
  /** 1,024 files, by a key's first ten bits. */
  copyKeys: (key: string): string =>
    `${COPIES_FOLDER}keys/${key[0]}/${Number.parseInt(key.slice(1, 3), 16) >> 2}.jsonl`,
};
