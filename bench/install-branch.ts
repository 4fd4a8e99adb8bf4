// What one event's update of the install branch costs, over git's own protocol on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { followStore } from '../app/publish/install-branch/follow.ts';
import { connectGitHub } from '../app/sources/github/index.ts';
import { createUploads } from '../app/sources/uploads.ts';
import { gitStorage } from '../app/store/git.ts';
import { withStore } from '../app/store/market-store.ts';
import { sync } from '../app/sync/sync.ts';
import { DEFAULT_CONFIG } from '../contract/settings/config.ts';
import { INSTALL_BRANCH } from '../contract/store/layout.ts';
import { startGitHub } from '../fixtures/github/index.ts';
import { seededRandom } from '../fixtures/random.ts';
import { madeUpVocabulary } from './vocabulary.ts';

interface Cost {
  seconds: number;
  downKb: number;
  upKb: number;
}

/** Every thread is an accepted skill of about 2 KB. */
export async function benchInstallBranch(count: number): Promise<Record<string, Cost>> {
  const folder = mkdtempSync(join(tmpdir(), 'skill-market-bench-'));
  const remote = join(folder, 'origin.git');
  execFileSync('git', ['init', '--quiet', '--bare', remote]);
  execFileSync('git', ['config', 'uploadpack.allowFilter', 'true'], { cwd: remote });
  const traffic = { down: 0, up: 0 };
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    const flags = ['--inetd', '--export-all', '--enable=receive-pack', `--base-path=${folder}`];
    const daemon = spawn('git', ['daemon', ...flags], { stdio: ['pipe', 'pipe', 'ignore'] });
    socket.on('error', () => {}).on('data', ({ length }) => (traffic.up += length));
    daemon.stdout.on('data', ({ length }) => (traffic.down += length));
    socket.pipe(daemon.stdin.on('error', () => {}));
    daemon.stdout.pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const github = await startGitHub();
  try {
    const vocabulary = madeUpVocabulary(seededRandom(4));
    const say = (words: number): string => vocabulary.text('en', words);
    const open = (): ReturnType<typeof github.repo.open> => {
      const text = `---\nname: ${say(2).replace(' ', '-')}\ndescription: ${say(20)}\n---\n\n${say(250)}\n`;
      const thread = github.repo.open({
        title: say(4),
        body: `\`\`\`markdown\n${text}\`\`\``,
        author: 'ana',
      });
      thread.comment('mara', '/market curated');
      return thread;
    };
    for (let at = 0; at < count; at++) open();

    const state = gitStorage({ remote, branch: 'skill-market' });
    const settings = { config: DEFAULT_CONFIG, catalog: null };
    const { source } = connectGitHub(github.connection);
    const options = { source, settings, uploads: createUploads({ serverUrl: github.serverUrl }) };
    const first = await sync({ ...options, storage: state, installBranch: INSTALL_BRANCH });
    if (first.changed.filter(({ trustTier }) => trustTier === 'marketCurated').length < count * 0.99)
      throw new Error('The made-up skills were not accepted.');

    const url = `git://127.0.0.1:${(server.address() as AddressInfo).port}/origin.git`;
    const storage = { ...state, onRemote: () => ({ remote: url, branch: 'skill-market' }) };
    /** The state is committed by a run that is cut off from the install branch, so that this is measured alone. */
    const costAfter = async (number: number): Promise<Cost> => {
      await sync({ ...options, storage: { ...state, onRemote: undefined }, discussions: [number] });
      return withStore(state, { readOnly: true }, async (store) => {
        Object.assign(traffic, { down: 0, up: 0 });
        const start = performance.now();
        await followStore({ storage, settings, isFull: false }, store);
        const seconds = (performance.now() - start) / 1000;
        return { seconds, downKb: traffic.down / 1024, upKb: traffic.up / 1024 };
      });
    };
    const after = (number: number, login: string, text: string): Promise<Cost> => {
      github.repo.thread(number).comment(login, text);
      return costAfter(number);
    };
    const costs = {
      'a comment': await after(1, 'bo', 'Thank you'),
      'an acceptance': await costAfter(open().number),
      'a block': await after(2, 'mara', '/market blocked'),
    };
    Object.assign(traffic, { down: 0, up: 0 });
    const start = performance.now();
    const clone = [
      'clone',
      '--quiet',
      '--bare',
      '--depth=1',
      '-b',
      INSTALL_BRANCH,
      url,
      join(folder, 'clone'),
    ];
    await once(spawn('git', clone, { stdio: 'ignore' }), 'close');
    const seconds = (performance.now() - start) / 1000;
    return {
      ...costs,
      'baseline: a shallow clone': { seconds, downKb: traffic.down / 1024, upKb: traffic.up / 1024 },
    };
  } finally {
    server.close();
    await github.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
