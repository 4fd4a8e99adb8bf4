import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { ROOT, runCli, testDir } from '../../support/cli.ts';
import { filesIn, testMarket } from '../../support/market.ts';

async function syncExport(folder) {
  const dir = testDir();
  const file = (name) => join(folder, name);
  const args = [
    '--from',
    file('discussions.json'),
    '--config',
    file('skill-market.yml'),
    '--catalog',
    file('catalog.json'),
  ];
  const run = await runCli(['sync', ...args, '--store', 'S', '--out', 'O', '--json'], { cwd: dir });
  expect(run.code, run.stderr).toBe(0);
  return { report: JSON.parse(run.stdout), files: filesIn(join(dir, 'O')) };
}

function expectValid(files) {
  const ajv = new Ajv();
  const documents = Object.keys(files).filter(
    (path) => !/^(schemas\/|packs\/|\.skill-market-build)|\.md$/.test(path),
  );
  const schemaOf = (path) =>
    ({ items: 'item', versions: 'version', status: 'status' })[path.split('/')[0]] ??
    path.replace('.json', '');
  for (const name of new Set(documents.map(schemaOf)))
    ajv.addSchema(JSON.parse(files[`schemas/${name}.schema.json`]), name);
  for (const path of documents)
    expect(ajv.validate(schemaOf(path), JSON.parse(files[path])), `${path}: ${ajv.errorsText()}`).toBe(true);
  return documents.length;
}

test('every file of the demo fits the schema published beside it, and two syncs give the same bytes', async () => {
  const [{ files }, again] = await Promise.all([1, 2].map(() => syncExport(join(ROOT, 'fixtures/demo'))));
  expect(expectValid(files)).toBeGreaterThan(20);
  expect(again.files).toEqual(files);
});

test('an empty market is valid, and generatedAt is the time of the newest fact', async () => {
  const market = await testMarket();
  await market.sync();
  expect(expectValid(filesIn(market.out))).toBe(5);
  const thread = market.open();
  const comment = thread.comment('bo', 'Useful.');
  await market.sync();
  await market.sync({ full: true });
  expect([market.read('marketIndex.json').meta.generatedAt, market.entry(thread).updatedAt]).toEqual(
    Array(2).fill(comment.data.createdAt),
  );
});

test("publishing removes only the Forge's own files", async () => {
  const market = await testMarket();
  const thread = await market.curated();
  writeFileSync(join(market.out, 'items/mine.json'), '{}');
  thread.comment('mara', '/market withdraw');
  await market.event(thread);
  expect(Object.keys(filesIn(market.out)).filter((path) => /^(items|versions)/.test(path))).toEqual([
    'items/mine.json',
  ]);
});

test('a folder that cannot be written stays as it was, and the commit stands', async () => {
  const market = await testMarket();
  const thread = await market.draft();
  const obstacle = join(market.out, 'items');
  writeFileSync(obstacle, 'a file in the way');
  const before = filesIn(market.out);
  thread.comment('mara', '/market curated');
  expect(await market.sync()).toMatchObject({
    committed: true,
    failure: expect.stringContaining('Cannot publish'),
  });
  expect(filesIn(market.out)).toEqual(before);
  rmSync(obstacle);
  expect((await market.event(thread)).version).toBe(1);
});

const REAL = join(ROOT, '../shared/real/dartlab');
if (!existsSync(REAL))
  console.warn("Skipped: the tests on DartLab's export, which is not part of this repository.");

describe.skipIf(!existsSync(REAL))("DartLab's export", () => {
  test('gives 162 entries with every field that its client reads', async () => {
    const { report, files } = await syncExport(REAL);
    const read = (path) => JSON.parse(readFileSync(join(REAL, path), 'utf8'));
    const { skills } = JSON.parse(files['marketIndex.json']);
    const ids = new Set(read('catalog.json').skills.map(({ id }) => id));
    expectValid(files);
    expect(skills).toHaveLength(162);
    expect(skills.filter(({ trustTier }) => trustTier !== 'marketDraft')).toEqual([]);
    expect(
      skills.filter(({ executionPlan }) => executionPlan.some(({ engine }) => ids.has(engine))).length,
    ).toBeGreaterThanOrEqual(150);
    expect(
      skills.flatMap(({ mappedBuiltinSkills }) => mappedBuiltinSkills).filter((id) => !ids.has(id)),
    ).toEqual([]);
    expect(report.commands).toMatchObject([{ number: 31, outcome: 'incomplete' }]);
    const [theirs] = read('published-draft/marketIndex.json').skills;
    expect(skills[0]).toMatchObject({
      id: theirs.id,
      commandRejected: true,
      missingDetails: expect.arrayContaining([expect.stringMatching(/^executionPlan/)]),
    });
    expect(Object.keys(skills[0])).toEqual(expect.arrayContaining(Object.keys(theirs)));
  });
});
