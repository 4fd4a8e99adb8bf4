import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { siteHandler } from '../../app/publish/build/serve.ts';
import { runCli, testDir } from '../support/cli.ts';
import { basicAuth, commitAll, git, serveRepository } from '../support/git.ts';
import { startLoopback } from '../support/loopback.ts';
import { documentMarket, skillFile } from '../support/skills.ts';

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A project and a home of their own. Git may be asked only of `serverUrl`, which by default is an empty folder. */
export function testUser(serverUrl = `file://${testDir()}`) {
  const [cwd, home] = [testDir(), testDir()];
  const moved = Object.keys(process.env).filter((name) => /_HOME$|^CLAUDE_CONFIG_DIR$/.test(name));
  const env = {
    ...Object.fromEntries(moved.map((name) => [name, ''])),
    HOME: home,
    GITHUB_SERVER_URL: serverUrl,
    GIT_CONFIG_NOSYSTEM: '1',
  };
  const run = (...args) => runCli(['audit', ...args], { cwd, env });
  async function audit(...args) {
    const { code, stdout } = await run('--json', ...args);
    const report = JSON.parse(stdout);
    return { code, ...report, statuses: report.skills.map(({ status }) => status) };
  }
  const install = (files, path = '.agents/skills/sheet') => writeFiles(join(cwd, path), files);
  return { cwd, home, env, run, audit, install };
}

export const packageOf = (market, text) =>
  market.upload({ 'SKILL.md': skillFile(`${text}\n`), 'notes/tips.txt': `${text}\nTwice.\n` });

/** A market whose published folder is served on loopback, with one accepted package, and that package's `files`. */
export async function servedMarket(githubOptions = {}) {
  const host = { handle: null };
  const { url, seen } = await startLoopback((request, response) => host.handle(request, response));
  const site = `${url}/`;
  const market = await documentMarket({ site: { title: null, url: site } }, githubOptions);
  host.handle = siteHandler(market.out);
  const thread = await market.curated(packageOf(market, 'Ask Zebra.'));
  async function update() {
    await market.event(thread.edit(packageOf(market, 'Ask the owner.')));
    await market.command(thread, 'curated r2');
  }
  return { market, thread, site, seen, host, update, files: await market.installed(thread) };
}

/** A market with no site, whose install branch is served on loopback, if `token` is given only with that. */
export async function privateMarket(token = undefined) {
  const market = await documentMarket();
  const thread = await market.curated(packageOf(market, 'Ask Zebra.'));
  const root = testDir();
  const remote = join(root, 'acme/widgets.git');
  git(root, 'init', '--bare', remote);
  git(remote, 'config', 'uploadpack.allowFilter', 'true');
  function publish() {
    const dir = testDir({ 'status/1.json': JSON.stringify(market.read('status/1.json')) });
    git(dir, 'init');
    commitAll(dir);
    git(dir, 'push', '--force', remote, 'HEAD:refs/heads/skill-market-skills');
  }
  publish();
  const served = await serveRepository(join(root, 'acme'), async (request, response, answer) => {
    if (!token || request.headers.authorization === basicAuth(token)) (await answer())();
    else response.writeHead(401, { 'www-authenticate': 'Basic realm="git"' }).end();
  });
  const files = await market.installed(thread);
  // The GitHub double and git are served apart. This changes only the front matter.
  files['SKILL.md'] = files['SKILL.md'].replace(/(?<=sourceUrl: ").*(?=\/acme\/)/, served.serverUrl);
  return { market, thread, files, remote, publish, ...served };
}
