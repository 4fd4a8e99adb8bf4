import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ForgeError } from '../../contract/error.ts';
import { toBytes } from '../../contract/text.ts';
import { type Contents, opened } from './content.ts';
import { type GitConfig, type GitOptions, type GitResult, runGit } from './git-process.ts';

const COMMITTER = 'Skill Market Forge <skill-market-forge@noreply.invalid>';
const DRAFT_REF = 'refs/heads/draft';

/** Overrides whatever the user has set for their own work. */
const NEUTRAL_CONFIG: GitConfig = [
  ['core.hooksPath', devNull],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
  ['fetch.unpackLimit', '1'],
  ['fetch.recurseSubmodules', 'false'],
  ['push.recurseSubmodules', 'no'],
  ['push.gpgSign', 'false'],
  ['push.followTags', 'false'],
];

/** A temporary bare repository. With no work tree, no filter or line-ending setting touches the bytes. */
export interface Clone {
  run(args: string[], input?: string): Promise<GitResult>;
  resolve(revision: string): Promise<string>;
  /** Each file's blob id, by path. */
  listTree(commit: string): Promise<Map<string, string>>;
  /** The ids of one tree's own entries, by name. */
  listFolder(tree: string): Promise<Map<string, string>>;
  /** The id of a commit's tree, which need not have been fetched. */
  treeOf(commit: string): Promise<string>;
  /** Those of these objects that have not been fetched. */
  lacking(ids: string[]): Promise<string[]>;
  readBlobs(ids: string[]): Promise<Buffer[]>;
  writeCommit(
    parent: string | null,
    files: Contents,
    message: string,
    removed: readonly string[],
    executable?: ReadonlySet<string>,
  ): Promise<string>;
  /** A commit with the files of `source`, and no parent. */
  writeRootCommit(source: string, message: string): Promise<string>;
  remove(): Promise<void>;
}

/** `fetchConfig` holds for fetches alone, so that no other command fetches what a filter has left out. */
export async function createClone(
  remoteConfig: GitConfig,
  fetchConfig: GitConfig = [],
  env: Record<string, string> = {},
): Promise<Clone> {
  const gitDir = await mkdtemp(join(tmpdir(), 'skill-market-git-'));
  const options = { gitDir, env, config: [...NEUTRAL_CONFIG, ...remoteConfig] };
  const remove = (): Promise<void> => rm(gitDir, { recursive: true, force: true, maxRetries: 3 });

  async function git(args: string[], input?: GitOptions['input']): Promise<Buffer> {
    const { ok, stdout, stderr } = await runGit(args, { ...options, input });
    if (ok) return stdout;
    throw new ForgeError(
      `git ${args[0]} failed in a temporary folder: ${stderr.trim()}\nCheck that ${tmpdir()} has room.`,
    );
  }
  const resolve = async (revision: string): Promise<string> =>
    (await git(['rev-parse', '--verify', revision])).toString().trim();

  await git(['init', '--quiet', '--bare', '--template=', '--object-format=sha1']).catch(
    async (error: unknown) => {
      await remove();
      throw error;
    },
  );
  return {
    run: (args, input) =>
      runGit(args, {
        ...options,
        input,
        config: [...options.config, ...(args[0] === 'fetch' ? fetchConfig : [])],
      }),
    resolve,
    remove,
    listTree: async (commit) => parseTree(await git(['ls-tree', '-r', '-z', commit])),
    async listFolder(tree) {
      const entries = (await git(['ls-tree', '-z', tree])).toString().matchAll(/ (\w+)\t([^\0]+)\0/g);
      return new Map([...entries].map(([, id = '', name = '']) => [name, id]));
    },
    treeOf: async (commit) =>
      /^tree (\w+)/.exec(String(await git(['cat-file', 'commit', commit])))?.[1] ?? '',
    async lacking(ids) {
      if (ids.length === 0) return [];
      const answers = await git(
        ['cat-file', '--batch-check', '--buffer'],
        `${[...new Set(ids)].join('\n')}\n`,
      );
      return String(answers).match(/^\w+(?= missing$)/gm) ?? [];
    },
    readBlobs: async (ids) =>
      ids.length === 0
        ? []
        : parseBatch(await git(['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`)),
    async writeRootCommit(source, message) {
      const header = `tree ${await resolve(`${source}^{tree}`)}\nauthor ${signature()}\ncommitter ${signature()}`;
      const commit = `${header}\n\n${marked(message)}`;
      return (await git(['hash-object', '-t', 'commit', '-w', '--stdin'], commit)).toString().trim();
    },
    async writeCommit(parent, files, message, removed, executable = new Set()) {
      // Forced, since the draft's ref may still hold a commit that was never pushed.
      const stream = importStream(parent, files, message, removed, executable);
      return (await git(['fast-import', '--quiet', '--done', '--force'], stream)).toString().trim();
    },
  };
}

const signature = (): string => `${COMMITTER} ${Math.floor(Date.now() / 1000)} +0000`;

/** Without a mark of its own, two runs could make the very same commit and both believe they had won. */
const marked = (message: string): string => `${message}\n\nRun: ${randomUUID()}\n`;

function parseTree(listing: Buffer): Map<string, string> {
  const entries = listing.toString().matchAll(/\d+ blob (\w+)\t([^\0]+)\0|[^\0]+\0/g);
  return new Map([...entries].flatMap(([, id, path]) => (id && path ? [[path, id]] : [])));
}

/** Each object is a line `ID TYPE SIZE`, its bytes, and a line end. */
function parseBatch(output: Buffer): Buffer[] {
  const blobs: Buffer[] = [];
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf('\n', at) + 1;
    const end = start + Number(output.toString('latin1', at, start).split(' ')[2]);
    blobs.push(output.subarray(start, end));
    at = end + 1;
  }
  return blobs;
}

function* importStream(
  parent: string | null,
  files: Contents,
  message: string,
  removed: readonly string[],
  executable: ReadonlySet<string>,
): Generator<string | Uint8Array> {
  const data = (content: string | Uint8Array): (string | Uint8Array)[] => {
    const bytes = toBytes(content);
    return [`data ${bytes.length}\n`, bytes, '\n'];
  };
  yield `commit ${DRAFT_REF}\nmark :1\ncommitter ${signature()}\n`;
  yield* data(marked(message));
  if (parent) yield `from ${parent}\n`;
  for (const path of removed) yield `D ${JSON.stringify(path)}\n`;
  for (const [path, content] of files) {
    yield `M ${executable.has(path) ? 100755 : 100644} inline ${JSON.stringify(path)}\n`;
    yield* data(opened(content));
  }
  // Prints the commit's id.
  yield '\nget-mark :1\ndone\n';
}
