// Whole threads, played post by post, with all that the Forge says. Read a change here as its recipient would.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseCatalog } from '../../contract/settings/catalog-parse.ts';
import { forgeReplies, forgeText } from '../support/market.ts';
import { CATALOG, INJECTION, proposal } from '../support/proposals.ts';
import { documentMarket, skillFile } from '../support/skills.ts';

const shop = parseCatalog([
  {
    path: 'catalog.json',
    text: readFileSync(new URL('../../fixtures/demo/catalog.json', import.meta.url), 'utf8'),
  },
]).catalog;

const RUNBOOK = `Frees disk space on a build machine. Use it when a build fails with "no space left".

## Steps
1. List the largest folders with \`du\`
2. Delete caches older than 30 days
3. Run the build again

## Forbidden
- Never delete anything under /data`;

const RELEASE = `배포 뒤에 오류율이 올랐는지 확인합니다. 배포 직후에 씁니다.

## 순서
1. 배포 시각을 찾는다
2. 전후 30분의 오류율을 비교한다

## 데이터 소스
- 배포 기록
- 게이트웨이 로그

## 판단 기준
- 오류율이 두 배가 되면 롤백을 권한다`;

const filled = (form, answers) => form.replace(/\((?:write here|여기에)[^)]*\)/g, () => answers.shift());

/** Each gets `open`, `say` and `change`, which sync and write the transcript, and the market. */
const THREADS = {
  'wish-to-skill.en': [
    null,
    async ({ open, say, form }) => {
      await open('Changelog writer', 'It would be nice to have a skill that writes our changelog.');
      await say('ana', 'It should go through the merged pull requests I guess');
      await say(
        'ana',
        filled(form(), ['1. List the pull requests merged since the last tag\n2. Write one line for each']),
      );
      await say('mara', 'LGTM /market curated r2');
      await say('mara', '/market curated r2');
      await say('ana', 'Thanks, merged!');
    },
  ],
  'wish-with-catalogue.en': [
    shop,
    async ({ open, say }) => {
      await open('Changelog writer', 'It would be nice to have a skill that writes our changelog.');
      await say('ana', '### Inputs\n- None');
      await say('mara', '/market declined We only take skills about the shop.');
    },
  ],
  'wish-with-catalogue.ko': [
    shop,
    async ({ open, say, form }) => {
      await open('품절 예고', '창고 이름을 주면 곧 품절될 상품을 알려 주세요. 절대 직접 발주하면 안 됩니다.');
      const answers = [
        '재고 장부',
        'stock.levels: 남은 수량을 읽는다',
        '남은 날수',
        '7일보다 적으면 경고',
        '서울 창고',
        '우유 3일 남음',
      ];
      await say('ana', filled(form(), answers));
      await say('mara', '/market 승인');
      await say('mara', '/market runnable r2');
    },
  ],
  'corrections.en': [
    null,
    async ({ open, say, change }) => {
      await open('Free disk space', RUNBOOK);
      await say('ana', 'Correction: the limit should be 14 days, not 30.');
      await change((thread) => thread.edit(RUNBOOK.replace('30', '14')), 'ana edits the post');
      await say('ana', 'I tried it by hand today.\n\nSteps:\n1. Opened a shell\n2. Deleted the npm cache');
      await say('ana', 'Steps:\n3. Run the build again, and report the free space');
    },
  ],
  'corrections.ko': [
    null,
    async ({ open, say, change }) => {
      await open('배포 뒤 오류율 점검', RELEASE);
      await say('ana', '데이터 소스: 게이트웨이 로그는 빼 주세요');
      await change((thread) => thread.edit(RELEASE.replace('- 게이트웨이 로그\n', '')), 'ana edits the post');
      await say('mara', '/market curated r2');
      await say('ana', '정정합니다. 두 배가 아니라 세 배입니다.');
    },
  ],
  'second-version.en': [
    null,
    async ({ open, say, change }) => {
      await open('Free disk space', RUNBOOK);
      await say('mara', '/market curated r1');
      await say('bo', '## Forbidden\n- Never stop the Docker daemon');
      await say('ana', '/market adopt 1');
      await change((thread) => thread.edit(RUNBOOK.replace('30', '14')), 'ana edits the post');
      await say('mara', '/market curated r3');
    },
  ],
  'package.en': [
    null,
    async ({ open, say, market }) => {
      const files = {
        'SKILL.md': skillFile('Run `scripts/check.py` on the sheet.\n'),
        'scripts/check.py': 'print("ok")\n',
      };
      await open('My sheet checker', `I made this.\n\n${market.upload(files)}`);
      await say('mara', '/market curated');
      await say('mara', '/market curated r1');
      await say(
        'ana',
        market.upload({ ...files, 'scripts/check.py': 'print("fine")\n', 'notes.md': 'Notes\n' }),
      );
    },
  ],
  'copy.en': [
    null,
    async ({ open, say, market }) => {
      await market.curated(RUNBOOK);
      await open('Disk cleanup', RUNBOOK, 'bo');
      await say('mara', '/market withdraw Duplicate of #1');
      await say('mara', '/market declined #1 It is the same runbook.');
    },
  ],
  'renamed.ko': [
    null,
    async ({ open, say, change }) => {
      await open('도와주세요', '변경 기록을 써 주는 스킬이 있으면 좋겠어요.');
      await change((thread) => thread.retitle('변경 기록 작성').edit(RELEASE), 'ana renames and rewrites it');
      await say('ana', '/market withdraw 다시 생각해 볼게요');
    },
  ],
  'flagged.en': [
    null,
    async ({ open, say, change }) => {
      await open('Free disk space', `${RUNBOOK}\n\n${INJECTION}`);
      await change((thread) => thread.edit(RUNBOOK), 'ana edits the post');
      await say('bo', '/market curated r2');
      await say('mara', '/market blocked It was copied from a private wiki.');
    },
  ],
  'reviewed.en': [
    CATALOG,
    async ({ open, say, market }) => {
      market.settings.config.assurance = 'standard';
      await open('Empty shelf warning', proposal());
      await say('bo', '/market question Does it count reserved stock?');
      await say('max', '/market resolve 1\n/market reviewed r1');
      await say('mara', '/market curated r1');
      await say('ana', '/market deprecated The warehouse now has its own alert.');
    },
  ],
};

test.each(Object.entries(THREADS))('%s', async (name, [catalog, play]) => {
  const market = await documentMarket({ site: { title: null, url: 'https://harbor.example/skills/' } });
  market.settings.catalog = catalog;
  if (catalog) market.settings.config.catalog = 'catalog.json';
  const transcript = [];
  const seen = { comment: '', replies: 0 };
  let thread = null;
  const shown = (text) => text.replace(/^(?:<!--.*-->)\n/, '').replace(/\n<!-- skill-market-files.*/, '');
  const withoutRepeats = (text) =>
    text.replace(
      /<details>\n(<summary>.*?<\/summary>).*?<\/details>|<sub>.*<\/sub>/gs,
      (part, summary = '') =>
        seen.comment.includes(part) ? `(${summary.replace(/<.*?>/g, '') || 'Footer'}: as before)` : part,
    );
  async function heard(what, text = '') {
    await market.event(thread);
    transcript.push(`# ${what}`, text.replace(/^/gm, '> '));
    const [comment, replies] = [shown(forgeText(thread)), forgeReplies(thread)];
    if (comment !== seen.comment) transcript.push('## The Forge comment', withoutRepeats(comment));
    for (const reply of replies.slice(seen.replies)) transcript.push('## The Forge replies', shown(reply));
    Object.assign(seen, { comment, replies: replies.length });
  }
  await play({
    market,
    open(title, body, author = 'ana') {
      thread = market.open(body, { title, author });
      return heard(`${author} opens “${title}”`, body);
    },
    say: (login, text) => thread.comment(login, text) && heard(`${login} comments`, text),
    change: (act, what) => act(thread) && heard(what),
    form: () => /```markdown\n(.*?)\n```/s.exec(forgeText(thread))[1],
  });
  const text = transcript.filter((part) => part.trim() !== '>').join('\n\n');
  await expect(`${text.replaceAll(market.github.serverUrl, 'https://github.example')}\n`).toMatchFileSnapshot(
    `snapshots/threads/${name}.md`,
  );
});
