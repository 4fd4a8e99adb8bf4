import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { sha256 } from '../../../../contract/text.ts';
import { filesIn, forgeText, testMarket } from '../../../support/market.ts';
import { editJson, FAKE_KEY, packText } from '../../../support/packs.ts';
import { proposal } from '../../../support/proposals.ts';

const V2 = packText('v2/valid.pack.md');
const upload = ({ github }, text) => `[이름표.pack.md](${github.attach('default.md', text)})`;
const pasted = (text) => `\`\`\`markdown\n${text}\`\`\``.replaceAll('\n', '\r\n');
const everything = (market, thread) =>
  JSON.stringify([filesIn(market.store), filesIn(market.out), forgeText(thread)]);

it('takes an upload through acceptance to the published file, byte for byte', async () => {
  const market = await testMarket();
  const text = packText('v2/bom-crlf.pack.md');
  const thread = await market.draft(`${upload(market, text)}\n\n${proposal()}`);
  expect(forgeText(thread)).toContain('Plant tags');
  expect(market.has(`packs/${sha256(text)}.pack.md`)).toBe(false);

  thread.comment('mara', '/market curated r1');
  const [pack] = (await market.event(thread)).packs;
  expect(pack).toMatchObject({ packId: 'plant-tags', format: 'v2', sha256: sha256(text) });
  expect(readFileSync(join(market.out, pack.path))).toEqual(Buffer.from(text));
  expect(market.read(pack.corePath).sha256).toBe(pack.sha256);
  expect(market.github.requests.filter(({ operation }) => operation === 'download')).toHaveLength(1);
});

it('holds acceptance back until a pasted copy mends an invalid Pack', async () => {
  const market = await testMarket();
  const thread = await market.draft(`${upload(market, packText('v2/bad-hash.pack.md'))}\n\n${proposal()}`);
  expect(forgeText(thread)).toContain('Line 75, ASSET_HASH_MISMATCH');
  thread.comment('mara', '/market curated r1');
  expect(await market.event(thread)).toMatchObject({
    outcomes: ['incomplete'],
    missingDetails: [expect.stringMatching(/^packs: /)],
  });

  thread.comment('ana', pasted(V2));
  const draft = await market.event(thread);
  expect(draft).toMatchObject({
    revision: 'r2',
    missingDetails: [],
    examples: ['warehouse W1 -> 5 days left, urgent'],
  });
  thread.comment('mara', '/market curated r2');
  const { packs } = await market.event(thread);
  expect(packs.map(({ path }) => readFileSync(join(market.out, path), 'utf8'))).toEqual([V2]);
});

it("leaves a stranger's Pack out until it is adopted", async () => {
  const market = await testMarket();
  const thread = await market.draft();
  thread.comment('bo', packText('v2/bad-hash.pack.md'));
  thread.comment('cy', packText('v3/valid.pack.md'));
  expect(await market.event(thread)).toMatchObject({ revision: 'r1', missingDetails: [] });
  thread.comment('ana', '/market adopt 2');
  await market.event(thread);
  thread.comment('mara', '/market curated');
  expect((await market.event(thread)).packs).toMatchObject([{ packId: 'bicycle-loans', corePath: null }]);
});

it('tries a failed download again, and accepts nothing without it meanwhile', async () => {
  const market = await testMarket();
  const thread = market.open(`${upload(market, V2)}\n\n${proposal()}`);
  thread.comment('mara', '/market curated');
  const fault = market.github.fail('attachment');
  expect(await market.sync()).toMatchObject({ deferred: [{ number: thread.number }], commands: [] });
  fault.off();
  await market.sync();
  expect(market.entry(thread)).toMatchObject({ trustTier: 'marketCurated', packs: [{ sha256: sha256(V2) }] });
});

it('asks for a pasted copy of an upload that is gone', async () => {
  const market = await testMarket();
  const thread = await market.draft(
    `[a.pack.md](${market.github.serverUrl}/user-attachments/files/1/a.pack.md)\n\n${proposal()}`,
  );
  expect(market.entry(thread).missingDetails).toEqual([expect.stringMatching(/^packs: .*Paste/)]);
  thread.comment('ana', V2);
  expect((await market.event(thread)).missingDetails).toEqual([]);
});

it('neither stores nor echoes the secret in an uploaded Pack', async () => {
  const market = await testMarket();
  const thread = await market.draft(`${upload(market, V2 + FAKE_KEY)}\n\n${proposal()}`);
  expect(forgeText(thread)).toContain('SECRET');
  expect(everything(market, thread)).not.toContain(FAKE_KEY);
});

it('judges and credits a posted result once, and keeps none of its values', async () => {
  const market = await testMarket();
  const thread = await market.curated(`${upload(market, V2)}\n\n${proposal()}`);
  const result = editJson(packText('results/same.json'), (json) => {
    json.customization.nursery = 'Hollybrook';
    Object.assign(json, { decisions: ['Hollybrook is green'], deviations: ['Hollybrook is round'] });
  });
  thread.comment('bo', `\`\`\`eolgae-result\n${result}\n\`\`\``);
  thread.comment('cy', result.slice(0, -20));
  thread.comment('di', result.replace(/^/gm, '> '));
  await market.event(thread);
  await market.sync({ full: true });

  const { credits, rebuilds } = market.entry(thread);
  expect(credits.reviewer).toEqual(['bo']);
  expect(rebuilds.map(({ tests }) => tests.map(({ status }) => status))).toEqual([['fail', 'pass', 'fail']]);
  expect(forgeText(thread)).toContain('RESULT_JSON');
  expect(everything(market, thread)).not.toContain('Hollybrook');
});
