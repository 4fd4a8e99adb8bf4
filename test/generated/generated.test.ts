// What the Forge writes for people and agents, kept in snapshots/ to be read in review.
// After a change of wording: npx vitest run test/generated --update
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { init } from '../../app/init/init.ts';
import { loadPublication } from '../../app/publish/load.ts';
import { skillMarkdown } from '../../market/publish/agent-files/skill-md.ts';
import { action, cloneOfWidgets } from '../app/init/helpers.ts';
import { SKILL, syncedStore } from '../app/lookup/demo-market.ts';
import { forgeReplies, forgeText, testMarket } from '../support/market.ts';
import { proposal } from '../support/proposals.ts';

const SITE = 'https://harbor.example/skills/';

const expectSnapshot = (text, name) => expect(text).toMatchFileSnapshot(`snapshots/${name}`);

describe.each([
  ['en', 'I want to know which shelves will be empty soon.'],
  ['ko', '창고 stock 이 곧 바닥날 상품을 미리 알고 싶어요.'],
])('the Forge comment in %s', (language, idea) => {
  test.each([
    ['idea', (market) => market.draft(idea)],
    ['complete-draft', (market) => market.draft()],
    ['curated', (market) => market.curated()],
    [
      'changed-after-review',
      async (market) => {
        const thread = await market.curated();
        await market.event(thread.edit(proposal().replace('seven', 'ten')));
        return thread;
      },
    ],
    [
      'refused-command',
      async (market) => {
        const thread = await market.draft(proposal('criteria', 'forbidden'));
        thread.comment('mara', '/market curated r1');
        await market.event(thread);
        return thread;
      },
    ],
    ...[
      ['moved-out', (thread) => thread.move('General').comment('mara', '/market blocked It deletes files')],
      ['erased', (thread) => thread.comment('mara', '/market erase')],
      [
        'flooded',
        (thread) =>
          thread.comment('bo', [1, 2, 3, 4, 5, 6, 7].map((step) => `/market defect Step ${step}`).join('\n')),
      ],
    ].map(([name, change]) => [
      name,
      async (market) => {
        const thread = await market.curated();
        change(thread);
        await market.event(thread);
        return thread;
      },
    ]),
  ])('%s, with its replies', async (name, threadOf) => {
    const market = await testMarket({ language, site: { title: null, url: SITE } });
    const thread = await threadOf(market);
    const text = [forgeText(thread), ...forgeReplies(thread)].join('\n\n');
    // The double's port differs from run to run, and the ledger's head with it.
    const stable = text
      .replaceAll(market.github.serverUrl, 'https://github.example')
      .replace(/(?<="head":")\w+/, 'HEAD');
    await expectSnapshot(`${stable}\n`, `comments/${name}.${language}.md`);
  });
});

describe('SKILL.md', async () => {
  const { storage, settings } = await syncedStore();
  const { index, snapshots } = await loadPublication(storage, settings);

  test.each([
    ['curated.en', SKILL.curated],
    ['curated.ko', SKILL.korean],
    ['second-version', SKILL.twoVersions],
    ['runnable', SKILL.runnable],
    ['with-pack', SKILL.withPack],
  ])('%s', async (name, number) => {
    const { versions } = index.skills.find((skill) => skill.discussionNumber === number);
    await expectSnapshot(skillMarkdown(snapshots.get(versions.at(-1).path), SITE), `skills/${name}.md`);
  });
});

test.each([
  ['pages', {}],
  ['private', { publishPrivate: true }],
  ['app', { app: true }],
  ['embedded', { embed: 'market' }],
])('the workflows of init: %s', async (name, options) => {
  const dir = cloneOfWidgets();
  await init(dir, { action, ...options });
  const folder = join(dir, '.github/workflows');
  const files = readdirSync(folder)
    .sort()
    .map((file) => `# File: ${file}\n${readFileSync(join(folder, file), 'utf8')}`);
  await expectSnapshot(files.join('---\n'), `workflows/${name}.yml`);
});
