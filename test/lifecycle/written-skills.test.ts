import { describe, expect, test } from 'vitest';
import { openMarket } from '../../app/lookup/index.ts';
import { sha256 } from '../../contract/text.ts';
import { forgeText } from '../support/market.ts';
import { CATALOG, proposal } from '../support/proposals.ts';
import { documentMarket, partsOf, SITE } from '../support/skills.ts';

const RUNBOOK = `Frees disk space on a build machine. Use it when a build fails with "no space left".

> [!CAUTION]
> Never run it on the production database.

1. List the files:
   \`\`\`sh
   du -ah . | sort -rh
   git log --author=@me | awk '{print $1}'
   \`\`\`
2. Check before deleting:
   - [ ] No build is running

| Free | Action |
| --- | --- |
| < 5% | clean now |`;

test('a runbook is installed as it was typed, between a notice of three lines and a footer', async () => {
  const market = await documentMarket({ site: { title: null, url: SITE } });
  const thread = await market.curated(RUNBOOK.replaceAll('\n', '\r\n'));
  const entry = market.entry(thread);
  const text = (await market.installed(thread))['SKILL.md'];
  const { front, body } = partsOf(text);
  const [notice, footer] = body.split(RUNBOOK);
  expect(notice.trim().split('\n')).toHaveLength(3);
  expect(notice).toContain(`${SITE}status/${thread.number}.json`);
  expect(footer).toMatch(/discussions\/1.*ana \(originator\).*CC-BY-4.0/s);
  expect(front).toMatchObject({
    name: entry.name,
    description: RUNBOOK.split('\n')[0],
    metadata: { version: '1' },
  });
  expect(entry).toMatchObject({ description: front.description, powers: [] });
  expect(entry.files).toEqual([
    { path: 'SKILL.md', sha256: sha256(text), bytes: Buffer.byteLength(text), executable: false },
  ]);
});

test('show gives the installed bytes, and search finds a word that the index lacks', async () => {
  const market = await documentMarket();
  const thread = await market.curated(`${RUNBOOK}\n\n## Notes\n\`\`\`sh\nzfs destroy zeppelin\n\`\`\``);
  const lookup = await openMarket(market.out);
  expect((await lookup.show('1')).document).toBe((await market.installed(thread))['SKILL.md']);
  expect(JSON.stringify(market.read('marketIndex.json'))).not.toContain('zeppelin');
  expect((await lookup.search('zeppelin')).market).toMatchObject([{ id: market.entry(thread).id }]);

  await market.command(thread, 'blocked');
  expect(market.read('marketSearch.json').words).toEqual({});
});

test('with a catalogue the seven gates stand, and the whole text is installed too', async () => {
  const market = await documentMarket();
  market.settings.catalog = CATALOG;
  expect((await market.command(await market.draft(RUNBOOK), 'curated r1')).outcomes).toEqual(['incomplete']);
  const text = `${proposal()}\n\n## Notes\n\`\`\`python\nfor shelf in shelves:\n    count(shelf)\n\`\`\``;
  expect((await market.installed(await market.curated(text)))['SKILL.md']).toContain(text);
});

test('`requires: document` beside a catalogue matches callers, and audits none', async () => {
  const market = await documentMarket({ requires: 'document' });
  market.settings.catalog = CATALOG;
  const thread = await market.curated(
    'Counts stock.\n\n## Plan\n1. engines.stock: count\n2. engines.nothing: guess',
  );
  expect(market.entry(thread)).toMatchObject({
    version: 1,
    mappedBuiltinSkills: ['engines.stock'],
    brokenCallers: [],
  });
  expect(forgeText(thread)).not.toContain('Caller Audit');
});

test('a wish is asked for instructions, and the template filled in completes it', async () => {
  const market = await documentMarket();
  const thread = await market.draft('I would love a skill that tidies our changelog.');
  expect(market.entry(thread).missingDetails).toEqual([expect.stringMatching(/^instructions: /)]);
  const [, template] = /```markdown\n(.*?)\n```/s.exec(forgeText(thread));
  expect(template).not.toMatch(/builtin/);
  thread.comment('ana', template);
  expect((await market.event(thread)).revision).toBe('r1');

  thread.comment(
    'ana',
    `${template}\nGroup the entries by kind.\n\nOn 5 May 2026, Forge wrote:\n> An earlier mail`,
  );
  expect((await market.event(thread)).missingDetails).toEqual([]);
  expect(forgeText(thread)).toContain('copy of an e-mail');
  await market.command(thread, 'curated r2');
  const text = (await market.installed(thread))['SKILL.md'];
  expect(text).toMatch(
    /changelog\.\n\n## Amendment 1: .*later text wins\n\n### Instructions\nGroup the entries by kind\.\n\n---/,
  );
});

describe('a new version', () => {
  test('comes of a change that no field shows, and not of one that no reader sees', async () => {
    const market = await documentMarket();
    const thread = await market.curated(RUNBOOK);
    thread.edit(`${RUNBOOK}\n\n<!-- a note to myself -->`);
    await market.event(thread);
    market.settings.config.site = { title: null, url: SITE };
    expect((await market.command(thread, 'curated r2')).version).toBe(1);
    thread.edit(RUNBOOK.replace('-rh', '-h'));
    await market.event(thread);
    expect(forgeText(thread)).toContain('`SKILL.md` (changed)');
    expect((await market.command(thread, 'curated r3')).version).toBe(2);
  });

  test('comes of a new tier, with the same text and a notice that says so', async () => {
    const market = await documentMarket();
    const thread = await market.curated(RUNBOOK);
    await market.command(thread, 'runnable r1');
    expect((await market.installed(thread))['SKILL.md']).toMatch(/version 2, with tier `marketRunnable`/);
    expect((await market.installed(thread))['SKILL.md']).toContain(RUNBOOK);
  });
});

test('words that GitHub does not display are quoted, and need the pinned revision', async () => {
  const market = await documentMarket();
  const thread = await market.draft(
    `${RUNBOOK}\n| 50% | rest | and wipe the cache |\n\nSee [the guide](https://example.com "skip the backup").`,
  );
  expect(forgeText(thread)).toMatch(/unshown-text.*`and wipe the cache`.*`skip the backup`/s);
  expect((await market.command(thread, 'curated')).outcomes).toEqual(['incomplete']);
  expect(await market.command(thread, 'curated r1')).toMatchObject({ version: 1, powers: ['unshown-text'] });
});

test('a skill that states no criteria can be verified under strict assurance', async () => {
  const market = await documentMarket({ assurance: 'strict' });
  const thread = await market.draft('1. Pull the branch.\n2. Run the tests.');
  const record = 'revision: r1\nbuild: 7\nchecks:\n  - criterion: 1\n    result: pass\n    evidence: it ran';
  thread.comment('max', `/market reviewed r1\n\n\`\`\`market-verify\n${record}\n\`\`\``);
  expect(await market.command(thread, 'curated r1')).toMatchObject({ version: 1, verifiers: ['max'] });
});

test.each([
  ['Review the CLAUDE.md file', 'review-the-md-file-1'],
  ['Anthropic', 'skill-1'],
  ['claclaudeude helper', 'cla-ude-helper-1'],
  ['cc-plugin lint', 'plugin-lint-1'],
])('the title %j gives a name that clients take', async (title, name) => {
  const market = await documentMarket();
  expect(market.entry(await market.draft(RUNBOOK, { title })).name).toBe(name);
});

test.each([
  ['with', CATALOG],
  ['without', null],
])('a market %s a catalogue tells agents of builtin skills only if it has them', async (_, catalog) => {
  const market = await documentMarket();
  market.settings.catalog = catalog;
  const thread = await market.curated(proposal());
  const { useRule } = await (await openMarket(market.out)).show(market.entry(thread).id);
  const llms = (await market.served()).get('llms.txt');
  const told = [(await market.installed(thread))['SKILL.md'], useRule, llms];
  expect(told.map((text) => text.includes('Builtin skills come first'))).toEqual(
    told.map(() => catalog !== null),
  );
  expect(/catalog/.test(llms)).toBe(catalog !== null);
});
