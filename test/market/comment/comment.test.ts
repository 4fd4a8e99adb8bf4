import fc from 'fast-check';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { MAX_COMMENT_LENGTH } from '../../../market/comment/comment.ts';
import { code, fenced, link } from '../../../market/text/markdown/builder.ts';
import { forgeReplies, forgeText, testMarket } from '../../support/market.ts';
import { proposal, SECTIONS } from '../../support/proposals.ts';

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const parse = (text) => nodesOf(unified().use(remarkParse).parse(text));
const firstBlock = (text) => parse(text).find(({ type }) => type === 'code').value;

/** What GitHub would treat as live: all but code. */
const live = (text) =>
  parse(text)
    .filter(({ type }) => type !== 'code' && type !== 'inlineCode')
    .map(({ value, url }) => value ?? url ?? '')
    .join(' ');

test('a one-sentence Korean proposal is accepted by doing only what the Forge comment says', async () => {
  const market = await testMarket();
  const thread = await market.draft('창고 stock 이 곧 바닥날 상품을 미리 알고 싶어요.', {
    title: '품절 예고',
  });
  expect(forgeText(thread).split('\n').slice(1, 5).join('\n')).toMatch(
    /초안.*다음 할 일.*양식을 복사해 새 댓글에/s,
  );

  const answers = [
    '창고 이름',
    '재고 장부',
    '남은 수량을 읽습니다',
    '남은 날수',
    '7일보다 적으면 경고',
    '주문은 넣지 않습니다',
    '서울 창고',
    '우유 3일 남음',
  ];
  const form = firstBlock(forgeText(thread));
  expect(form).toContain('engines.stock');
  thread.comment('ana', form);
  expect((await market.event(thread)).inputs).toEqual([]);
  const sections = form
    .split(/^(?=### )/m)
    .map((section, index) => section.replace(/\(여기에[^)]*\)/g, answers[index]));
  thread.comment('ana', sections.join('').replaceAll('\n', '\r\n'));
  await market.event(thread);
  expect(forgeReplies(thread)).toEqual([expect.stringContaining('빠진 내용이 없습니다')]);

  thread.comment('mara', firstBlock(forgeText(thread)));
  const { itemPath } = await market.event(thread);
  expect(market.read(itemPath)).toMatchObject({
    trustTier: 'marketCurated',
    inputs: ['창고 이름'],
    forbidden: ['주문은 넣지 않습니다'],
    revisionStatus: 'current',
  });
});

describe('what it says', () => {
  test('the configured language wins over the thread’s', async () => {
    const market = await testMarket({
      language: 'ko',
      site: { title: null, url: 'https://acme.example/market/' },
    });
    const text = forgeText(await market.draft());
    expect(text).toContain('승인이 아니며');
    expect(text).toContain('(https://acme.example/market/market.empty-shelf-warning.1/)');
  });

  test('an unknown caller, with the nearest', async () => {
    const market = await testMarket();
    const thread = await market.draft(proposal().replace('engines.stock', 'engines.stok'));
    expect(forgeText(thread)).toContain(
      '`engines.stok` is not in the catalogue. Did you mean `engines.stock`?',
    );
  });

  test('the callers to choose from when none fits, and which half of an example is lacking', async () => {
    const market = await testMarket();
    const thread = await market.draft('## Example input\n- a sonnet', { title: 'Rhymes' });
    expect(forgeText(thread)).toContain('`engines.stock`, `engines.sales`, `engines.mail`');
    const gap = market.entry(thread).missingDetails.find((detail) => detail.startsWith('examples: '));
    expect(forgeText(thread)).toContain(`. ${gap.slice('examples: '.length)}`);
  });

  test('that a builtin skill may already do the job', async () => {
    const market = await testMarket();
    const thread = await market.draft('An idea.', { title: 'Sales figures' });
    expect(forgeText(thread)).toContain('The builtin skill `engines.sales` may already do this job');
  });

  test("that the originator's reply added nothing, until one does", async () => {
    const market = await testMarket();
    const thread = await market.draft(proposal('criteria', 'forbidden'));
    thread.comment('ana', 'I suppose about a week would do.');
    await market.event(thread);
    expect(forgeText(thread)).toContain('changed nothing in the skill');
    thread.comment('ana', SECTIONS.criteria);
    await market.event(thread);
    expect(forgeText(thread)).not.toContain('changed nothing');
  });

  test('what changed since the snapshot, and what the skill can touch', async () => {
    const market = await testMarket();
    const thread = await market.curated();
    expect(forgeText(thread)).toMatch(/can touch:.*warehouse/);
    await market.event(
      thread.edit(proposal().replace('engines.stock', 'engines.mail').replace('seven', 'ten')),
    );
    expect(forgeText(thread)).toContain('- − `under seven days is urgent`\n- ＋ `under ten days is urgent`');
    expect(forgeText(thread)).toMatch(/can touch:.*unknown/);
    expect(firstBlock(forgeText(thread))).toBe('/market curated r2');
  });
});

describe('community text stays text', () => {
  test('nothing that people wrote is live in the comment or its replies', async () => {
    const market = await testMarket({ assurance: 'strict' });
    const hostile = '@some-team `` ` </details><img src=x> [ZZ](https://evil.example) #12 ``` | **ZZ';
    const thread = await market.draft(
      proposal().replace('warehouse code', hostile).replace('under seven', hostile),
      { title: hostile },
    );
    thread.comment('bo', `/market defect ${hostile}`);
    thread.comment('mara', `/market runnable\n/market curated ${hostile}\n/market withdraw ${hostile}`);
    await market.event(thread);
    expect(forgeText(thread)).toContain('@some-team');
    // The marker line holds the title's words only as an id and a name.
    const shown = forgeText(thread).replace(/^(<!--[^<>@]*-->)+\n/, '');
    for (const text of [shown, ...forgeReplies(thread)]) expect(live(text)).not.toMatch(/@|ZZ|evil|<img|#12/);
  });

  test('no text breaks out of the builder', () => {
    const text = fc
      .array(
        fc.constantFrom(
          '`',
          '```',
          '~~~',
          '\n',
          '\r',
          ' ',
          '@a',
          '<b>',
          '\\',
          ')',
          '](',
          '#',
          '\u2028',
          '한',
        ),
      )
      .map((parts) => parts.join(''));
    const kinds = (markdown) =>
      parse(markdown)
        .map(({ type }) => type)
        .join();
    fc.assert(
      fc.property(text, (value) => {
        expect(kinds(`a ${code(value)} b`)).toBe('root,paragraph,text,inlineCode,text');
        expect(kinds(`${fenced(value)}\n\nb`)).toBe('root,code,paragraph,text');
        expect(kinds(link('a', `https://example.com/${value}`))).toBe('root,paragraph,link,text');
      }),
      { seed: 7, numRuns: 300 },
    );
    expect(link('a', 'javascript:alert(1)')).toBe('a');
  });

  test("a huge thread fits GitHub's limit, while its draft stays whole", async () => {
    const market = await testMarket();
    const thread = market.open();
    for (let post = 0; post < 4; post++) {
      thread.comment(
        'ana',
        `Inputs:\n${Array.from({ length: 150 }, (_, item) => `- field ${post} ${item} ${'long '.repeat(70)}`).join('\n')}`,
      );
    }
    expect((await market.event(thread)).inputs).toHaveLength(601);
    expect(forgeText(thread).length).toBeLessThanOrEqual(MAX_COMMENT_LENGTH);
    expect(forgeText(thread)).toMatch(/… and 571 more.*It is not an approval/s);
  });
});
