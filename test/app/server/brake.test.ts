import { expect, test } from 'vitest';
import { git } from '../../support/git.ts';
import { testGitHub } from '../../support/github.ts';
import { proposal } from '../../support/proposals.ts';
import { delivery, MARKET_FILES, skillsOf, startApp, threadEvent, until } from './support.ts';

const STATE = 'refs/heads/skill-market';

async function curated(files = MARKET_FILES) {
  const github = await testGitHub({ files });
  const app = await startApp(github);
  const thread = github.repo.open({ title: 'Zebra warning', body: proposal() });
  const tell = (comment, event = 'discussion_comment.created') =>
    app.send(
      threadEvent(thread, event, {
        sender: { login: comment.author },
        comment: { node_id: comment.id, body: comment.body },
      }),
    );
  const say = (login, text) => tell(thread.comment(login, text));
  const becomes = (entry) =>
    until(async () =>
      expect((await skillsOf(github)).find(({ discussionNumber }) => discussionNumber === 1)).toMatchObject(
        entry,
      ),
    );
  await say('mara', '/market curated');
  await until(() => expect(github.repo.code.dispatches).toHaveLength(1));
  const personPushes = () => app.send(delivery('push', github.repo, { ref: STATE }));
  return { github, app, thread, tell, say, becomes, personPushes, remote: github.gitDirectory() };
}

test('with no configuration, a renamed category is followed, and a moved thread can be blocked and erased', async () => {
  const { github, app, thread, say, becomes, remote } = await curated({});
  github.repo.category('Skill Market').name = 'Recipes';
  const fresh = github.repo.open({ title: 'Reorder list', category: 'Recipes' });
  await app.send(threadEvent(fresh, 'discussion.created'));
  await until(() => expect(fresh.forgeComments).toHaveLength(1));
  thread.move('General');
  await say('mara', '/market blocked');
  await becomes({ status: 'blocked' });
  await say('mara', '/market erase');
  await becomes({ status: 'erased' });
  expect(git(remote, 'show', `${STATE}:threads/0/1.json`)).not.toMatch(/zebra/i);
});

test('a lost branch is reported and not retried, and restoring it carries out the takedown that waited', async () => {
  const { github, app, say, becomes, personPushes, remote } = await curated();
  const tip = git(remote, 'rev-parse', STATE);
  git(remote, 'update-ref', '-d', STATE);
  await say('mara', '/market blocked');
  expect(await app.waitFor(/^Needs a maintainer: .* there is no store/)).toMatchObject({ level: 'error' });
  expect([git(remote, 'for-each-ref', STATE), github.repo.code.dispatches.length]).toEqual(['', 1]);
  git(remote, 'update-ref', STATE, tip);
  await personPushes();
  await becomes({ status: 'blocked' });
  expect(app.logged(/^Will be tried again/)).toEqual([]);
});

test('a rewound branch is noticed at its push, reported, rebuilt without the skill, and not retried', async () => {
  const { github, app, say, personPushes, remote } = await curated();
  const tip = git(remote, 'rev-parse', STATE);
  await say('mara', '/market blocked');
  await until(() => expect(github.repo.code.dispatches).toHaveLength(2));
  git(remote, 'update-ref', STATE, tip);
  await personPushes();
  expect(await app.waitFor(/^Needs a maintainer: .* rewound/)).toMatchObject({ level: 'error', held: [1] });
  await app.stop();
  expect([
    await skillsOf(github),
    github.repo.code.dispatches.length,
    app.logged(/^Will be tried again/),
  ]).toEqual([[], 3, []]);
});

test('in the reserve a flood costs nothing, a takedown goes through, and the rest is done when the budget is back', async () => {
  const { github, app, thread, tell, say, becomes } = await curated();
  const chatter = Array.from({ length: 600 }, (_, count) => thread.comment('bo', `Chatter ${count}`));
  chatter[0].delete();
  await tell(chatter[0], 'discussion_comment.deleted');
  await until(() => expect(github.repo.code.dispatches).toHaveLength(2));
  github.budget.remaining = 30;
  const fresh = github.repo.open({ title: 'Reorder list' });
  await app.send(threadEvent(fresh, 'discussion.created'));
  for (let count = 0; count < 20; count++) await say('bo', `Hello ${count}`);
  await app.waitFor(/^Will be tried again: What is left/);
  expect(github.budget.remaining).toBe(30);

  await tell(chatter[300].reply('mara', '/market blocked'));
  await becomes({ status: 'blocked' });
  await until(() => expect(github.repo.code.dispatches).toHaveLength(3));
  github.heal();
  await until(() => expect(fresh.forgeComments).toHaveLength(1));
});
