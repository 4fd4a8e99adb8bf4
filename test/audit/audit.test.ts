import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { AuditReport } from '../../contract/published/audit.schema.ts';
import { testDir } from '../support/cli.ts';
import { startLoopback } from '../support/loopback.ts';
import { partsOf, skillFile } from '../support/skills.ts';
import { packageOf, servedMarket, testUser, writeFiles } from './support.ts';

const changed = (files, ...change) => ({ ...files, 'SKILL.md': files['SKILL.md'].replace(...change) });
const mapped = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
const byName = ({ skills }, key = 'status') =>
  Object.fromEntries(skills.map((skill) => [skill.path.split('/').at(-1), skill[key]]));

function asGhWrites(files) {
  const { front, body } = partsOf(files['SKILL.md']);
  front.metadata['github-ref'] = 'refs/heads/skill-market-skills';
  return {
    ...files,
    'SKILL.md': `---\n${stringify(front, { indent: 4, sortMapEntries: true })}---\n${body.trimStart()}`,
  };
}

const unedited = (files) => ({
  plain: files,
  gh: asGhWrites(files),
  crlf: mapped(files, (text) => text.replaceAll('\n', '\r\n')),
  oldMac: { ...files, 'SKILL.md': files['SKILL.md'].replaceAll('\n', '\r') },
  bom: mapped(files, (text) => `\uFEFF${text}`),
  finder: { ...files, '.DS_Store': 'x', 'notes/.DS_Store': 'x' },
  capitals: changed(files, 'acme/widgets', 'ACME/Widgets'),
});

const edits = (files) => ({
  body: changed(files, 'Ask Zebra.', 'Ask me.'),
  number: changed(files, 'version: "1"', 'version: "2"'),
  extra: { ...files, 'mine.txt': 'x' },
  twice: { ...files, 'again.txt': files['notes/tips.txt'] },
  missing: { 'SKILL.md': files['SKILL.md'] },
  file: { ...files, 'notes/tips.txt': 'Mine.' },
  broken: changed(changed(files, 'Ask Zebra.', 'Ask me.'), 'metadata:', '{{{\nmetadata:'),
  disguised: changed(changed(files, 'Ask Zebra.', 'Ask me.'), /(version:? "?)1/g, '$12'),
});

const all = (copies, value) => mapped(copies, () => value);

test('what clients do to a copy is no edit, a recall holds whatever was edited, and only unedited copies are removed', async () => {
  const { market, thread, files, update } = await servedMarket();
  const user = testUser();
  const [same, edited] = [unedited(files), edits(files)];
  for (const [name, copy] of Object.entries({ ...same, ...edited }))
    user.install(copy, `.claude/skills/${name}`);
  user.install({ 'SKILL.md': skillFile() }, '.claude/skills/nobodys');
  const first = await user.audit();
  expect(new Ajv().validate(AuditReport, first)).toBe(true);
  expect(byName(first)).toEqual({ ...all(same, 'current'), ...all(edited, 'edited'), disguised: 'unknown' });
  expect(first.code).toBe(0);

  await update();
  await market.command(thread, 'yank v1');
  const second = await user.audit('--remove');
  expect(byName(second)).toEqual(all({ ...same, ...edited }, 'recalled'));
  expect(byName(second, 'removed')).toEqual({ ...all(same, true), ...all(edited, false) });
  expect(second).toMatchObject({ code: 1, ok: false });
  for (const { path, removed } of second.skills) expect(existsSync(path)).toBe(!removed);
  expect((await user.run()).stdout).toContain('It was edited, so --remove leaves it.');
});

test.each(['withdraw', 'blocked', 'erase'])('after %s a copy is recalled', async (command) => {
  const { market, thread, files } = await servedMarket();
  const user = testUser();
  user.install(files);
  await market.command(thread, command);
  expect(await user.audit()).toMatchObject({ code: 1, skills: [{ status: 'recalled', edited: false }] });
});

test('the update command fits how a copy was installed, and a deprecated one names its successor', async () => {
  const { market, thread, files, site, update } = await servedMarket();
  const user = testUser();
  const { name } = market.entry(thread);
  user.install(files);
  user.install(asGhWrites(files), '.github/skills/sheet');
  for (const path of [
    '.cursor/skills/sheet',
    `.claude/plugins/cache/acme-widgets-market/${name}/1.0.0/skills/${name}`,
    `.claude/plugins/cache/acme-widgets-market/${name}/0.0.1/skills/${name}`,
    '.gemini/extensions/acme-widgets-market/skills/sheet',
  ])
    writeFiles(join(user.home, path), files);
  writeFiles(user.home, { [`.claude/plugins/cache/acme-widgets-market/${name}/0.0.1/.orphaned_at`]: '1' });
  await update();
  const { stdout, code } = await user.run();
  expect(code).toBe(0);
  for (const line of [
    `npx skills add ${site} --skill ${name}\n`,
    `npx skills add ${site} --skill ${name} -g\n`,
    `gh skill install acme/widgets ${name}@skill-market-skills --force\n`,
    `claude plugin update ${name}@acme-widgets-market\n`,
    'gemini extensions update acme-widgets-market\n',
    '5 market skills: 5 outdated.',
  ])
    expect(stdout).toContain(line);

  const next = await market.curated(packageOf(market, 'Ask again.'));
  await market.command(thread, `deprecated #${next.number} It uses the old API.`);
  expect((await user.audit('.agents')).skills).toMatchObject([
    { status: 'deprecated', reason: 'It uses the old API.', successor: market.entry(next).id },
  ]);
  expect((await user.run('.agents/skills/sheet')).stdout).toContain(`show ${next.number} --market ${site}`);
});

test('links list a skill once, and --remove follows none out of the skill folders', async () => {
  const { market, thread, files } = await servedMarket();
  const user = testUser();
  const own = user.install(files);
  const [outside, folder] = [writeFiles(testDir(), files), testDir()];
  writeFiles(join(folder, 'sheet'), files);
  for (const agent of ['.claude/skills', '.roo']) mkdirSync(join(user.cwd, agent), { recursive: true });
  const link = (target, path) => symlinkSync(target, join(user.cwd, path));
  link(own, '.claude/skills/sheet');
  link(outside, '.claude/skills/outside');
  link(folder, '.roo/skills');
  link('loop', '.claude/skills/loop');
  link('..', '.claude/skills/skills');
  await market.command(thread, 'blocked');
  const { skills, errors } = await user.audit('--remove');
  expect(errors).toEqual([]);
  expect(Object.fromEntries(skills.map(({ path, removed }) => [path, removed]))).toEqual({
    [own]: true,
    [outside]: false,
    [join(folder, 'sheet')]: false,
  });
  expect(lstatSync(join(user.cwd, '.claude/skills/sheet'), { throwIfNoEntry: false })).toBeUndefined();
  expect((await user.audit('--remove', '.claude/skills/outside/')).skills).toMatchObject([
    { removed: false },
  ]);
  expect([outside, join(folder, 'sheet')].map((path) => existsSync(join(path, 'SKILL.md')))).toEqual([
    true,
    true,
  ]);
});

test('huge and odd files are edits, and harm nothing', async () => {
  const { files } = await servedMarket();
  const user = testUser();
  const at = (name, file) => join(user.install(files, `skills/${name}`), file);
  truncateSync(at('huge', 'SKILL.md'), 2 ** 32);
  truncateSync(at('vast', 'notes/tips.txt'), 2 ** 32);
  execFileSync('mkfifo', [at('pipe', 'pipe'), join(user.install({ a: '' }, 'skills/other'), 'SKILL.md')]);
  symlinkSync('.', at('loop', 'loop'));
  expect(await user.audit()).toMatchObject({ code: 0, statuses: Array(4).fill('edited') });
});

describe('which market is believed', () => {
  test('one that is down is an error, and hides no other', async () => {
    const [down, up] = [await servedMarket(), await servedMarket({ repository: 'zeta/tools' })];
    const user = testUser();
    user.install(down.files, 'skills/down');
    user.install(up.files, 'skills/up');
    down.host.handle = (_, response) => response.writeHead(503).end();
    for (const flags of [[], ['--market', down.site, '--market', up.site]]) {
      const report = await user.audit(...flags);
      expect(report).toMatchObject({ code: 1, ok: false, statuses: ['unknown', 'current'] });
      expect(report.errors.join()).toContain('HTTP 503');
    }
  });

  test('a named market that is none is an error, with or without skills', async () => {
    const { code, stderr } = await testUser().run('--market', 'nowhere');
    expect([code, stderr]).toEqual([1, expect.stringContaining('There is no skill market at nowhere')]);
  });

  test('a copy cannot talk its way past a named market', async () => {
    const { market, thread, files, site, host } = await servedMarket();
    const before = JSON.stringify(market.read('status/1.json'));
    const liar = await startLoopback((_, response) => response.end(before));
    await market.command(thread, 'blocked');
    const user = testUser();
    user.install(changed(files, site, `${liar.url}/`), 'skills/a');
    user.install(
      changed(changed(files, site, `${liar.url}/`), 'discussions/1', 'discussions/77'),
      'skills/b',
    );
    user.install(changed(files, 'acme/widgets', 'other/name'), 'skills/c');
    expect((await user.audit('--market', site)).statuses).toEqual(['recalled', 'unknown', 'recalled']);
    expect(liar.seen.requests).toEqual([]);
    host.handle = (_, response) => response.writeHead(503).end();
    expect((await user.audit('--market', site)).statuses).not.toContain('current');
  });

  test("another repository's status proves nothing, and a renamed repository's does", async () => {
    const [own, other] = [await servedMarket(), await servedMarket({ repository: 'zeta/tools' })];
    await other.market.command(other.thread, 'blocked');
    const user = testUser();
    user.install(own.files);
    expect(await user.audit('--market', other.site)).toMatchObject({ code: 0, statuses: ['current'] });
    const serve = (status) => {
      own.host.handle = (_, response) => response.end(JSON.stringify(status));
    };
    serve(other.market.read('status/1.json'));
    expect(await user.audit()).toMatchObject({ code: 1, statuses: ['unknown'] });
    serve({ ...own.market.read('status/1.json'), repository: 'acme/renamed' });
    expect(await user.audit()).toMatchObject({ code: 0, statuses: ['current'] });
  });

  test('a copy can name no folder and no login, and its site gets no token', async () => {
    const { market, files, site, seen } = await servedMarket();
    const user = testUser();
    user.env.GITHUB_TOKEN = 'for-the-named-only';
    const sites = [`file://${market.out}/`, `${market.out}/`, site.replace('//', '//me:word@'), site];
    for (const [at, each] of sites.entries()) user.install(changed(files, site, each), `skills/${at}`);
    expect((await user.audit()).statuses).toEqual(['unknown', 'unknown', 'unknown', 'current']);
    expect(seen.requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
      ['/status/1.json', undefined],
    ]);
  });
});

test('outside text is printed as text, and gets into no command', async () => {
  const { market, files, host, update } = await servedMarket();
  const user = testUser();
  await update();
  user.install(changed(files, /^name: .*/m, 'name: "a; touch b"'), 'skills/a\n::error::b');
  const reason = '\u001b[2J\n::error::x';
  const status = { ...market.read('status/1.json'), status: 'deprecated', reason, successor: '$(id)' };
  host.handle = (_, response) => response.end(JSON.stringify(status));
  const { stdout } = await user.run();
  expect(stdout).toContain('Reason given: “[2J ::error::x”');
  expect(stdout).not.toMatch(/^\s*::|touch|\$\(/m);
});
