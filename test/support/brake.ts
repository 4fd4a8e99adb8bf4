import { execFileSync } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPublication } from '../../app/publish/load.ts';
import { directoryStorage } from '../../app/store/directory.ts';
import { gitStorage } from '../../app/store/git.ts';
import { withStore } from '../../app/store/market-store.ts';
import { toBytes, toText } from '../../contract/text.ts';
import { agentFiles } from '../../market/publish/agent-files/index.ts';
import { testDir } from './cli.ts';
import { bareRepository, commitAll, git } from './git.ts';
import { filesIn } from './market.ts';
import { SITE } from './skills.ts';

export const BRANCH = 'skill-market';

/** Moves a test market's store to a branch of a real repository. */
export function onBranch(market) {
  const remote = bareRepository();
  const storage = gitStorage({ remote, branch: BRANCH });
  const { sync } = market;
  return Object.assign(market, {
    remote,
    storage,
    sync: (options) => sync({ storage, ...options }),
    tip: () => git(remote, 'for-each-ref', '--format=%(objectname)', `refs/heads/${BRANCH}`),
    rewindTo: (commit) => git(remote, 'update-ref', `refs/heads/${BRANCH}`, commit),
    loseBranch: () => git(remote, 'update-ref', '-d', `refs/heads/${BRANCH}`),
  });
}

/** Makes the repository answer as GitHub's push protection does, for changed files that hold `secret`. */
export function protectFromSecret({ remote }, secret) {
  const hook = join(remote, 'hooks/pre-receive');
  writeFileSync(
    hook,
    `#!/bin/sh
read old new ref
found=$(git diff-tree -r --root --no-commit-id --name-only --diff-filter=AM "$new" | while read path; do
  git cat-file blob "$new:$path" | grep -n -m1 '${secret}' | sed "s|:.*||; s|^|           path: $path:|"
done)
[ -z "$found" ] && exit 0
echo "error: GH013: Repository rule violations found for $ref."
echo "- GITHUB PUSH PROTECTION"
echo "    - Push cannot contain secrets"
echo "$found"
exit 1
`,
  );
  chmodSync(hook, 0o755);
}

/** The text of every object that the branch's history holds. */
export const wholeHistory = (remote) =>
  execFileSync('git', ['cat-file', '--batch'], {
    cwd: remote,
    input: git(remote, 'rev-list', '--objects', '--no-object-names', '--all'),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });

const storageOf = (market) => market.storage ?? directoryStorage(market.store);

async function storeFiles(market) {
  const checkout = await storageOf(market).checkOut({ readOnly: true });
  try {
    const paths = await checkout.list();
    return Object.fromEntries((await checkout.read(paths)).map((bytes, at) => [paths[at], String(bytes)]));
  } finally {
    await checkout.close();
  }
}

export const manifestOf = (market) =>
  withStore(storageOf(market), { readOnly: true }, async ({ manifest }) => manifest);

/** What `build` would give to agents' tools. */
export const servedBy = async (market) =>
  agentFiles(await loadPublication(storageOf(market), market.settings), SITE);

export const installableIn = async (market) =>
  JSON.parse((await servedBy(market)).get('.well-known/agent-skills/index.json')).skills.map(
    ({ name }) => name,
  );

/** The store's present state, the published files and the Forge's comments, as [place, text]. */
export async function everyFile(market) {
  const labelled = (label, files) =>
    Object.entries(files).map(([path, text]) => [`${label}:${path}`, toText(toBytes(text))]);
  const comments = market.github.repo.threads
    .flatMap(({ posts }) => posts)
    .filter(({ body }) => body.startsWith('<!-- skill-market-'))
    .map(({ id, body }) => [`comment:${id}`, body]);
  return [
    ...labelled('store', await storeFiles(market)),
    ...labelled('out', filesIn(market.out)),
    ...labelled('served', Object.fromEntries(await servedBy(market))),
    ...comments,
  ];
}

/** The places that hold `word`, in a name or in text. */
export const placesWith = async (market, word) =>
  (await everyFile(market)).flatMap(([place, text]) =>
    `${place} ${text}`.toLowerCase().includes(word.toLowerCase()) ? place : [],
  );

/** Puts records and all objects back from an earlier commit, as the manual says to. */
export const restore = (market, good, ...files) => {
  const clone = testDir();
  git(clone, 'clone', '--quiet', '--branch', BRANCH, market.remote, '.');
  git(clone, 'fetch', '--quiet', 'origin', good);
  git(clone, 'checkout', good, '--', 'objects', ...files);
  commitAll(clone);
  git(clone, 'push', '--quiet');
};

/** The same storage, which tells `note` of each path once it has been read. */
export const notingReads = (storage, note) => ({
  ...storage,
  async checkOut(options) {
    const checkout = await storage.checkOut(options);
    return { ...checkout, read: (paths) => checkout.read(paths).finally(() => paths.forEach(note)) };
  },
});
