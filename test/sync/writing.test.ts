import { describe, expect, test } from 'vitest';
import { FORGE_MARKER } from '../../market/comment/markers.ts';
import { forgeReplies, forgeText, testMarket } from '../support/market.ts';
import { proposal, SECTIONS } from '../support/proposals.ts';

describe('the Forge comment', () => {
  test('is one a thread, edited in place', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    const [{ id }] = thread.forgeComments;
    thread.comment('mara', '/market curated');
    await market.event(thread);
    expect(thread.forgeComments.map((comment) => comment.id)).toEqual([id]);
    expect(forgeText(thread)).toContain('### Curated · version 1');
  });

  test("leaves a pasted marker alone, as that person's comment", async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('mara', '/market curated');
    const pasted = [
      thread.comment('bo', `${FORGE_MARKER}\nMine`),
      thread.comment('rival[bot]', `${FORGE_MARKER}\nMine`),
    ];
    expect((await market.event(thread)).pendingCommentUrls).toEqual([pasted[0].url]);
    expect(pasted.map(({ body }) => body)).toEqual(Array(2).fill(`${FORGE_MARKER}\nMine`));
    expect(thread.comments.filter(({ author }) => author === 'github-actions[bot]')).toHaveLength(1);
  });

  test("counts for nothing when written with a maintainer's own token, also after the token changes", async () => {
    const market = await testMarket();
    const token = market.github.issueToken({ as: 'mara' });
    const thread = market.open();
    await market.sync({ token });
    expect(await market.sync({ token, full: true })).toMatchObject({ news: false, commands: [] });
    thread.comment('mara', '/market runnable');
    await market.sync({ token });
    await market.sync({ full: true });
    expect(market.entry(thread)).toMatchObject({
      trustTier: 'marketRunnable',
      revisionStatus: 'current',
      suggestions: [],
    });
    expect(thread.comments.filter(({ body }) => body.startsWith(FORGE_MARKER))).toHaveLength(1);
  });

  test('comes back when deleted, and a twin from a race is removed', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    thread.forgeComments[0].delete();
    await market.event(thread);
    thread.comment('github-actions[bot]', forgeText(thread));
    await market.event(thread);
    expect(thread.forgeComments).toHaveLength(1);
  });

  test('is capped for each run, the newest threads first, and full runs write the rest', async () => {
    const market = await testMarket();
    const threads = Array.from({ length: 7 }, () => market.open());
    const written = () => threads.map((thread) => thread.forgeComments.length).join('');
    expect((await market.sync({ maxComments: 3 })).comments).toMatchObject({ written: 3, owed: 4 });
    await market.sync({ maxComments: 3 });
    expect(written()).toBe('0000111');
    await market.sync({ maxComments: 3, full: true });
    await market.sync({ maxComments: 3, full: true });
    expect(written()).toBe('1111111');
  });
});

describe('replies', () => {
  test('none in a first sync', async () => {
    const market = await testMarket();
    const thread = market.open();
    thread.comment('mara', '/market adopt 9');
    thread.comment('mara', '/market blocked');
    await market.sync();
    await market.sync({ full: true });
    expect(forgeReplies(thread)).toEqual([]);
  });

  test('one when a draft first becomes complete, and not again', async () => {
    const market = await testMarket();
    const thread = await market.draft(proposal('criteria'));
    const amendment = thread.comment('ana', SECTIONS.criteria);
    await market.event(thread);
    amendment.delete();
    await market.event(thread);
    thread.comment('ana', SECTIONS.criteria);
    await market.event(thread);
    expect(forgeReplies(thread)).toEqual([expect.stringContaining('Nothing is missing')]);
  });

  test('one under a command that changes the tier or is refused, and none under others', async () => {
    const market = await testMarket();
    const thread = await market.draft();
    const parent = thread.comment('bo', 'Ready?');
    parent.reply('mara', '/market curated');
    const same = thread.comment('mara', '/market curated\n/market credit @bo implementer');
    const refused = thread.comment('ana', '/market drop 1');
    await market.event(thread);
    await market.event(thread);
    expect(parent.replies.at(-1).body).toContain('r1 is accepted as **Curated**, version 1');
    expect(same.replies).toEqual([]);
    expect(refused.replies.map(({ body }) => body)).toEqual([expect.stringContaining('refused as invalid')]);
  });
});
