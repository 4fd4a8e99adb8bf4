// The frozen store of format 1, through its next syncs.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  directoryStorage,
  loadPublication,
  loadSettings,
  openExport,
  sync,
  triage,
  verifyStore,
} from '../../app/index.ts';
import { decodeRecord, encodeRecord } from '../../app/store/record-file.ts';
import { sha256, toText } from '../../contract/text.ts';
import { agentFiles } from '../../market/publish/agent-files/index.ts';
import { ROOT, testDir } from '../support/cli.ts';
import { filesIn } from '../support/market.ts';

async function oldMarket() {
  const dir = testDir();
  cpSync(join(ROOT, 'fixtures/stores/format-1'), dir, { recursive: true });
  const settings = await loadSettings({
    config: join(dir, 'skill-market.yml'),
    catalog: join(dir, 'catalog.json'),
  });
  const storage = directoryStorage(join(dir, 'store'));
  const exported = JSON.parse(readFileSync(join(dir, 'discussions.json'), 'utf8'));
  const uploads = { serverUrl: 'https://github.example', download: async () => ({ status: 'unavailable' }) };
  return {
    dir,
    storage,
    thread: (number) => exported.discussions.find((each) => each.number === number),
    published: () => loadPublication(storage, settings),
    command(number, body) {
      const { comments, url } = this.thread(number);
      const at = `2026-06-01T00:00:${10 + comments.nodes.length}Z`;
      comments.nodes.push({
        id: `new-${at}`,
        body,
        url,
        createdAt: at,
        updatedAt: at,
        author: { login: 'mara-example' },
      });
    },
    async sync() {
      writeFileSync(join(dir, 'discussions.json'), JSON.stringify(exported));
      return sync({ source: await openExport(join(dir, 'discussions.json')), storage, settings, uploads });
    },
  };
}

test('one sync migrates every record, moves the words out of the ledgers and changes nothing published', async () => {
  const market = await oldMarket();
  const before = await market.published();
  expect(await market.sync()).toMatchObject({ committed: true, commands: [], failure: null });
  const files = filesIn(join(market.dir, 'store'));
  const records = Object.keys(files).flatMap((path) =>
    path.startsWith('threads') ? JSON.parse(files[path]) : [],
  );
  expect(new Set([JSON.parse(files['store.json']), ...records].map(({ format }) => format))).toEqual(
    new Set([2]),
  );
  expect(JSON.stringify(records.map(({ words }) => words))).toContain('skews the ratings');
  expect(JSON.stringify(records.map(({ ledger }) => ledger))).not.toContain('skews the ratings');
  expect((await market.published()).files).toEqual(before.files);
  expect((await verifyStore(market.storage)).damage).toEqual([]);
  expect((await market.sync()).committed).toBe(false);
});

test('its skills are installed with the bytes that the first release gave them', async () => {
  const market = await oldMarket();
  await market.sync();
  const index = agentFiles(await market.published(), 'https://harbor.example/').get(
    '.well-known/agent-skills/index.json',
  );
  expect(sha256(index)).toBe('7cf817ee90f571f3c7ac298497c25f8c6cfefa8b92af8fb0e07e3bf895c3e711');
});

test("triage's command gives an old skill its whole text, but only once a run has recorded that", async () => {
  const market = await oldMarket();
  const { index, graph } = await market.published();
  const { items } = triage(index, graph).sections.find(({ name }) => name === 'fieldsOnly');
  const { paste } = items.find(({ discussionNumber }) => discussionNumber === 1);
  market.command(1, paste.text);
  expect((await market.sync()).commands).toMatchObject([{ outcome: 'stale' }]);
  market.command(1, paste.text);
  expect((await market.sync()).commands).toMatchObject([{ outcome: 'applied' }]);

  const after = await market.published();
  const [old, now] = [index, after.index].map(({ skills }) => skills[0]);
  expect(now).toMatchObject({ name: old.name, revision: old.revision, version: old.version + 1 });
  expect(now.versions.at(-2).digest).toBe(old.digest);
  expect(toText(after.contents.get(now.files[0].sha256))).toContain(
    market.thread(1).body.replaceAll('\r\n', '\n'),
  );
});

test('a broken link in a ledger is still found afterwards', async () => {
  const market = await oldMarket();
  const file = join(market.dir, 'store/threads/0/1.json');
  const record = decodeRecord(readFileSync(file));
  writeFileSync(file, encodeRecord({ ...record, ledger: record.ledger.toSpliced(1, 1) }));
  await market.sync();
  expect((await verifyStore(market.storage)).damage).toMatchObject([
    { problem: expect.stringContaining('entry 2') },
  ]);
});
