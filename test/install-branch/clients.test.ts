// The real clients, each with the command that the site offers. One that is not installed is skipped.
import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { loadPublication } from '../../app/publish/load.ts';
import { agentFiles, installCommands } from '../../market/publish/agent-files/index.ts';
import { testDir } from '../support/cli.ts';
import { git, serveRepository } from '../support/git.ts';
import { INSTALLS, installMarket } from '../support/install-branch.ts';
import { filesIn } from '../support/market.ts';
import { SITE } from '../support/skills.ts';

const lacks = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status !== 0;

/** So that none of them calls home. */
const OFFLINE = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  COPILOT_AUTO_UPDATE: 'false',
  COPILOT_OFFLINE: 'true',
  DO_NOT_TRACK: '1',
  GH_NO_UPDATE_NOTIFIER: '1',
  GH_TELEMETRY: '0',
};

/** An empty home and project, and a way to type a line in them. */
function newUser() {
  const home = testDir({ '.gemini/settings.json': '{"privacy": {"usageStatisticsEnabled": false}}' });
  const cwd = testDir();
  git(cwd, 'init');
  const type = async (line) => {
    const [program, ...args] = line.replace(/^\/plugin/, 'claude plugin').split(' ');
    const running = promisify(execFile)(program, args, {
      cwd,
      env: { PATH: process.env.PATH, HOME: home, ...OFFLINE },
    });
    running.child.stdin.end();
    const { stdout, stderr } = await running;
    return stdout + stderr;
  };
  return { home, cwd, type };
}

async function twoSkills() {
  const market = await installMarket();
  const [wanted, other] = [
    await market.accepted('wanted', { 'notes/a.txt': 'A note.' }),
    await market.accepted('other'),
  ];
  const checkout = () => {
    const folder = testDir();
    git(folder, 'clone', '--quiet', '--branch', INSTALLS, market.remote, '.');
    return folder;
  };
  const { url } = await serveRepository(market.remote);
  const reach = {
    siteUrl: null,
    repository: 'acme/widgets',
    repositoryUrl: url.replace(/\.git$/, ''),
    installBranch: INSTALLS,
  };
  const linesFor = (tool) =>
    installCommands(market.entry(wanted), reach)
      .find((each) => each.tool === tool)
      .command.split('\n');
  return { market, wanted, other, checkout, linesFor, url };
}

/** The skill's folder as the client keeps it, by path. */
const installedIn = (folder, { name }) =>
  Object.fromEntries(
    Object.entries(filesIn(folder)).flatMap(([path, text]) => {
      const inside = path.split(`skills/${name}/`)[1];
      return inside ? [[inside, text]] : [];
    }),
  );

const asAccepted = ({ file }, { name }) => ({
  'SKILL.md': file(`skills/${name}/SKILL.md`),
  'notes/a.txt': 'A note.',
});

for (const [tool, program, kept] of [
  ['claude-code', 'claude', '.claude/plugins/cache'],
  ['codex', 'codex', '.codex/plugins/cache'],
  ['copilot', 'copilot', '.copilot/installed-plugins'],
]) {
  test.skipIf(lacks(program))(
    `${program} installs one skill from the branch, whole, and no other`,
    async () => {
      const { market, wanted, other, linesFor } = await twoSkills();
      const { home, type } = newUser();
      for (const line of linesFor(tool)) await type(line);
      expect([wanted, other].map((skill) => installedIn(join(home, kept), skill))).toEqual([
        asAccepted(market, wanted),
        {},
      ]);
    },
  );
}

test.skipIf(lacks('gemini'))('gemini installs the branch as an extension', async () => {
  const { wanted, other, linesFor } = await twoSkills();
  const { type } = newUser();
  // GitHub also answers without `.git`.
  await type(`${linesFor('gemini')[0].replace(' --ref', '.git --ref')} --consent`);
  expect((await type('gemini extensions list')).match(/\S+-\d+(?=: )/g).sort()).toEqual([
    other.name,
    wanted.name,
  ]);
});

test.skipIf(spawnSync('gh', ['skill', '--help']).status !== 0)(
  'gh skill installs from a checkout of the branch',
  async () => {
    const { wanted, checkout } = await twoSkills();
    const { cwd, type } = newUser();
    await type(`gh skill install ${checkout()} ${wanted.name} --from-local --agent claude-code`);
    expect(installedIn(cwd, wanted)).toEqual({
      'SKILL.md': expect.stringContaining('Open the wanted sheet'),
      'notes/a.txt': 'A note.',
    });
  },
);

test.skipIf(lacks('claude'))(
  "Claude Code's validator passes the branch and the site, with names that it reserves",
  async () => {
    const { market, checkout } = await twoSkills();
    const { type } = newUser();
    const validate = async (folder) =>
      expect(await type(`claude plugin validate ${folder}`)).toMatch(/Validation passed\s*$/);
    await validate(checkout());

    // The first release made such names, and they are permanent.
    const publication = await loadPublication(market.storage, market.settings);
    const [first, second] = publication.snapshots.values();
    publication.index.meta.repository = 'official/claude';
    for (const names of [
      ['claude-1', 'anthropics-x-2'],
      ['my-official-claude-1', 'cc-plugin-2'],
    ]) {
      [first.name, second.name] = names;
      const marketplace = agentFiles(publication, SITE).get('marketplace.json');
      expect(JSON.parse(marketplace)).toMatchObject({ forceRemoveDeletedPlugins: true, plugins: [{}, {}] });
      await validate(testDir({ '.claude-plugin/marketplace.json': marketplace }));
    }
  },
);
