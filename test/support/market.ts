import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectGitHub } from '../../app/sources/github/index.ts';
import { createUploads } from '../../app/sources/uploads.ts';
import { directoryStorage } from '../../app/store/directory.ts';
import { sync } from '../../app/sync/sync.ts';
import { DEFAULT_CONFIG } from '../../contract/settings/config.ts';
import { testDir } from './cli.ts';
import { testGitHub } from './github.ts';
import { CATALOG, proposal } from './proposals.ts';

/** Every file under a folder, by relative path, as text. */
export const filesIn = (dir) =>
  Object.fromEntries(
    (existsSync(dir) ? readdirSync(dir, { recursive: true, withFileTypes: true }) : [])
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .sort()
      .map((file) => [file.slice(dir.length + 1), readFileSync(file, 'utf8')]),
  );

/** A repository on the GitHub double with its store and published folder. mara and max are maintainers. */
export async function testMarket(config = {}, githubOptions = {}, start = testGitHub) {
  const github = await start({ permissions: { mara: 'admin', max: 'write' }, ...githubOptions });
  const root = testDir();
  const market = {
    github,
    store: join(root, 'store'),
    out: join(root, 'out'),
    settings: { config: { ...DEFAULT_CONFIG, ...config }, catalog: CATALOG },

    open: (body = proposal(), more = {}) =>
      github.repo.open({ title: 'Empty shelf warning', body, author: 'ana', ...more }),

    sync: ({ token = github.token, ...options } = {}) =>
      sync({
        ...connectGitHub({ ...github.connection, token }),
        storage: directoryStorage(market.store),
        settings: market.settings,
        uploads: createUploads({ serverUrl: github.serverUrl }),
        out: market.out,
        ...options,
      }),

    read: (path) => JSON.parse(readFileSync(join(market.out, path), 'utf8')),
    has: (path) => existsSync(join(market.out, path)),
    entry: (thread) =>
      market.read('marketIndex.json').skills.find((entry) => entry.discussionNumber === thread.number),

    /** Syncs as an event on the thread would, and gives its entry with the outcomes of the commands judged. */
    async event(thread) {
      const report = await market.sync({ discussions: [thread.number] });
      if (report.failure) throw new Error(report.failure);
      return { ...market.entry(thread), outcomes: report.commands.map(({ outcome }) => outcome) };
    },

    /** A synced draft. */
    async draft(body, more) {
      const thread = market.open(body, more);
      await market.event(thread);
      return thread;
    },

    /** A synced skill, curated at r1. */
    async curated(body) {
      const thread = await market.draft(body);
      thread.comment('mara', '/market curated r1');
      await market.event(thread);
      return thread;
    },
  };
  return market;
}

export const forgeText = (thread) => thread.forgeComments[0].body;

export const forgeReplies = (thread) =>
  thread.posts.filter(({ body }) => body.startsWith('<!-- skill-market-reply')).map(({ body }) => body);
